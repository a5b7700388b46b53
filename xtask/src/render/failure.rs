//! One failure as text: the input, and what went wrong on it.

use judge2048_casefile::Expected;
use judge2048_engine::Board;
use judge2048_judge::Failure;

use super::{
    board::{board_diff, diff, input},
    counted, indented, sequence, visible,
};

const MOST_LINES: usize = 12;
const MOST_COLUMNS: usize = 200;

pub(super) fn describe(board: &Board, expected: &Expected, failure: &Failure) -> String {
    let task = match expected {
        Expected::Answer { moves, .. } => format!("at most {}", counted(moves.get(), "move")),
        Expected::Play { sequence: moves, .. } => format!("play {}", sequence(moves)),
    };
    format!(
        "Input ({task}):\n{}{}",
        indented(&input(board), 2),
        difference(board, expected, failure)
    )
}

pub(super) fn difference(board: &Board, expected: &Expected, failure: &Failure) -> String {
    let section = |title: &str, body: &str| format!("{title}\n{}", indented(body, 2));
    const DIFF: &str = "Expected (-) and actual (+):";
    match (failure, expected) {
        (Failure::Answer(output), Expected::Answer { tile, .. }) => {
            let output =
                if output.trim().is_empty() { "(no output)".into() } else { excerpt(output) };
            section(DIFF, &diff(&tile.to_string(), &output))
        }
        (Failure::Board(actual), Expected::Play { after, .. }) => {
            section(DIFF, &board_diff(after, actual))
        }
        (Failure::Sequence(moves), _) => format!(
            "The answer is right, but the solver's own way to it is not. By the rules, its {} ({}) reach {}.\n",
            counted(moves.len(), "move"),
            sequence(moves),
            board.after_all(moves).largest_tile()
        ),
        (Failure::Crash { cause, message }, _) if !message.trim().is_empty() => {
            section(&format!("It ended with {cause}, and said:"), &excerpt(message))
        }
        _ => format!("{}.\n", summary(failure)),
    }
}

/// The failure in a few words.
pub(super) fn summary(failure: &Failure) -> String {
    match failure {
        Failure::Answer(_) => "The answer is wrong".into(),
        Failure::Sequence(_) => "The solver's moves do not reach its answer".into(),
        Failure::Board(_) => "The board after the moves is wrong".into(),
        Failure::Crash { cause, .. } => format!("It ended with {cause}"),
        Failure::Time => "It used more CPU time than the limit (see --time-limit)".into(),
        Failure::Waiting => "It slept, or waited for something that never came".into(),
        Failure::Memory => "It used more memory than the limit (see --memory-limit)".into(),
        Failure::Flood => "It printed far too much; the answer is one number".into(),
        other => format!("It failed: {}", other.verdict().meaning()),
    }
}

/// The first errors matter most; later ones often follow from them.
pub(super) fn compiler_message(message: &str) -> String {
    let mut lines: Vec<String> = message.lines().take(30).map(shorten).collect();
    lines.extend((message.lines().count() > lines.len()).then(|| "...".into()));
    lines.join("\n")
}

fn shorten(line: &str) -> String {
    match line.char_indices().nth(MOST_COLUMNS) {
        Some((cut, _)) => visible(&line[..cut]) + " ...",
        None => visible(line.trim_end()),
    }
}

/// The start and the end of somebody's output, safe to show.
pub(super) fn excerpt(text: &str) -> String {
    let mut lines: Vec<String> = text.trim().lines().map(shorten).collect();
    if lines.len() > MOST_LINES + 1 {
        let hidden = MOST_LINES / 2..lines.len() - MOST_LINES / 2;
        lines.splice(hidden, ["...".into()]);
    }
    lines.join("\n")
}
