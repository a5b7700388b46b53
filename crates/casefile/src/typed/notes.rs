//! Finds the boards in a post or a source file, each with the answers stated for it.

use std::path::{Path, PathBuf};

use judge2048_engine::Board;

use super::{
    answers,
    draft::{Draft, Purpose},
    items::{self, Item},
    line::{Kind, is_cell},
    plain, scan,
    single::one_board,
};
use crate::{
    error::{Error, ErrorKind, LineError},
    input::Input,
};

const MOST_BOARDS: usize = 100_000;
/// An answer comes soon after its board. Further on, `ans = 0` is more likely code.
const LINES_TO_THE_ANSWER: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub board: Board,
    /// The answers stated for it. Authors often give their wrong result beside the right one.
    pub stated: Vec<u64>,
    /// A name for it, if its file gives one.
    pub name: Option<String>,
    pub file: PathBuf,
    /// The line where it starts.
    pub line: usize,
}

impl Found {
    fn new(board: Board, file: &Path, line: usize) -> Self {
        Self { board, stated: Vec::new(), name: None, file: file.into(), line }
    }
}

/// Everything in the input that looks like a board, in order. Empty if nothing does.
///
/// ```
/// use judge2048_casefile::{Input, read_notes};
///
/// let post = Input::from_bytes("post", "Try this:\n2\n2 2\n0 4\n답: 8".as_bytes());
/// let found = read_notes(&post).remove(0)?;
/// assert_eq!((found.line, found.stated), (2, vec![8]));
/// # Ok::<(), judge2048_casefile::Error>(())
/// ```
pub fn read_notes(input: &Input) -> Vec<Result<Found, Error>> {
    let results = gather(input).unwrap_or_else(|error| vec![Err(error)]);
    // Alone in its file, even `4 2 2 0` is a board.
    if results.is_empty()
        && let Ok(board) = one_board(&input.text, Purpose::Input)
    {
        return vec![Ok(Found::new(board, &input.name, 1))];
    }

    // The errors are in order of line, so one pass over the text finds all their lines.
    let mut lines = (1..).zip(plain::lines(&input.text)).peekable();
    let mut locate = |error: LineError| {
        while lines.next_if(|&(number, _)| number < error.line).is_some() {}
        let line_text = lines.peek().map_or("", |&(_, text)| text);
        error.in_typed_file(&input.name, line_text)
    };
    results.into_iter().map(|result| result.map_err(&mut locate)).collect()
}

/// The outer error is a limit that the text as a whole is past.
fn gather(input: &Input) -> Result<Vec<Result<Found, LineError>>, LineError> {
    let lines = scan::lines(&input.text)?;
    let items = items::group(&lines);
    let mut boards = Vec::new();
    // The answers stated above each board, and then those below the last.
    let mut stated = vec![Vec::new()];
    // How many more lines may state an answer for the last board.
    let mut lines_left: usize = 0;

    for (index, item) in items.iter().enumerate() {
        let before = items[..index].last();
        let next = items.get(index + 1);
        // Notes end with their comment. But a test in code may give its answer in the next string.
        let follows_board = lines_left == LINES_TO_THE_ANSWER;
        let is_bare_answer = matches!(item, Item::Line(_)) && answers::bare_digits(item).is_some();
        if item.first().after_comment && !(follows_board && is_bare_answer) {
            lines_left = 0;
        }
        let stated_here = &mut stated[boards.len()];
        match item {
            Item::Board(draft) if is_meant_as_board(draft, before, next) => {
                let mut draft = draft.clone();
                if lines_left > 0
                    && let Some(answer) = answers::in_place_of_size(&draft)
                {
                    stated_here.push(answer);
                    draft.size = None;
                }
                if boards.is_empty()
                    && let Some(before) = before
                {
                    stated_here.extend(answers::above_board(before));
                }
                let line = draft.first().number;
                if boards.len() == MOST_BOARDS {
                    return Err(LineError::new(line, ErrorKind::ManyBoards(MOST_BOARDS)));
                }
                let board = draft.read(Purpose::Input);
                boards.push(board.map(|board| Found::new(board, &input.name, line)));
                stated.push(Vec::new());
                lines_left = LINES_TO_THE_ANSWER;
            }
            Item::Line(_) if lines_left > 0 => {
                stated_here.extend(answers::below_board(&items[index - 1], item, next));
                lines_left -= 1;
            }
            Item::Board(_) | Item::Line(_) => lines_left = lines_left.saturating_sub(1),
        }
    }
    assign_answers(&mut boards, stated);
    Ok(boards)
}

/// Answers belong to the board above them, unless the notes start with one and do not end with one.
fn assign_answers(boards: &mut [Result<Found, LineError>], mut stated: Vec<Vec<u64>>) {
    let answers_come_first = !stated[0].is_empty() && stated[boards.len()].is_empty();
    if !answers_come_first {
        stated.remove(0);
    }
    for (board, answers) in boards.iter_mut().zip(stated) {
        if let Ok(found) = board {
            found.stated = answers;
            found.stated.dedup();
        }
    }
}

/// Prose and code are full of short rows, such as the steps of the four directions.
fn is_meant_as_board(
    draft: &Draft<'_>,
    before: Option<&Item<'_>>,
    next: Option<&Item<'_>>,
) -> bool {
    if draft.size.is_some() {
        return true;
    }
    let first = draft.rows[0];
    let words = || draft.rows.iter().flat_map(|row| row.words.split(' '));
    let has_tile = words().any(|word| word != "0" && is_cell(word));
    if draft.rows.len() > 1 {
        let is_square = draft.rows.len() == first.word_count;
        return !first.bracketed || (has_tile && (is_square || words().all(is_cell)));
    }

    // Four numbers on a line are more often one row than a board, unless an answer follows.
    let has_answer =
        next.is_some_and(|next| next.is(Kind::Label) && next.first().numeric_count == 1);
    let is_whole = draft.read(Purpose::Input).is_ok() && (first.word_count != 4 || has_answer);
    if first.bracketed {
        return is_whole && has_tile;
    }
    let touches_board = matches!(before, Some(Item::Board(above))
        if above.rows.last().is_some_and(|last| last.number + 1 == first.number));
    is_whole || (has_tile && (first.word_count > 8 || touches_board))
}
