//! The verdicts as one web page. The templates escape every value.

use std::slice;

use askama::Template;
use judge2048_engine::{Board, Tile};
use judge2048_judge::{Verdict, commands::Verdicts};

use super::text::Palette;
use crate::{
    block::{Block, Replay},
    one_line, say,
    words::{direction, errors, meaning, subject},
};

#[derive(Template)]
#[template(path = "verdicts.html")]
struct Page<'a> {
    verdicts: &'a Verdicts,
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
    cells: Vec<(Option<Tile>, bool)>,
}

pub fn verdicts(verdicts: &Verdicts) -> askama::Result<String> {
    Page { verdicts }.render()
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
    let side = board.side();
    let places = (0..side * side).map(|index| (index / side, index % side));
    Drawing { caption, side, cells: places.map(|at| (board[at], board[at] != right[at])).collect() }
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
