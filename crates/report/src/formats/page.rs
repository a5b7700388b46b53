//! The verdicts as one web page. The templates escape every value.

use askama::Template;
use judge2048_attempt::Verdict;
use judge2048_engine::Board;
use judge2048_judge::Verdicts;
use judge2048_trace::Rows;
use similar::ChangeTag;

use crate::{
    block::{Block, Exhibit, Replay},
    catalogue::Words,
    describe::{errors, faulty_case, finding::Length, fix, subject},
    draw::Pen,
    layout::one_line,
    say,
};

#[derive(Template)]
#[template(path = "verdicts.html")]
struct Page<'a> {
    words: &'a Words,
    pen: Pen<'a>,
    verdicts: &'a Verdicts,
    notes: &'a [String],
    date: &'a str,
    /// A student should be able to try first.
    folds_fixes: bool,
}

/// One step of a replay.
struct Frame {
    label: String,
    remark: String,
    boards: Vec<Drawing>,
}

struct Drawing {
    caption: String,
    side: usize,
    /// Each with whether it differs from the board beside it.
    cells: Vec<(i64, bool)>,
}

/// The result of `judge` or `stress`. `notes` tell what the command left out.
pub fn verdicts(
    words: &Words,
    verdicts: &Verdicts,
    notes: &[String],
    date: &str,
) -> askama::Result<String> {
    Page { words, pen: Pen::plain(words), verdicts, notes, date, folds_fixes: false }.render()
}

/// The page of one student.
pub(super) fn feedback(words: &Words, verdicts: &Verdicts, date: &str) -> askama::Result<String> {
    Page { words, pen: Pen::plain(words), verdicts, notes: &[], date, folds_fixes: true }.render()
}

fn frames(words: &Words, Replay { start, moves, divergence, .. }: &Replay) -> Vec<Frame> {
    let mut frames = Vec::new();
    for number in 0..=moves.len() {
        let label = match moves[..number].last() {
            Some(&made) => {
                say!(
                    words,
                    "page.move",
                    number,
                    total = moves.len(),
                    direction = words.direction(made)
                )
            }
            None => say!(words, "page.start"),
        };
        let mut frame = Frame { label, remark: String::new(), boards: Vec::new() };
        if let Some((divergence, remark)) = divergence {
            // A side that makes no more moves keeps its last board.
            let [right, wrong] = [&divergence.by_rules, &divergence.by_mistake]
                .map(|boards| boards[..number.min(boards.len())].last().unwrap_or(start));
            frame.boards.push(drawing(say!(words, "page.by-rules"), right, right));
            frame.boards.push(drawing(say!(words, "page.by-mistake"), wrong, right));
            if number > divergence.step {
                frame.remark.clone_from(remark);
            }
        } else {
            let board = start.after_all(&moves[..number]);
            frame.boards.push(drawing(say!(words, "page.by-rules"), &board, &board));
        }
        frames.push(frame);
    }
    frames
}

fn drawing(caption: String, board: &Board, right: &Board) -> Drawing {
    let signed = |board: &Board| -> Rows {
        let row = |row: Vec<u64>| row.into_iter().map(u64::cast_signed).collect();
        board.to_rows().into_iter().map(row).collect()
    };
    drawing_of_rows(caption, &signed(board), &signed(right))
}

fn drawing_of_rows(caption: String, rows: &Rows, right: &Rows) -> Drawing {
    let cells = rows.concat().into_iter().zip(right.concat());
    Drawing {
        caption,
        side: rows.len(),
        cells: cells.map(|(cell, right)| (cell, cell != right)).collect(),
    }
}

fn drawings(exhibit: &Exhibit) -> Vec<Drawing> {
    let mut drawings = Vec::new();
    for (index, (caption, rows)) in exhibit.boards.iter().enumerate() {
        drawings.push(drawing_of_rows(caption.clone(), rows, exhibit.right_board(index)));
    }
    drawings
}

fn is_first(exhibit: &Exhibit, line: &usize) -> bool {
    exhibit.marks.first().is_some_and(|(marked, _)| marked == line)
}

fn mark<'a>(exhibit: &'a Exhibit, line: &usize) -> Option<&'a str> {
    exhibit.marks.iter().find(|(marked, _)| marked == line).map(|(_, label)| label.as_str())
}

fn has_replay(blocks: &[Block]) -> bool {
    blocks.iter().any(|block| matches!(block, Block::Replay(_)))
}

fn tone(verdict: Verdict) -> &'static str {
    if verdict == Verdict::Accepted { "good" } else { "bad" }
}
