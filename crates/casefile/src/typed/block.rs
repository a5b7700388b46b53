//! Decides which lines belong to one board, and reads them.

use judge2048_engine::{Board, BoardError};

use super::{
    Flaw, Purpose,
    line::{EMPTY_CELL, Line},
};
use crate::Problem;

/// The lines of one board, right or faulty.
pub(super) struct Block<'a> {
    size: Option<&'a Line>,
    pub(super) rows: &'a [Line],
}

impl<'a> Block<'a> {
    /// The board that starts at `lines[0]`, which holds numbers.
    pub(super) fn at(lines: &'a [Line]) -> Self {
        let size = lines.first().filter(|line| line.is_lone_number() && !line.bracketed);
        let rest = &lines[usize::from(size.is_some())..];
        let side = match size {
            Some(size) => size.first_number().map_or(0, |side| side as usize),
            None => rest.first().map_or(0, |row| row.count),
        };

        let is_row = |line: &&Line| {
            line.is_row() || line.is_mistyped_row(side) || side == 1 && line.is_numbers()
        };
        let mut taken = rest.iter().take(side.min(Board::MAX_SIDE + 1)).take_while(is_row).count();
        let on_one_line = match size {
            Some(_) => rest.first().is_some_and(|row| Some(row.count) == side.checked_mul(side)),
            None => taken < side && rest[..taken].iter().all(has_size_and_all_cells),
        };
        if on_one_line {
            taken = taken.min(1);
        } else if taken == side && side > 1 {
            // More rows with no blank line before them belong here, as a fault.
            let joined = |pair: &&[Line]| {
                !pair[0].ends_list
                    && pair[1].is_row()
                    && pair[1].count == side
                    && pair[1].number <= pair[0].number + 1
            };
            taken += rest[taken - 1..].windows(2).take_while(joined).count();
        }
        Self { size, rows: &rest[..taken] }
    }

    /// The number of lines, the size line included.
    pub(super) fn len(&self) -> usize {
        usize::from(self.size.is_some()) + self.rows.len()
    }

    /// The same block with one more row. `lines` are those that it was found in.
    pub(super) fn with_next_line(&self, lines: &'a [Line]) -> Self {
        Self { size: self.size, rows: &lines[self.len() - self.rows.len()..=self.len()] }
    }

    pub(super) fn read(&self, purpose: Purpose) -> Result<Board, Flaw> {
        // A blank spreadsheet cell shifts its row. Tabs may be padding too, if a size
        // vouches for the rows.
        let is_shifted = |row: &Line, first: &Line| {
            let tabs_differ =
                row.tab_columns != first.tab_columns && row.tab_columns.min(first.tab_columns) != 0;
            row.indent != first.indent || tabs_differ && self.size.is_none()
        };
        if let Some(row) = self
            .rows
            .iter()
            .find(|row| row.words.contains(EMPTY_CELL) || is_shifted(row, &self.rows[0]))
        {
            return Err(Flaw { line: row.number, problem: Problem::EmptyCell });
        }
        let size = self.size.map(|size| (size.number, size.words.clone()));
        let rows = self.rows.iter().map(|row| (row.number, row.words.clone())).collect();
        let ((line, side), rows) = match (size, self.rows) {
            (Some(size), [row])
                if size.1.parse() == Ok(row.count.isqrt()) && is_square(row.count) =>
            {
                (size, fold(row, 0))
            }
            (Some(size), _) => (size, rows),
            (None, [row]) if has_size_and_all_cells(row) => {
                ((row.number, row.count.isqrt().to_string()), fold(row, 1))
            }
            (None, [row]) if is_square(row.count) => {
                if row.first_number() == Some(row.count.isqrt() as u64) && row.count > 1 {
                    return Err(Flaw::size_or_tile(row));
                }
                ((row.number, row.count.isqrt().to_string()), fold(row, 0))
            }
            (None, [row, ..]) => ((row.number, row.count.to_string()), rows),
            (None, []) => return Err(Flaw::new(1, BoardError::NoBoard)),
        };
        from_words((line, &side), &rows, purpose)
    }
}

/// Hands clean lines to the engine's parser. Each comes with its number in the original text.
pub(crate) fn from_words(
    size: (usize, &str),
    rows: &[(usize, String)],
    purpose: Purpose,
) -> Result<Board, Flaw> {
    let lines =
        [size].into_iter().chain(rows.iter().map(|(number, words)| (*number, words.as_str())));
    let (numbers, clean): (Vec<usize>, Vec<&str>) = lines.unzip();
    let clean = clean.join("\n");
    let board =
        if purpose == Purpose::CaseAfter { Board::parse_played(&clean) } else { clean.parse() };
    board.map_err(|error| Flaw::new(numbers[error.line - 1], error.cause))
}

/// A whole input on one line: N, then N² cells.
fn has_size_and_all_cells(line: &Line) -> bool {
    line.count > 1
        && is_square(line.count - 1)
        && line.first_number() == Some(line.count.isqrt() as u64)
}

fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

/// Breaks a line into the rows of a square, leaving out its first `skip` words.
fn fold(line: &Line, skip: usize) -> Vec<(usize, String)> {
    let cells: Vec<&str> = line.words.split(' ').skip(skip).take(Board::MAX_SIDE.pow(2)).collect();
    cells.chunks(line.count.isqrt()).map(|row| (line.number, row.join(" "))).collect()
}
