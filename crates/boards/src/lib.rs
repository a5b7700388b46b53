//! Makes boards to try a subject on. All of them keep the problem's limits.

mod random;
mod smaller;

use judge2048_engine::{Board, BoardError, Tile};

pub(crate) use self::random::{nudged, seeded};
pub use self::{random::random, smaller::smaller};

/// Orders boards by how hard they are to trace by hand: tiles, then side, then values.
pub fn size(board: &Board) -> (usize, usize, u64) {
    (board.tiles().count(), board.side(), board.tiles().map(Tile::value).sum())
}

/// A seeded board for timing: values from 2 to 1024 and a few holes, with a side of 1 to 32.
pub fn typical(side: usize, index: u64) -> Result<Board, BoardError> {
    let mut rng = seeded(side as u64, index);
    Ok(Board::empty(side)?.rebuilt(|_, _| Tile::from_exponent(rng.u8(..=10))))
}

/// The board in its 8 orientations, the given one first. They all have the same answer.
pub fn orientations(board: &Board) -> [Board; 8] {
    let last = board.side() - 1;
    std::array::from_fn(|way| {
        board.rebuilt(|row, column| {
            let row = if way & 1 == 0 { row } else { last - row };
            let column = if way & 2 == 0 { column } else { last - column };
            board[if way & 4 == 0 { (row, column) } else { (column, row) }]
        })
    })
}

/// A board of this side, which is from 1 to 32.
pub(crate) fn board_of(side: usize, mut exponent_at: impl FnMut(usize, usize) -> u8) -> Board {
    let empty = Board::empty(side).expect("callers keep the side within the limits");
    empty.rebuilt(|row, column| Tile::from_exponent(exponent_at(row, column)))
}

/// The exponent in a cell, or 0.
pub(crate) fn exponent(board: &Board, row: usize, column: usize) -> u8 {
    board[(row, column)].map_or(0, Tile::exponent)
}
