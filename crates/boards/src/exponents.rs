//! Boards as plain numbers: 0 is an empty cell, 1 the tile 2, 2 the tile 4, and so on.

use judge2048_engine::{Board, Tile};

/// The board with `exponent(row, column)` in each cell.
///
/// # Panics
///
/// If the side is not from 1 to 32.
pub fn board_of(side: usize, mut exponent: impl FnMut(usize, usize) -> u8) -> Board {
    let empty = Board::empty(side).expect("callers keep the side within the limits");
    empty.rebuilt(|row, column| Tile::from_exponent(exponent(row, column)))
}

pub fn exponent_at(board: &Board, row: usize, column: usize) -> u8 {
    board[(row, column)].map_or(0, Tile::exponent)
}
