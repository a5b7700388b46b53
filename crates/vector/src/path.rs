//! The moves that led to a board.

use std::mem;

use judge2048_engine::Direction;

/// Two bits for each move, the latest lowest: whether the board was transposed, and whether it was
/// flipped, before it slid. Boards are never turned back: the largest tile is the same in every
/// orientation.
#[derive(Clone, Copy, Default)]
pub(crate) struct Path(u128);

impl Path {
    /// Begins the next move by choosing its axis.
    pub(crate) fn turn(self, transposed: bool) -> Self {
        Self(self.0 << 2 | u128::from(transposed) << 1)
    }

    /// Ends the move by choosing its wall.
    pub(crate) fn slide(self, flipped: bool) -> Self {
        Self(self.0 | u128::from(flipped))
    }

    /// Numbers the paths of `n` moves from 0 to 4^`n` - 1.
    pub(crate) fn number(self) -> usize {
        self.0 as usize
    }

    /// Translates the moves into directions, by following the wall where the lines start.
    pub(crate) fn directions(self, moves: u8) -> Vec<Direction> {
        let mut along = [Direction::Left, Direction::Right];
        let mut across = [Direction::Up, Direction::Down];
        let directions = (0..moves).rev().map(|age| {
            let bits = self.0 >> (2 * age);
            if bits & 2 != 0 {
                mem::swap(&mut along, &mut across);
            }
            if bits & 1 != 0 {
                along.reverse();
            }
            along[0]
        });
        directions.collect()
    }
}
