//! The board as rows of bytes, and the two things done to it: slide up and transpose.
//!
//! SIMD code must be inlined into a function compiled for its level, hence `#[inline(always)]`.

use fearless_simd::{mask8x32, prelude::*, u8x32};
use judge2048_engine::{Board, Tile};

const SIDE: usize = Board::MAX_SIDE;

/// The exponents of one row's tiles; 0 is an empty cell.
pub(crate) type Row = [u8; SIDE];

/// The part of a board that holds tiles.
///
/// A move ignores how far away the wall is, so empty rows at the edge never matter. They are
/// dropped, and the work shrinks as the tiles gather.
#[derive(Clone)]
#[repr(C, align(32))]
pub(crate) struct Grid {
    /// Rows from `height` on hold leftovers. Columns from `width` on are empty.
    rows: [Row; SIDE],
    /// Working space of `slide_up`, kept here so that no move has to clear it.
    gaps_above: [Row; SIDE],
    height: usize,
    width: usize,
}

impl Grid {
    pub(crate) const EMPTY: Self =
        Self { rows: [[0; SIDE]; SIDE], gaps_above: [[0; SIDE]; SIDE], height: 0, width: 0 };

    #[inline(always)]
    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows[..self.height]
    }

    /// The exponent of the largest tile.
    #[inline(always)]
    pub(crate) fn top<S: Simd>(&self, simd: S) -> u8 {
        let mut top = u8x32::splat(simd, 0);
        for row in self.rows() {
            top = top.max(load(simd, row));
        }
        top.reduce_max()
    }

    /// Slides all columns up into `out`. With `flipped`, the grid is turned upside down first.
    #[inline(always)]
    pub(crate) fn slide_up<S: Simd>(&self, simd: S, flipped: bool, out: &mut Self) {
        let height = self.height.clamp(1, SIDE);
        let source = |i: usize| &self.rows[(if flipped { height - 1 - i } else { i }) % SIDE];
        let zero = u8x32::splat(simd, 0);

        // Merge. Each column holds one tile back, in case the next one equals it. The held tile is
        // put down, merged or not, just above the next tile.
        let (mut held, mut gaps) = (load(simd, source(0)), zero);
        for i in 1..height {
            let row = load(simd, source(i));
            let (empty, equal) = (bytes(row.simd_eq(zero)), bytes(row.simd_eq(held)));
            // A true mask is -1, so subtracting it adds one.
            let put_down = (held - equal) & !empty;
            put_down.store_array(&mut out.rows[i - 1]);
            gaps.store_array(&mut out.gaps_above[i - 1]);
            gaps -= bytes(put_down.simd_eq(zero));
            held = (held & empty) | (row & !equal);
        }
        held.store_array(&mut out.rows[height - 1]);
        gaps.store_array(&mut out.gaps_above[height - 1]);
        gaps -= bytes(held.simd_eq(zero));

        // Close the gaps: a tile with 5 gaps above it rises by 1, then by 4. With the small steps
        // first, no two tiles collide. The counts need not travel with the tiles: in the bits still
        // to do, the cell where a tile has arrived agrees with the cell that it left.
        let (mut by_1, mut by_2, mut by_4) = ([zero; 1], [zero; 2], [zero; 4]);
        for i in (0..height).rev() {
            let gaps = load(simd, &out.gaps_above[i]);
            let row = lift(simd, load(simd, &out.rows[i]), gaps, &mut by_1);
            lift(simd, lift(simd, row, gaps, &mut by_2), gaps, &mut by_4)
                .store_array(&mut out.rows[i]);
        }
        // The long steps would not fit in registers, and only the low rows have them.
        for step in [8, 16] {
            for i in step..height {
                let row = load(simd, &out.rows[i]);
                let leaving = row & has_bit(simd, load(simd, &out.gaps_above[i]), step);
                (row ^ leaving).store_array(&mut out.rows[i]);
                (load(simd, &out.rows[i - step]) | leaving).store_array(&mut out.rows[i - step]);
            }
        }

        (out.height, out.width) = (height - usize::from(gaps.reduce_min()), self.width);
    }

    /// Writes the columns as the rows of `out`.
    #[inline(always)]
    pub(crate) fn transpose<S: Simd>(&self, simd: S, out: &mut Self) {
        let zero = u8x32::splat(simd, 0);
        let upper = transpose_blocks(simd, &self.rows[..16]);
        let lower =
            if self.height > 16 { transpose_blocks(simd, &self.rows[16..]) } else { [zero; 16] };
        // The leftover rows have turned into columns, which must be empty.
        let columns = u8x32::from_fn(simd, |column| column as u8);
        let in_use = bytes(columns.simd_lt(self.height as u8));
        for i in 0..16 {
            let ((a, b), (c, d)) = (upper[i].split(), lower[i].split());
            (a.combine(c) & in_use).store_array(&mut out.rows[i]);
            (b.combine(d) & in_use).store_array(&mut out.rows[i + 16]);
        }
        (out.height, out.width) = (self.width, self.height);
    }
}

/// One row of a pass from the bottom up. Its tiles that rise by `STEP` rows join the queue `rising`,
/// and those that left the row `STEP` below arrive.
#[inline(always)]
fn lift<S: Simd, const STEP: usize>(
    simd: S,
    row: u8x32<S>,
    gaps: u8x32<S>,
    rising: &mut [u8x32<S>; STEP],
) -> u8x32<S> {
    let (leaving, arriving) = (row & has_bit(simd, gaps, STEP), rising[0]);
    for i in 1..STEP {
        rising[i - 1] = rising[i];
    }
    rising[STEP - 1] = leaving;
    (row ^ leaving) | arriving
}

#[inline(always)]
fn has_bit<S: Simd>(simd: S, counts: u8x32<S>, bit: usize) -> u8x32<S> {
    let bit = u8x32::splat(simd, bit as u8);
    bytes((counts & bit).simd_eq(bit))
}

/// Transposes the left and the right 16×16 block of 16 rows, each in its place.
#[inline(always)]
fn transpose_blocks<S: Simd>(simd: S, rows: &[Row]) -> [u8x32<S>; 16] {
    let mut block = [u8x32::splat(simd, 0); 16];
    for (vector, row) in block.iter_mut().zip(rows) {
        *vector = load(simd, row);
    }
    // A cell's row and column make an 8-bit address. Interleaving the two halves of the rows rotates
    // it by one bit, so four rounds swap row and column.
    for _ in 0..4 {
        let before = block;
        for i in 0..8 {
            (block[2 * i], block[2 * i + 1]) = interleave_blocks(before[i], before[i + 8]);
        }
    }
    block
}

/// Interleaves the bytes of two rows, within each half.
#[inline(always)]
fn interleave_blocks<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> (u8x32<S>, u8x32<S>) {
    let ((a0, a1), (b0, b1)) = (a.split(), b.split());
    (a0.zip_low(b0).combine(a1.zip_low(b1)), a0.zip_high(b0).combine(a1.zip_high(b1)))
}

#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, row: &Row) -> u8x32<S> {
    u8x32::load_array_ref(simd, row)
}

#[inline(always)]
fn bytes<S: Simd>(mask: mask8x32<S>) -> u8x32<S> {
    mask.to_vector().bitcast()
}

impl From<&Board> for Grid {
    fn from(board: &Board) -> Self {
        let side = board.side();
        let mut grid = Self { height: side, width: side, ..Self::EMPTY };
        for (r, row) in grid.rows[..side].iter_mut().enumerate() {
            for (c, cell) in row[..side].iter_mut().enumerate() {
                *cell = board[(r, c)].map_or(0, Tile::exponent);
            }
        }
        grid
    }
}
