//! Boards and replays, as the templates of the pages take them.

use judge2048_engine::{Board, Direction};
use judge2048_trace::Rows;

use crate::{
    block::{Exhibit, Replay},
    catalogue::Words,
    layout::signed,
    say,
};

/// One step of a replay.
#[derive(Default)]
pub(super) struct Frame {
    pub(super) label: String,
    pub(super) remark: String,
    pub(super) is_wrong: bool,
    pub(super) boards: Vec<Drawing>,
    /// The lines of a program that ran, each with its number.
    pub(super) lines: Vec<(usize, String)>,
}

pub(super) struct Drawing {
    pub(super) caption: String,
    pub(super) side: usize,
    /// Each with whether it differs from the board beside it.
    pub(super) cells: Vec<(i64, bool)>,
}

impl Frame {
    /// An empty one, for the board after this `number` of the moves.
    pub(super) fn new(words: &Words, moves: &[Direction], number: usize) -> Self {
        let label = match moves[..number].last() {
            Some(&made) => {
                let direction = words.direction(made);
                say!(words, "page.move", number, total = moves.len(), direction)
            }
            None => say!(words, "page.start"),
        };
        Self { label, ..Self::default() }
    }

    pub(super) fn all(
        words: &Words,
        Replay { start, moves, divergence, .. }: &Replay,
    ) -> Vec<Self> {
        let mut frames = Vec::new();
        for number in 0..=moves.len() {
            let mut frame = Self::new(words, moves, number);
            if let Some((divergence, remark)) = divergence {
                // A side that makes no more moves keeps its last board.
                let [right, wrong] = [&divergence.by_rules, &divergence.by_mistake].map(|boards| {
                    signed(boards[..number.min(boards.len())].last().unwrap_or(start))
                });
                frame.boards.push(Drawing::new(say!(words, "page.by-rules"), &right, &right));
                frame.boards.push(Drawing::new(say!(words, "page.by-mistake"), &wrong, &right));
                if number > divergence.step {
                    frame.remark.clone_from(remark);
                    frame.is_wrong = true;
                }
            } else {
                let board = start.after_all(&moves[..number]);
                frame.boards.push(Drawing::of(say!(words, "page.by-rules"), &board));
            }
            frames.push(frame);
        }
        frames
    }
}

impl Drawing {
    pub(super) fn new(caption: String, rows: &Rows, right: &Rows) -> Self {
        let cells = rows.concat().into_iter().zip(right.concat());
        let cells = cells.map(|(cell, right)| (cell, cell != right)).collect();
        Self { caption, side: rows.len(), cells }
    }

    pub(super) fn of(caption: String, board: &Board) -> Self {
        Self::new(caption, &signed(board), &signed(board))
    }

    pub(super) fn all(exhibit: &Exhibit) -> Vec<Self> {
        let mut drawings = Vec::new();
        for (index, (caption, rows)) in exhibit.boards.iter().enumerate() {
            drawings.push(Self::new(caption.clone(), rows, exhibit.right_board(index)));
        }
        drawings
    }
}
