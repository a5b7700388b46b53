//! A move made by walking each tile, with a grid of flags that remembers the merges.
//!
//! ```
//! use judge2048_engine::{Board, Direction, Slide};
//! use judge2048_visited_flag::VisitedFlag;
//!
//! let board = Board::from_rows(&[[2, 2, 2], [0, 0, 0], [4, 2, 2]])?;
//! let after = VisitedFlag.slide(&board, Direction::Right);
//! assert_eq!(after.to_rows(), [[0, 2, 4], [0, 0, 0], [0, 4, 4]]);
//! # Ok::<(), judge2048_engine::BoardError>(())
//! ```
//!
//! # The idea
//!
//! Act the move out. Each tile, nearest the wall first, walks cell by cell until something blocks
//! it. If the blocker is an equal tile with no flag, the two merge and that cell gets a flag. The
//! flag says: "this tile was made in this move, so it may not merge again".
//!
//! # The classic trap
//!
//! Keeping the flags from one move to the next. An old flag then forbids a legal merge. Here the
//! grid is a local variable, so each move starts with a clean one. A second trap is to scan from
//! the top left for all four directions: moving right or down, the far tiles then go first, and are
//! blocked by tiles that have not moved yet.

use judge2048_engine::{Board, Direction, Slide};

/// The visited-flag slide.
#[derive(Clone, Copy, Debug, Default)]
pub struct VisitedFlag;

type Position = (usize, usize);

impl Slide for VisitedFlag {
    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let mut board = board.clone();
        let side = board.side();
        let mut merged = [[false; Board::MAX_SIDE]; Board::MAX_SIDE];

        let scan_backward = matches!(direction, Direction::Right | Direction::Down);
        let scan = (0..side).map(|i| if scan_backward { side - 1 - i } else { i });
        for row in scan.clone() {
            for column in scan.clone() {
                let Some(tile) = board[(row, column)].take() else { continue };

                let mut here = (row, column);
                while let Some(next) = neighbour(here, direction, side)
                    && board[next].is_none()
                {
                    here = next;
                }

                match neighbour(here, direction, side) {
                    Some((r, c)) if board[(r, c)] == Some(tile) && !merged[r][c] => {
                        board[(r, c)] = Some(tile.doubled());
                        merged[r][c] = true;
                    }
                    _ => board[here] = Some(tile),
                }
            }
        }
        board
    }
}

/// The next cell toward `direction`, or `None` at the wall.
fn neighbour((row, column): Position, direction: Direction, side: usize) -> Option<Position> {
    match direction {
        Direction::Left => (column > 0).then(|| (row, column - 1)),
        Direction::Right => (column + 1 < side).then(|| (row, column + 1)),
        Direction::Up => (row > 0).then(|| (row - 1, column)),
        Direction::Down => (row + 1 < side).then(|| (row + 1, column)),
    }
}
