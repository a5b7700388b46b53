//! Finds the boards in a post or a source file, each with the answers stated after it.

use std::{mem, path::PathBuf};

use judge2048_engine::{Board, Tile};

use super::{Flaw, Purpose, block::Block, label, line::Line, one_board, plain, scan};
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
    let mut all = match scan::lines(&input.text).and_then(|lines| gather(&lines, found)) {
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
    lines: &[Line],
    found: impl Fn(usize, Board) -> Found,
) -> Result<Vec<Result<Found, Flaw>>, Flaw> {
    let mut all: Vec<Result<Found, Flaw>> = Vec::new();
    // The lines that may still state an answer for the last board.
    let mut patience = 0;
    let (mut at, mut before_first) = (0, Vec::new());
    while let Some(line) = lines.get(at) {
        let comment_ended = line.after_comment
            || at > 0
                && lines[at - 1].comment.is_some()
                && line.comment.is_none()
                && line.words.contains('=');
        if comment_ended {
            patience = 0;
        }

        if let Some(block) = board_at(lines, at, patience > 0) {
            if all.is_empty() && at > 0 && !lines[at - 1].words.contains('=') {
                before_first.extend(
                    label::answers(&lines[at - 1].words).filter(|&tile| Tile::new(tile).is_some()),
                );
            }
            all.push(block.read(Purpose::Input).map(|board| found(line.number, board)));
            (at, patience) = (at + block.len(), LINES_TO_THE_ANSWER);
            if all.len() > MOST_BOARDS {
                return Err(Flaw { line: line.number, problem: Problem::ManyBoards(MOST_BOARDS) });
            }
            continue;
        }

        if let Some(Ok(last)) = all.last_mut().filter(|_| patience > 0) {
            last.stated.extend(stated_at(lines, at));
            last.stated.dedup();
        }
        // Rows that are no board are passed over together.
        let skipped = if line.is_row() { Block::at(&lines[at..]).len() } else { 1 };
        (at, patience) = (at + skipped.max(1), patience.saturating_sub(1));
    }

    // An answer above the first board and none below the last: each belongs to the board below it.
    if !before_first.is_empty()
        && all.last().is_some_and(|last| last.as_ref().is_ok_and(|last| last.stated.is_empty()))
    {
        for result in &mut all {
            before_first = result
                .as_mut()
                .map_or(Vec::new(), |found| mem::replace(&mut found.stated, before_first));
        }
    }
    Ok(all)
}

/// The answers that this line states for the board above it.
fn stated_at(lines: &[Line], at: usize) -> Vec<u64> {
    let (previous, line, next) = (&lines[at - 1], &lines[at], lines.get(at + 1));
    let mut stated: Vec<u64> = label::answers(&line.words).take(LINES_TO_THE_ANSWER).collect();
    let rest = line.words.trim_start_matches(|c: char| c.is_ascii_digit());

    // In "Output 2" above a number, the 2 counts the examples.
    let answer_follows =
        next.is_some_and(Line::is_lone_number) && board_at(lines, at + 1, true).is_none();
    if answer_follows && !line.words.contains([':', '=', '>']) {
        stated.clear();
    }
    // A bare number counts under the board or a label, but a 3 above a board only numbers that board.
    let is_announced = previous.is_numbers()
        || previous.words.ends_with(':')
        || label::find(&previous.words).is_some();
    let numbers_next = !is_cell(&line.words) && next.is_some_and(Line::is_numbers);
    let is_bare = line.is_lone_number() && !numbers_next
        || rest.starts_with("입니다")
        || rest.starts_with(" (") && label::find(rest).is_some();
    if is_announced && is_bare {
        stated.extend(line.words[..line.words.len() - rest.len()].parse::<u64>());
    }
    stated
}

/// The block at this line, if it is a board or looks like a faulty one.
fn board_at(lines: &[Line], at: usize, answer_is_due: bool) -> Option<Block<'_>> {
    let first =
        lines.get(at).filter(|line| line.is_numbers() || starts_with_mistyped_row(&lines[at..]))?;
    let block = Block::at(&lines[at..]);
    let is_whole = |block: &Block<'_>| block.read(Purpose::Input).is_ok();
    let cells = || block.rows.iter().flat_map(|row| row.words.split(' '));
    let has_tile = cells().any(|word| word != "0" && is_cell(word));

    let is_board = if first.is_lone_number() && !first.bracketed {
        let next = Block::at(&lines[at + 1..]);
        let next_is_whole = next.len() > 1 && is_whole(&next);
        match block.rows {
            [] => false,
            // A 1 before a whole board counts the tests.
            [only] if only.count == 1 => !next_is_whole,
            // The answer to the last board looks like a size that does not fit this one.
            _ => is_whole(&block) || !(answer_is_due && is_cell(&first.words) && next_is_whole),
        }
    } else if first.bracketed {
        // Code is full of small tables, such as the steps of the four directions.
        let is_square = block.rows.len() == first.count;
        has_tile
            && (is_square
                || block.rows.len() > 1 && cells().all(is_cell)
                || first.count > 8 && is_whole(&block))
    } else {
        // A single short row is part of a sentence, unless it is a whole input or hangs on a board.
        let is_whole_input = first.count != 4 && is_whole(&block);
        let hangs_on = at > 0 && lines[at - 1].is_row() && lines[at - 1].number + 1 == first.number;
        block.rows.len() > 1 || is_whole_input || has_tile && (first.count > 8 || hangs_on)
    };
    is_board.then_some(block)
}

/// A board with no size line, whose first row has a typing mistake.
fn starts_with_mistyped_row(lines: &[Line]) -> bool {
    let side = lines[0].count;
    let rows_after = lines[1..]
        .iter()
        .take(side.min(Board::MAX_SIDE))
        .take_while(|row| row.is_row() && row.count == side);
    lines[0].is_mistyped_row(side) && rows_after.count() + 1 == side
}

fn is_cell(word: &str) -> bool {
    word.parse().is_ok_and(|value| value == 0 || Tile::new(value).is_some())
}
