//! A move made by rotating the board, sliding left, and rotating back.
//!
//! ```
//! use judge2048_engine::{Board, Direction, Slide};
//! use judge2048_rotate_left::RotateLeft;
//!
//! let board = Board::from_rows(&[[2, 4], [2, 0]])?;
//! assert_eq!(RotateLeft.slide(&board, Direction::Down).to_rows(), [[0, 0], [4, 4]]);
//! # Ok::<(), judge2048_engine::BoardError>(())
//! ```
//!
//! # The idea
//!
//! Four pasted copies of a slide are four places for a mistake. So write only the left one. For any
//! other direction, turn the board until that wall is on the left, slide, and turn it back.
//!
//! # The classic trap
//!
//! Rotating in place: `board[r][c] = board[n - 1 - c][r]` overwrites cells that are still to be
//! read. Here a rotation builds a new board. A second trap is to turn back by the same number of
//! turns, instead of the rest of the full circle. The largest tile hides that one, because it is
//! the same in every orientation; a play case shows it at once.

use judge2048_engine::{Board, Direction, Slide};

/// The rotate-left slide.
#[derive(Clone, Copy, Debug, Default)]
pub struct RotateLeft;

impl Slide for RotateLeft {
    fn slide(&self, board: &Board, direction: Direction) -> Board {
        // One clockwise turn brings the bottom wall to the left.
        let turns = match direction {
            Direction::Left => 0,
            Direction::Down => 1,
            Direction::Right => 2,
            Direction::Up => 3,
        };
        let mut turned = rotated(board, turns);
        slide_left(&mut turned);
        rotated(&turned, 4 - turns)
    }
}

/// The board after `turns` clockwise quarter turns.
fn rotated(board: &Board, turns: usize) -> Board {
    let last = board.side() - 1;
    match turns % 4 {
        0 => board.clone(),
        1 => board.rebuilt(|row, column| board[(last - column, row)]),
        2 => board.rebuilt(|row, column| board[(last - row, last - column)]),
        _ => board.rebuilt(|row, column| board[(column, last - row)]),
    }
}

fn slide_left(board: &mut Board) {
    for row in 0..board.side() {
        close_gaps(board, row);
        for column in 1..board.side() {
            if let Some(tile) = board[(row, column)]
                && board[(row, column - 1)] == Some(tile)
            {
                board[(row, column - 1)] = Some(tile.doubled());
                // The gap left here keeps the next tile from merging with the new one.
                board[(row, column)] = None;
            }
        }
        close_gaps(board, row);
    }
}

fn close_gaps(board: &mut Board, row: usize) {
    let mut filled = 0;
    for column in 0..board.side() {
        if let Some(tile) = board[(row, column)].take() {
            board[(row, filled)] = Some(tile);
            filled += 1;
        }
    }
}
