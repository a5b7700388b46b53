//! Boards in aligned columns: alone, in a row, and as a diff.

use judge2048_engine::{Board, Direction};
use similar::{ChangeTag, TextDiff};

use super::{BAD, GOOD, LINE_WIDTH, table};

/// The board as the problem's input, in aligned columns.
pub(crate) fn input(board: &Board) -> String {
    format!("{}\n{}\n", board.side(), rows(board, cell_width(board), "0").join("\n"))
}

/// The start and the board after each move by the rules, as many side by side as fit.
pub(crate) fn replay(start: &Board, moves: &[Direction]) -> String {
    let width = cell_width(&start.after_all(moves));
    let frames: Vec<Vec<String>> = (0..=moves.len())
        .map(|made| {
            let title =
                moves[..made].last().map_or("start".into(), |last| format!("{made}. {last}"));
            [vec![title], rows(&start.after_all(&moves[..made]), width, ".")].concat()
        })
        .collect();

    let frame_width = (start.side() * (width + 1)).max("1. right ".len()) + 4;
    let strips = frames.chunks((LINE_WIDTH / frame_width).max(1)).map(|strip| {
        table(
            (0..=start.side())
                .map(|line| strip.iter().map(|frame| frame[line].clone() + "   ").collect()),
        )
    });
    strips.collect::<Vec<_>>().join("\n")
}

/// Row by row, so that a row is only ever compared with the row at the same place.
pub(crate) fn board_diff(expected: &Board, actual: &Board) -> String {
    let width = cell_width(expected).max(cell_width(actual));
    let (expected, actual) = (rows(expected, width, "0"), rows(actual, width, "0"));
    let row = |rows: &[String], index: usize| rows.get(index).cloned().unwrap_or_default();
    (0..expected.len().max(actual.len()))
        .map(|i| diff(&row(&expected, i), &row(&actual, i)))
        .collect()
}

/// Marks lines with `-` for expected and `+` for actual, so it reads without colour too.
pub(crate) fn diff(expected: &str, actual: &str) -> String {
    let (expected, actual): (Vec<_>, Vec<_>) =
        (expected.lines().collect(), actual.lines().collect());
    let changes = TextDiff::from_slices(&expected, &actual);
    let lines = changes.iter_all_changes().map(|change| match change.tag() {
        ChangeTag::Equal => format!("  {}\n", change.value()),
        ChangeTag::Delete => format!("{GOOD}- {}{GOOD:#}\n", change.value()),
        ChangeTag::Insert => format!("{BAD}+ {}{BAD:#}\n", change.value()),
    });
    lines.collect()
}

fn cell_width(board: &Board) -> usize {
    board.largest_tile().to_string().len()
}

fn rows(board: &Board, width: usize, empty: &str) -> Vec<String> {
    let cell = |&value: &u64| {
        if value == 0 { format!("{empty:>width$}") } else { format!("{value:>width$}") }
    };
    board.to_rows().iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ")).collect()
}
