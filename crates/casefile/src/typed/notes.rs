//! Finds the boards in a post or a source file, each with the answers stated after it.

use std::{mem, path::PathBuf};

use judge2048_engine::{Board, Tile};

use super::{
    Flaw, Purpose,
    draft::Draft,
    items::{self, Item},
    label,
    line::Kind,
    one_board, plain, scan,
};
use crate::{Fault, Input, Problem};

const MOST_BOARDS: usize = 100_000;
/// An answer comes soon after its board. Further on, `ans = 0` is more likely code.
const LINES_TO_THE_ANSWER: usize = 8;

/// A board found in some notes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The board.
    pub board: Board,
    /// The answers stated for it. Authors often give their wrong result beside the right one.
    pub stated: Vec<u64>,
    /// A name for it, if its file gives one.
    pub name: Option<String>,
    /// The file.
    pub file: PathBuf,
    /// The line where it starts.
    pub line: usize,
}

/// Everything in the input that looks like a board, in order. Empty if nothing does.
///
/// ```
/// use judge2048_casefile::{Input, read_notes};
///
/// let post = Input::from_bytes("post", "Try this:\n2\n2 2\n0 4\n답: 8".as_bytes());
/// let found = read_notes(&post).remove(0)?;
/// assert_eq!((found.line, found.stated), (2, vec![8]));
/// # Ok::<(), judge2048_casefile::Fault>(())
/// ```
pub fn read_notes(input: &Input) -> Vec<Result<Found, Fault>> {
    let found = |line, board| Found {
        board,
        stated: Vec::new(),
        name: None,
        file: input.name.clone(),
        line,
    };
    let mut all =
        match scan::lines(&input.text).and_then(|lines| gather(&items::group(&lines), found)) {
            Ok(all) => all,
            Err(flaw) => vec![Err(flaw)],
        };
    if all.is_empty() {
        // Alone in its file, even `4 2 2 0` is a board.
        all.extend(one_board(&input.text, Purpose::Input).ok().map(|board| Ok(found(1, board))));
    }

    // The flaws are in order of line, so one pass over the text finds theirs.
    let mut texts = (1..).zip(plain::split(&input.text)).peekable();
    let mut locate = |flaw: Flaw| {
        while texts.next_if(|&(number, _)| number < flaw.line).is_some() {}
        flaw.in_file(&input.name, texts.peek().map(|&(_, text)| text))
    };
    all.into_iter().map(|result| result.map_err(&mut locate)).collect()
}

fn gather(
    items: &[Item<'_>],
    found: impl Fn(usize, Board) -> Found,
) -> Result<Vec<Result<Found, Flaw>>, Flaw> {
    // The answers stated above each board, and then those below the last.
    let (mut boards, mut stated) = (Vec::new(), vec![Vec::new()]);
    // The lines that may still state an answer for the last board.
    let mut patience: usize = 0;
    for (at, item) in items.iter().enumerate() {
        let (before, next) = (items[..at].last(), items.get(at + 1));
        // A test in code may give its answer in a string of its own.
        let is_own_string =
            patience == LINES_TO_THE_ANSWER && matches!(item, Item::Line(_)) && is_bare(item);
        if item.first().after_comment && !is_own_string {
            patience = 0;
        }
        let answers = &mut stated[boards.len()];
        match item {
            Item::Board(draft) if is_meant_as_board(draft, before, next) => {
                let answer = answer_in_place_of_size(draft).filter(|_| patience > 0);
                let draft = Draft::new(draft.size.filter(|_| answer.is_none()), draft.rows.clone());
                answers.extend(answer);
                if boards.is_empty() {
                    answers.extend(before.into_iter().flat_map(answers_above));
                }
                let line = draft.first().number;
                if boards.len() == MOST_BOARDS {
                    return Err(Flaw { line, problem: Problem::ManyBoards(MOST_BOARDS) });
                }
                boards.push(draft.read(Purpose::Input).map(|board| found(line, board)));
                stated.push(Vec::new());
                patience = LINES_TO_THE_ANSWER;
                continue;
            }
            Item::Line(_) if patience > 0 => answers.extend(answers_in(&items[at - 1], item, next)),
            _ => {}
        }
        patience = patience.saturating_sub(1);
    }

    let come_first = !stated[0].is_empty() && stated[boards.len()].is_empty();
    for (board, mut stated) in boards.iter_mut().zip(stated.drain(usize::from(!come_first)..)) {
        stated.dedup();
        board.iter_mut().for_each(|found| found.stated = mem::take(&mut stated));
    }
    Ok(boards)
}

/// Prose and code are full of short rows, such as the steps of the four directions.
fn is_meant_as_board(
    draft: &Draft<'_>,
    before: Option<&Item<'_>>,
    next: Option<&Item<'_>>,
) -> bool {
    let (first, rows) = (draft.rows[0], draft.rows.len());
    let cells = || draft.rows.iter().flat_map(|row| row.words.split(' '));
    let has_tile = cells().any(|word| word != "0" && is_cell(word));
    if draft.size.is_some() {
        return true;
    } else if rows > 1 {
        return !first.bracketed || has_tile && (rows == first.count || cells().all(is_cell));
    }
    let has_answer = next.is_some_and(|next| next.is(Kind::Label) && next.first().numeric == 1);
    let is_whole = draft.read(Purpose::Input).is_ok() && (first.count != 4 || has_answer);
    if first.bracketed {
        return is_whole && has_tile;
    }
    let hangs_on = matches!(before, Some(Item::Board(above))
        if above.rows.last().is_some_and(|last| last.number + 1 == first.number));
    is_whole || has_tile && (first.count > 8 || hangs_on)
}

/// The answer to the last board looks like a size that does not fit this one.
fn answer_in_place_of_size(draft: &Draft<'_>) -> Option<u64> {
    let answer = draft.size.filter(|size| is_cell(&size.words))?.first_number();
    let rows = Draft::new(None, draft.rows.clone());
    answer.filter(|_| {
        draft.read(Purpose::Input).is_err()
            && rows.has_many_lines()
            && rows.read(Purpose::Input).is_ok()
    })
}

/// The answers in the line above the first board, unless that is code.
fn answers_above<'a>(item: &Item<'a>) -> impl Iterator<Item = u64> + use<'a> {
    let words = &item.first().words;
    label::answers(words).filter(|&tile| Tile::new(tile).is_some() && !words.contains('='))
}

/// The answers that a line states for the board above it.
fn answers_in(before: &Item<'_>, item: &Item<'_>, next: Option<&Item<'_>>) -> Vec<u64> {
    let words = &item.first().words;
    let mut answers = Vec::new();
    // In "Output 2" above a number, the 2 counts the examples.
    if words.contains([':', '=', '>']) || !next.is_some_and(|next| next.is(Kind::Number)) {
        answers.extend(label::answers(words).take(LINES_TO_THE_ANSWER));
    }
    let is_announced =
        before.has_numbers() || before.is(Kind::Label) || before.first().words.ends_with(':');
    // A 3 above a board only numbers that board.
    let numbers_next =
        item.is(Kind::Number) && !is_cell(words) && next.is_some_and(Item::has_numbers);
    if is_announced && is_bare(item) && !numbers_next {
        answers.extend(
            words
                .trim_start_matches("== ")
                .split(|c: char| !c.is_ascii_digit())
                .next()
                .and_then(|it| it.parse::<u64>().ok()),
        );
    }
    answers
}

/// `8`, `8입니다`, `8 (정답)`, or `8)` and `== 8` in a test.
fn is_bare(item: &Item<'_>) -> bool {
    const ENDINGS: [&str; 5] = ["입니다", "이 나와야", "가 나와야", "이어야", "여야"];
    let words = item.first().words.trim_start_matches("== ");
    let rest = words.trim_start_matches(|c: char| c.is_ascii_digit());
    matches!(rest, "" | ")")
        || ENDINGS.iter().any(|ending| rest.starts_with(ending))
        || rest.starts_with(" (") && item.is(Kind::Label)
}

fn is_cell(word: &str) -> bool {
    word.parse().is_ok_and(|value| value == 0 || Tile::new(value).is_some())
}
