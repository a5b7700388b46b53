//! One move of one line, in 32 lanes at once.
//!
//! SIMD code must be inlined into a function compiled for its level, hence `#[inline(always)]`.

use fearless_simd::{i8x32, mask8x32, prelude::*, u8x32, u16x16};
use judge2048_engine::Board;

pub(crate) const LANES: usize = 32;

/// One cell in each lane. A byte is a tile's exponent, and 0 is an empty cell.
pub(crate) type Cell<S> = u8x32<S>;

/// Working space of `slide`: the number of empty cells before each cell. `pull` looks 4 cells ahead.
pub(crate) type Gaps<S> = [u8x32<S>; Board::MAX_SIDE + 4];

/// Slides `cells` toward the first one, into `out`, which is as long.
///
/// Gives the number of tiles in the fullest lane.
#[inline(always)]
pub(crate) fn slide<'a, S: Simd>(
    mut cells: impl Iterator<Item = &'a Cell<S>>,
    out: &mut [Cell<S>],
    gaps_before: &mut Gaps<S>,
) -> u8 {
    let Some(mut held) = cells.next().copied() else { return 0 };
    let zero = u8x32::splat(held.simd, 0);
    let length = out.len();
    let gaps_before = &mut gaps_before[..length + 4];

    // Merge. Each lane holds one tile back, in case the next one equals it. The held tile is put
    // down, merged or not, just before the next tile.
    let mut gaps = zero;
    for ((out, gaps_before), &cell) in out.iter_mut().zip(&mut *gaps_before).zip(cells) {
        let empty = cell.simd_eq(zero);
        let equal = bytes(cell.simd_eq(held));
        let put_down = (held - equal) & !bytes(empty);
        *out = put_down;
        *gaps_before = gaps;
        gaps -= bytes(put_down.simd_eq(zero));
        held = empty.select(held, cell & !equal);
    }
    out[length - 1] = held;
    gaps_before[length - 1] = gaps;
    gaps -= bytes(held.simd_eq(zero));
    gaps_before[length..].fill(zero);

    // Close the gaps: a tile with 5 gaps before it is copied forward by 1, then by 4. With the small
    // steps first, no copy lands on a tile that stays. The counts need not travel with the tiles: in
    // the bits still to do, the cell where a tile has arrived agrees with the cell that it left.
    let mut by_1 = [zero; 1];
    let mut by_2 = [zero; 2];
    let mut by_4 = [zero; 4];
    for (cell, gaps) in out.iter_mut().zip(gaps_before.windows(5)).rev() {
        *cell = pull(pull(pull(*cell, gaps, &mut by_1), gaps, &mut by_2), gaps, &mut by_4);
    }
    // The long steps would not fit in registers, and only the far cells have them.
    for step in [8, 16] {
        for i in step..length {
            out[i - step] = has_bit(gaps_before[i], step).select(out[i], out[i - step]);
        }
    }

    // Behind the last tile, stale copies are left.
    let tiles: i8x32<S> = (length as u8 - gaps).bitcast();
    let mut tiles_to_come = tiles;
    for cell in out {
        *cell &= bytes(tiles_to_come.simd_gt(0));
        tiles_to_come -= 1;
    }
    tiles.reduce_max() as u8
}

/// One cell of a pass from the far end: it is replaced by the cell `STEP` behind it, if that one moves
/// by `STEP`. `behind` has the cells that the pass saw last, and `gaps` starts at this cell.
#[inline(always)]
fn pull<S: Simd, const STEP: usize>(
    cell: Cell<S>,
    gaps: &[u8x32<S>],
    behind: &mut [Cell<S>; STEP],
) -> Cell<S> {
    let arriving = behind[0];
    for i in 1..STEP {
        behind[i - 1] = behind[i];
    }
    behind[STEP - 1] = cell;
    has_bit(gaps[STEP], STEP).select(arriving, cell)
}

/// Shifts the bit into the sign, which x86 can select by. It can shift words, but not bytes.
#[inline(always)]
fn has_bit<S: Simd>(counts: u8x32<S>, bit: usize) -> mask8x32<S> {
    let shifted = counts.bitcast::<u16x16<S>>() << (7 - bit.ilog2());
    shifted.bitcast::<i8x32<S>>().simd_lt(0)
}

/// A true lane is -1, so subtracting it adds one.
#[inline(always)]
pub(crate) fn bytes<S: Simd>(mask: mask8x32<S>) -> u8x32<S> {
    mask.to_vector().bitcast()
}
