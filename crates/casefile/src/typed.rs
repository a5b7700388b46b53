//! Reads boards as people type, paste and save them.
//!
//! `scan` reduces the text to lines of plain words, each of one `line::Kind`. The state machine in
//! `items` groups them into drafts of boards, and the engine's parser checks those. So every
//! spelling of a board meets the same checks, whether it stands alone or in `notes`.

mod brackets;
mod draft;
mod items;
mod label;
mod line;
mod notes;
mod plain;
mod scan;

use std::path::Path;

use judge2048_engine::{Board, BoardError};

pub(crate) use self::draft::from_words;
pub use self::notes::{Found, read_notes};
use self::{
    draft::Draft,
    items::Item,
    line::{Kind, Line},
};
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
    let items = items::group(&lines);
    let mistyped = || items.iter().position(|item| item.is(Kind::Typo) && item.first().numeric > 1);
    let Some(start) = items.iter().position(Item::has_numbers).or_else(mistyped) else {
        return Err(Flaw::new(1, BoardError::NoBoard));
    };
    let (after, stray) = (&items[start + 1..], first_stray(&items[start + 1..]));
    let draft = match items[start] {
        Item::Board(ref draft) => draft.clone(),
        Item::Line(row) if row.kind == Kind::Typo => Draft::new(None, vec![row]),
        Item::Line(tile) if stray.is_none() && purpose != Purpose::Input => {
            Draft::new(None, vec![tile])
        }
        Item::Line(number) if stray.is_none() && number.is_tile() => {
            return Err(Flaw::size_or_tile(number));
        }
        Item::Line(size) => Draft::new(Some(size), Vec::new()),
    };
    let board = draft.read(purpose).map_err(|flaw| draft.explain(flaw, after.first(), purpose))?;
    match stray {
        None => Ok(board),
        Some(Item::Board(other)) if other.has_many_lines() || other.read(purpose).is_ok() => {
            Err(Flaw { line: other.first().number, problem: Problem::SecondBoard })
        }
        Some(row) => Err(Flaw::new(row.first().number, BoardError::ExtraRow)),
    }
}

/// The first numbers after a board that are not a labelled answer.
fn first_stray<'a>(after: &'a [Item<'a>]) -> Option<&'a Item<'a>> {
    let next = after.first()?;
    if next.has_numbers() || next.is(Kind::Typo) && next.first().first_number().is_some() {
        return Some(next);
    }
    let is_answer = |pair: &[Item<'_>]| pair[0].is(Kind::Label) && !pair[1].has_row();
    after.windows(2).find(|pair| pair[1].has_numbers() && !is_answer(pair)).map(|pair| &pair[1])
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
