//! The mass bound: which boards can still reach the goal, told without making a move.
//!
//! A tile doubles at most once in a move. With `r` moves left, only tiles of at least `goal / 2^r`,
//! the *floor*, can become part of the goal. The next move doubles the floor, so the floor tiles that
//! it does not merge are lost. Its pairs and the larger tiles must still sum to the goal.

use fearless_simd::{prelude::*, u8x32};
use judge2048_engine::Board;

use crate::{
    batch::{Batch, Lanes},
    line::bytes,
};

/// Opposite moves merge the same values, so each axis needs only one verdict.
pub(crate) struct Census<S: Simd> {
    /// The exponent of each board's largest tile.
    pub(crate) top: u8x32<S>,
    /// The boards that keep enough mass in a move along their lines.
    pub(crate) along: Lanes,
    /// The same for a move across them.
    pub(crate) across: Lanes,
}

/// The worth of a tile in pairs of floor tiles, by how many doublings it is above the floor.
///
/// Worths, their sums and the goal's worth all stop at 255, so a board with enough always passes.
const WORTH: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 255, 255, 255, 255, 255, 255, 255];

impl<S: Simd> Census<S> {
    /// `goal` is an exponent. The lines of `batch` must have no gaps, as after a move.
    #[inline(always)]
    pub(crate) fn take(simd: S, batch: &Batch<S>, goal: u8, moves_left: u8) -> Self {
        let zero = u8x32::splat(simd, 0);
        let floor = u8x32::splat(simd, goal.saturating_sub(moves_left));
        let worth = u8x32::from_fn(simd, |i| WORTH[i % 16]);
        let mut top = zero;
        let mut larger = zero;
        let mut along = zero;
        let mut across = zero;
        // A floor tile waits until the next tile, which pairs with it or parts it from the rest.
        let mut waiting_across = [zero; Board::MAX_SIDE];
        for line in batch.lines() {
            let mut waiting = zero;
            let mut pairs_along = zero;
            let mut pairs_across = zero;
            for (&cell, waiting_across) in line.iter().zip(&mut waiting_across) {
                top = top.max(cell);
                let doublings = cell.saturating_sub(floor).min(15);
                larger = larger.saturating_add(worth.swizzle_dyn_within_blocks(doublings));

                let is_floor = bytes(cell.simd_eq(floor));
                let empty = cell.simd_eq(zero);
                pairs_along -= is_floor & waiting;
                waiting = is_floor & !waiting;
                pairs_across -= is_floor & *waiting_across;
                *waiting_across = empty.select(*waiting_across, is_floor & !*waiting_across);
            }
            along = along.saturating_add(pairs_along);
            across = across.saturating_add(pairs_across);
        }

        // While the floor is below the smallest tile, nothing is lost.
        let needed = if goal > moves_left { WORTH[usize::from(moves_left.min(15))] } else { 0 };
        Self {
            top,
            along: larger.saturating_add(along).simd_ge(needed).to_bitmask() as Lanes,
            across: larger.saturating_add(across).simd_ge(needed).to_bitmask() as Lanes,
        }
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch, prelude::*, u8x32};
    use judge2048_engine::{Board, Direction, Tile};

    use super::{Batch, Census};

    /// Compares the verdicts on `board`, once it has slid left, with the mass after real moves.
    fn check<S: Simd>(simd: S, board: &Board) {
        let [mut start, mut slid] = [(); 2].map(|()| Batch::empty(simd, board.side()));
        start.load(board);
        start.slide(false, &mut slid, &mut [u8x32::splat(simd, 0); _]);
        let next =
            [Direction::Left, Direction::Up].map(|way| board.after_all(&[Direction::Left, way]));
        for floor in 1..=4 {
            for moves_left in 1..=12 {
                let goal = floor + moves_left;
                let census = Census::take(simd, &slid, goal, moves_left);
                for (passed, next) in [census.along, census.across].into_iter().zip(&next) {
                    let kept = next.tiles().filter(|tile| tile.exponent() > floor);
                    let is_enough = kept.map(Tile::value).sum::<u64>() >= 1 << goal;
                    // With more than 8 moves left, the goal's worth is capped, and too many may pass.
                    if is_enough || moves_left <= 8 {
                        assert_eq!(passed & 1 == 1, is_enough, "{goal} in {moves_left}: {board:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_board_passes_when_the_move_would_keep_enough_mass() {
        let mut state = 1u32;
        for round in 0..400 {
            // The first boards are full of one tile, so their counts overflow a byte.
            let (side, values) = if round < 4 { (32, 1) } else { (2 + round % 11, 2 + round % 4) };
            let board = Board::empty(side as usize).expect("a valid side").rebuilt(|_, _| {
                state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                Tile::from_exponent(if values == 1 { round } else { (state >> 16) % values } as u8)
            });
            dispatch!(Level::new(), simd => check(simd, &board));
        }
    }
}
