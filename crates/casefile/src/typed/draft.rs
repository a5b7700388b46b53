//! The lines of one board, right or faulty.

use judge2048_engine::{Board, BoardError};

use super::{
    Flaw, Purpose,
    items::Item,
    line::{EMPTY_CELL, Kind, Line},
};
use crate::Problem;

/// It has a size or a row.
#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub(super) size: Option<&'a Line>,
    pub(super) rows: Vec<&'a Line>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(size: Option<&'a Line>, rows: Vec<&'a Line>) -> Self {
        Self { size, rows }
    }

    pub(super) fn first(&self) -> &'a Line {
        self.size.unwrap_or_else(|| self.rows[0])
    }

    pub(super) fn width(&self) -> usize {
        self.rows[0].count
    }

    pub(super) fn has_many_lines(&self) -> bool {
        self.size.iter().chain(&self.rows).count() > 1
    }

    /// Whether the next line is one more row.
    pub(super) fn takes(&self, next: &Line) -> bool {
        let (width, last) = (self.width(), self.rows[self.rows.len() - 1]);
        let side = self.size.and_then(Line::size);
        let fits = next.count == width || Some(next.count) == side;
        let lacks_rows = self.rows.len() < width + usize::from(self.may_have_title());
        match next.kind {
            _ if side.is_some_and(|side| side * side == width) && self.rows.len() == 1 => {
                next.kind == Kind::Row && next.count == width && width > 1
            }
            Kind::Row if lacks_rows => true,
            // A row too many, with no blank line before it, belongs here as a fault.
            Kind::Row => fits && width > 1 && !last.ends_list && next.number <= last.number + 1,
            Kind::Typo => fits && lacks_rows,
            _ => false,
        }
    }

    /// The number of rows tells in the end whether the first one is a title.
    pub(super) fn may_have_title(&self) -> bool {
        self.size.is_none() && self.rows[0].kind == Kind::Typo && !self.rows[0].has_one_slip()
    }

    pub(super) fn is_list_of_inputs(&self) -> bool {
        self.size.is_none()
            && self.rows.len() < self.width()
            && self.rows.iter().all(|row| row.is_whole_input())
    }

    pub(super) fn read(&self, purpose: Purpose) -> Result<Board, Flaw> {
        if let Some(row) = self.rows.iter().find(|row| self.has_empty_cell(row)) {
            return Err(Flaw { line: row.number, problem: Problem::EmptyCell });
        }
        let (line, size) = (self.first().number, self.size.map(Line::size_word));
        let (side, rows) = match (size, &self.rows[..]) {
            (None, [row]) if row.is_whole_input() => (row.count.isqrt(), fold(row, 1)),
            (_, [row]) if row.count.isqrt().pow(2) == row.count => {
                let side = row.count.isqrt();
                if size.is_none() && side > 1 && row.first_number() == Some(side as u64) {
                    return Err(Flaw::size_or_tile(row));
                }
                let fits = size.is_none_or(|size| size.parse() == Ok(side));
                (side, if fits { fold(row, 0) } else { vec![(row.number, row.words.clone())] })
            }
            (_, rows) => (
                rows.first().map_or(0, |row| row.count),
                rows.iter().map(|row| (row.number, row.words.clone())).collect(),
            ),
        };
        from_words((line, size.unwrap_or(&side.to_string())), &rows, purpose)
    }

    /// A blank spreadsheet cell shifts its row. Tabs may be padding too, if a size vouches for the
    /// rows.
    fn has_empty_cell(&self, row: &Line) -> bool {
        let (tabs, first_tabs) = (row.tab_columns, self.rows[0].tab_columns);
        row.words.contains(EMPTY_CELL)
            || row.indent != self.rows[0].indent
            || self.size.is_none() && tabs != first_tabs && tabs.min(first_tabs) != 0
    }

    /// A board may seem to end early only because its next row is too broken to look like one.
    pub(super) fn explain(&self, flaw: Flaw, next: Option<&Item<'a>>, purpose: Purpose) -> Flaw {
        let ends_early = matches!(flaw.problem, Problem::Board(BoardError::MissingRows { .. }));
        match next.map(Item::first) {
            Some(row) if ends_early && (row.numeric > 0 || row.count == 1) => {
                let longer = Self::new(self.size, [&self.rows[..], &[row]].concat());
                longer.read(purpose).err().unwrap_or(flaw)
            }
            _ => flaw,
        }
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

/// Breaks a line into the rows of a square, leaving out its first `skip` words.
fn fold(line: &Line, skip: usize) -> Vec<(usize, String)> {
    let cells: Vec<&str> = line.words.split(' ').skip(skip).take(Board::MAX_SIDE.pow(2)).collect();
    cells.chunks(line.count.isqrt()).map(|row| (line.number, row.join(" "))).collect()
}
