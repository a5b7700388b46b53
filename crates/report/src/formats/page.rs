//! The verdicts as one web page. The templates escape every value.

use std::slice;

use askama::Template;
use judge2048_engine::Board;
use judge2048_inspect::Rows;
use judge2048_judge::{Verdict, commands::Verdicts};

use super::draw::Palette;
use crate::{
    block::{Block, Exhibit, Replay},
    one_line, say,
    words::{direction, errors, finding::Length, meaning, subject},
};

#[derive(Template)]
#[template(path = "verdicts.html")]
struct Page<'a> {
    verdicts: &'a Verdicts,
    notes: &'a [String],
}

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

/// `notes` tell what the command left out.
pub fn verdicts(verdicts: &Verdicts, notes: &[String]) -> askama::Result<String> {
    Page { verdicts, notes }.render()
}

fn frames(replay: &Replay) -> Vec<Frame> {
    let Replay { start, moves, parting, .. } = replay;
    let mut frames = Vec::new();
    for number in 0..=moves.len() {
        let label = match moves[..number].last() {
            Some(&made) => {
                say!("page.move", number, total = moves.len(), direction = direction(made))
            }
            None => say!("page.start"),
        };
        let mut frame = Frame { label, remark: String::new(), boards: Vec::new() };
        if let Some((parting, remark)) = parting {
            // A side that makes no more moves keeps its last board.
            let [right, wrong] = [&parting.by_rules, &parting.by_mistake]
                .map(|boards| boards[..number.min(boards.len())].last().unwrap_or(start));
            frame.boards.push(drawing(say!("page.by-rules"), right, right));
            frame.boards.push(drawing(say!("page.by-mistake"), wrong, right));
            if number > parting.step {
                frame.remark.clone_from(remark);
            }
        } else {
            let board = start.after_all(&moves[..number]);
            frame.boards.push(drawing(say!("page.by-rules"), &board, &board));
        }
        frames.push(frame);
    }
    frames
}

fn drawing(caption: String, board: &Board, right: &Board) -> Drawing {
    let [board, right] = [board, right].map(|it| it.to_rows().concat());
    let cells = board.iter().zip(right).map(|(&cell, right)| (cell.cast_signed(), cell != right));
    Drawing { caption, side: board.len().isqrt(), cells: cells.collect() }
}

/// Of several boards, the last is the program's, and is held against the one before it.
fn drawings(exhibit: &Exhibit) -> Vec<Drawing> {
    let mut drawings = Vec::new();
    for (index, (caption, rows)) in exhibit.boards.iter().enumerate() {
        let is_compared = index > 0 && index + 1 == exhibit.boards.len();
        let right: &Rows = if is_compared { &exhibit.boards[index - 1].1 } else { rows };
        let cells =
            rows.concat().into_iter().zip(right.concat()).map(|(it, right)| (it, it != right));
        drawings.push(Drawing {
            caption: caption.clone(),
            side: rows.len(),
            cells: cells.collect(),
        });
    }
    drawings
}

fn is_first(exhibit: &Exhibit, line: &usize) -> bool {
    exhibit.marks.first().is_some_and(|mark| mark.0 == *line)
}

fn mark<'a>(exhibit: &'a Exhibit, line: &usize) -> Option<&'a str> {
    exhibit.marks.iter().find(|mark| mark.0 == *line).map(|mark| mark.1.as_str())
}

fn has_replay(blocks: &[Block]) -> bool {
    blocks.iter().any(|block| matches!(block, Block::Replay(_)))
}

fn plain(block: &Block) -> String {
    Palette::PLAIN.draw(slice::from_ref(block))
}

fn tone(verdict: Verdict) -> &'static str {
    if verdict == Verdict::Accepted { "good" } else { "bad" }
}
