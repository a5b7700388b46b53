//! Reads boards as people type, paste and save them.
//!
//! `scan` reduces the text to plain words, `block` picks the lines of one board, and the engine's
//! parser checks them. So every spelling of a board meets the same checks.

mod block;
mod brackets;
mod label;
mod line;
mod notes;
mod plain;
mod scan;

use std::path::Path;

use judge2048_engine::{Board, BoardError};

pub(crate) use self::block::from_words;
pub use self::notes::{Found, read_notes};
use self::{block::Block, line::Line};
use crate::{Fault, Input, Problem};

/// Reads an input that holds exactly one board, with or without a title or a code fence.
///
/// ```
/// use judge2048_casefile::{Input, read_board};
///
/// let pasted = Input::from_bytes("pasted", b"int a[2][2] = {{2, 0}, {0, 4}};");
/// assert_eq!(read_board(&pasted)?.to_string(), "2\n2 0\n0 4\n");
/// # Ok::<(), judge2048_casefile::Fault>(())
/// ```
pub fn read_board(input: &Input) -> Result<Board, Fault> {
    one_board(&input.text, Purpose::Input).map_err(|flaw| flaw.in_input(input))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Input,
    /// In a case file a board usually has no size line, so a lone number is a tile.
    CaseBoard,
    /// Likewise, and moves may have made tiles past the starting limit.
    CaseAfter,
}

pub(crate) fn one_board(text: &str, purpose: Purpose) -> Result<Board, Flaw> {
    let lines = scan::lines(text)?;
    let mistyped =
        || lines.iter().position(|line| line.numeric > 1 && line.is_mistyped_row(line.count));
    let Some(start) = lines.iter().position(Line::is_numbers).or_else(mistyped) else {
        return Err(Flaw::new(1, BoardError::NoBoard));
    };
    let block = Block::at(&lines[start..]);
    let after = &lines[start + block.len()..];
    let stray = next_numbers(after);

    let first = &lines[start];
    if block.rows.is_empty() && stray.is_none() && purpose != Purpose::Input {
        return from_words((first.number, "1"), &[(first.number, first.words.clone())], purpose);
    }
    if block.rows.is_empty()
        && stray.is_none()
        && first.first_number().is_some_and(|n| n > 1 && n.is_power_of_two())
    {
        return Err(Flaw::size_or_tile(first));
    }

    let board = block.read(purpose);
    // What looked like a title may be the first row, with a typing mistake.
    let title = start.checked_sub(1).map(|before| &lines[before]);
    let is_first_row =
        |title: &Line| title.numeric + 1 >= first.count && title.is_mistyped_row(title.count);
    if block.rows.len() + 1 == first.count && title.is_some_and(is_first_row) {
        return Block::at(&lines[start - 1..]).read(purpose);
    }
    match (board, after.first(), stray) {
        (Err(flaw), Some(next), _)
            if flaw.is_in_row_count() && (next.numeric > 0 || next.count == 1) =>
        {
            // The board may seem to end early only because a row is too broken to look like one.
            Err(block.with_next_line(&lines[start..]).read(purpose).err().unwrap_or(flaw))
        }
        (Err(flaw), ..) => Err(flaw),
        (Ok(board), _, None) => Ok(board),
        (Ok(_), _, Some(rest))
            if Block::at(rest).len() > 1 || Block::at(rest).read(purpose).is_ok() =>
        {
            Err(Flaw { line: rest[0].number, problem: Problem::SecondBoard })
        }
        (Ok(_), _, Some(rest)) => Err(Flaw::new(rest[0].number, BoardError::ExtraRow)),
    }
}

/// The lines from the next one that holds numbers, if there is one that is not a labelled answer.
fn next_numbers(lines: &[Line]) -> Option<&[Line]> {
    let labelled =
        |i: usize| i > 0 && lines[i].count == 1 && label::find(&lines[i - 1].words).is_some();
    let starts_as_row =
        |line: &Line| line.first_number().is_some() && line.is_mistyped_row(line.count);
    let found = (0..lines.len())
        .find(|&i| lines[i].is_numbers() && !labelled(i) || i == 0 && starts_as_row(&lines[0]));
    found.map(|i| &lines[i..])
}

/// A fault in a text that does not know its file yet.
#[derive(Debug)]
pub(crate) struct Flaw {
    pub(crate) line: usize,
    pub(crate) problem: Problem,
}

impl Flaw {
    fn new(line: usize, cause: BoardError) -> Self {
        Self { line, problem: Problem::Board(cause) }
    }

    fn size_or_tile(line: &Line) -> Self {
        let problem = Problem::SizeOrTile(line.first_number().unwrap_or_default());
        Self { line: line.number, problem }
    }

    fn is_in_row_count(&self) -> bool {
        matches!(
            self.problem,
            Problem::Board(BoardError::MissingRows { .. } | BoardError::ExtraRow)
        )
    }

    /// `text` is that of the line at fault.
    fn in_file(self, file: &Path, text: Option<&str>) -> Fault {
        let fault = Fault::new(file, self.problem);
        match text {
            Some(text) if !text.trim().is_empty() => fault.on_line(self.line, text),
            _ => fault,
        }
    }

    fn in_input(self, input: &Input) -> Fault {
        let text = plain::split(&input.text).nth(self.line - 1);
        self.in_file(&input.name, text)
    }
}
