//! A move made with one *write cursor* for each line.
//!
//! ```
//! use judge2048_cursor_merge::CursorMerge;
//! use judge2048_engine::{Board, Direction, Slide};
//!
//! let board = Board::from_rows(&[[2, 2, 4], [0, 0, 0], [8, 0, 8]])?;
//! let after = CursorMerge.slide(&board, Direction::Left);
//! assert_eq!(after.to_rows(), [[4, 4, 0], [0, 0, 0], [16, 0, 0]]);
//! # Ok::<(), judge2048_engine::BoardError>(())
//! ```
//!
//! # The idea
//!
//! The cursor starts at the wall. Pick up each tile, nearest the wall first, and look at the cell
//! under the cursor:
//!
//! | the cell is | do this |
//! |---|---|
//! | empty | place the tile; the cursor stays, because the next tile may merge with it |
//! | equal | double it, then advance |
//! | different | advance, then place the tile |
//!
//! # The classic trap
//!
//! Forgetting to advance after a merge. The new tile stays under the cursor and merges again, so
//! `2 2 4` becomes `8` instead of `4 4`. A second trap is to clear a tile's old cell *after*
//! placing it, which erases a tile that did not move. Here `take` clears the cell first.

use judge2048_engine::{Board, Direction, Slide};

/// The cursor-merge slide.
#[derive(Clone, Copy, Debug, Default)]
pub struct CursorMerge;

impl Slide for CursorMerge {
    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let mut board = board.clone();
        let last = board.side() - 1;
        for line in 0..=last {
            match direction {
                Direction::Left => merge_line(&mut board, |step| (line, step)),
                Direction::Right => merge_line(&mut board, |step| (line, last - step)),
                Direction::Up => merge_line(&mut board, |step| (step, line)),
                Direction::Down => merge_line(&mut board, |step| (last - step, line)),
            }
        }
        board
    }
}

/// Slides one line. `at(step)` is the position that is `step` cells away from the wall.
fn merge_line(board: &mut Board, at: impl Fn(usize) -> (usize, usize)) {
    let mut cursor = 0;
    for step in 1..board.side() {
        let Some(tile) = board[at(step)].take() else { continue };
        match board[at(cursor)] {
            None => board[at(cursor)] = Some(tile),
            Some(waiting) if waiting == tile => {
                board[at(cursor)] = Some(tile.doubled());
                cursor += 1;
            }
            Some(_) => {
                cursor += 1;
                board[at(cursor)] = Some(tile);
            }
        }
    }
}
