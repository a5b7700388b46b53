//! The lines of one board, before they are checked.

use judge2048_engine::{Board, BoardError};

use super::line::{EMPTY_CELL, Kind, Line};
use crate::error::{ErrorKind, LineError};

/// What a board is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Input,
    /// In a case file a board usually has no size line, so a lone number is a tile.
    CaseBoard,
    /// Likewise, and moves may have made tiles past the starting limit.
    CaseAfter,
}

/// A line for the engine's parser, after its number in the original text.
type CleanLine = (usize, String);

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
        self.rows[0].word_count
    }

    pub(super) fn has_many_lines(&self) -> bool {
        self.size.iter().chain(&self.rows).count() > 1
    }

    /// Whether the next line is one more row.
    pub(super) fn takes(&self, next: &Line) -> bool {
        let width = self.width();
        let side = self.size.and_then(Line::size);
        let has_all_cells = self.rows.len() == 1 && side.is_some_and(|side| side * side == width);
        if has_all_cells {
            return next.kind == Kind::Row && next.word_count == width && width > 1;
        }
        let fits = next.word_count == width || Some(next.word_count) == side;
        let lacks_rows = self.rows.len() < width + usize::from(self.may_have_title());
        let last = self.rows[self.rows.len() - 1];
        let is_attached = !last.ends_list && next.number <= last.number + 1;
        match next.kind {
            Kind::Row if lacks_rows => true,
            // A row too many, with no blank line before it, belongs here as an error.
            Kind::Row => fits && width > 1 && is_attached,
            Kind::Typo => fits && lacks_rows,
            Kind::Number | Kind::Label | Kind::Text => false,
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

    pub(super) fn read(&self, purpose: Purpose) -> Result<Board, LineError> {
        if let Some(row) = self.rows.iter().find(|row| self.has_empty_cell(row)) {
            return Err(LineError::new(row.number, ErrorKind::EmptyCell));
        }
        let size = self.size.map(Line::size_word);
        let mut side = self.rows.first().map_or(0, |row| row.word_count);
        let mut rows = Vec::from_iter(self.rows.iter().map(|row| (row.number, row.words.clone())));

        // One line may hold all the cells, perhaps after the size.
        if let [line] = self.rows[..] {
            side = line.word_count.isqrt();
            let is_square = side * side == line.word_count;
            if size.is_none() && line.is_whole_input() {
                rows = break_into_rows(line, 1);
            } else if !is_square {
                side = line.word_count;
            } else if size.is_none() && side > 1 && line.first_number() == Some(side as u64) {
                return Err(line.size_or_tile_error());
            } else if size.is_none_or(|size| size.parse() == Ok(side)) {
                rows = break_into_rows(line, 0);
            }
        }
        let size = size.map_or_else(|| side.to_string(), String::from);
        rows.insert(0, (self.first().number, size));
        parse_lines(&rows, purpose)
    }

    /// The same, with a better error if the board ends early only because the `next` line is too
    /// broken to look like a row.
    pub(super) fn read_before(
        &self,
        next: Option<&'a Line>,
        purpose: Purpose,
    ) -> Result<Board, LineError> {
        let result = self.read(purpose);
        if let Err(error) = &result
            && let ErrorKind::Board(BoardError::MissingRows { .. }) = error.kind
            && let Some(row) = next
            && (row.numeric_count > 0 || row.word_count == 1)
        {
            let mut longer = self.clone();
            longer.rows.push(row);
            longer.read(purpose)?;
        }
        result
    }

    /// A blank spreadsheet cell shifts its row.
    fn has_empty_cell(&self, row: &Line) -> bool {
        let top = self.rows[0];
        let both_have_tabs = row.tab_columns != 0 && top.tab_columns != 0;
        // Under a size, uneven tabs are only padding: the size shows whether a cell is missing.
        let is_shifted =
            self.size.is_none() && both_have_tabs && row.tab_columns != top.tab_columns;
        row.words.contains(EMPTY_CELL) || row.indent != top.indent || is_shifted
    }
}

/// Hands a size and its rows to the engine's parser.
pub(crate) fn parse_lines(lines: &[CleanLine], purpose: Purpose) -> Result<Board, LineError> {
    let texts: Vec<&str> = lines.iter().map(|(_, text)| text.as_str()).collect();
    let text = texts.join("\n");
    let board = match purpose {
        Purpose::Input | Purpose::CaseBoard => text.parse(),
        Purpose::CaseAfter => Board::parse_played(&text),
    };
    board.map_err(|error| {
        let (number, _) = lines[error.line - 1];
        LineError::new(number, ErrorKind::Board(error.cause))
    })
}

/// Breaks a line into the rows of a square, leaving out its first `skip` words.
fn break_into_rows(line: &Line, skip: usize) -> Vec<CleanLine> {
    let cells: Vec<&str> = line.words.split(' ').skip(skip).take(Board::MAX_SIDE.pow(2)).collect();
    let side = line.word_count.isqrt();
    cells.chunks(side).map(|row| (line.number, row.join(" "))).collect()
}
