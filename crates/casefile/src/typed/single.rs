//! Reads a text that holds exactly one board.

use judge2048_engine::{Board, BoardError};

use super::{
    draft::{Draft, Purpose},
    items::{self, Item},
    line::Kind,
    plain, scan,
};
use crate::{
    error::{Error, ErrorKind, LineError},
    input::Input,
};

/// Reads an input that holds exactly one board, with or without a title or a code fence.
///
/// ```
/// use judge2048_casefile::{Input, read_board};
///
/// let pasted = Input::from_bytes("pasted", b"int a[2][2] = {{2, 0}, {0, 4}};");
/// assert_eq!(read_board(&pasted)?.to_string(), "2\n2 0\n0 4\n");
/// # Ok::<(), judge2048_casefile::Error>(())
/// ```
pub fn read_board(input: &Input) -> Result<Board, Error> {
    one_board(&input.text, Purpose::Input).map_err(|error| {
        let line_text = plain::lines(&input.text).nth(error.line - 1);
        error.in_typed_file(&input.name, line_text.unwrap_or_default())
    })
}

pub(crate) fn one_board(text: &str, purpose: Purpose) -> Result<Board, LineError> {
    let lines = scan::lines(text)?;
    let items = items::group(&lines);
    let Some(start) = board_start(&items) else {
        return Err(LineError::new(1, ErrorKind::Board(BoardError::NoBoard)));
    };
    let after = &items[start + 1..];
    let stray = first_stray(after);

    let draft = match items[start] {
        Item::Board(ref draft) => draft.clone(),
        Item::Line(row) if row.kind == Kind::Typo => Draft::new(None, vec![row]),
        Item::Line(tile) if stray.is_none() && purpose != Purpose::Input => {
            Draft::new(None, vec![tile])
        }
        Item::Line(number) if stray.is_none() && number.is_tile() => {
            return Err(number.size_or_tile_error());
        }
        Item::Line(size) => Draft::new(Some(size), Vec::new()),
    };
    let board = draft.read_before(after.first().map(Item::first), purpose)?;

    let Some(stray) = stray else { return Ok(board) };
    let kind = match stray {
        Item::Board(other) if other.has_many_lines() || other.read(purpose).is_ok() => {
            ErrorKind::SecondBoard
        }
        Item::Board(_) | Item::Line(_) => ErrorKind::Board(BoardError::ExtraRow),
    };
    Err(LineError::new(stray.first().number, kind))
}

/// The first numbers, or else the first row with a typing mistake.
fn board_start(items: &[Item<'_>]) -> Option<usize> {
    let is_mistyped_row = |item: &Item<'_>| item.is(Kind::Typo) && item.first().numeric_count > 1;
    items.iter().position(Item::has_numbers).or_else(|| items.iter().position(is_mistyped_row))
}

/// The first numbers after a board that are not a labelled answer.
fn first_stray<'a>(after: &'a [Item<'a>]) -> Option<&'a Item<'a>> {
    let next = after.first()?;
    let is_mistyped_row = next.is(Kind::Typo) && next.first().first_number().is_some();
    if next.has_numbers() || is_mistyped_row {
        return Some(next);
    }
    for [above, item] in after.array_windows() {
        let is_answer = above.is(Kind::Label) && !item.has_row();
        if item.has_numbers() && !is_answer {
            return Some(item);
        }
    }
    None
}
