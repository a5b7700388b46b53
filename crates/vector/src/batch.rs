//! Up to 32 boards, one in each lane, that make their moves together.

use fearless_simd::{mask8x32, prelude::*, u8x32};
use judge2048_engine::{Board, Tile};

use crate::line::{self, Cell, Gaps, LANES, bytes};

/// A set of lanes, with one bit for each.
pub(crate) type Lanes = u32;

/// Takes the lowest lane out of the set.
#[inline(always)]
pub(crate) fn pop(lanes: &mut Lanes) -> Option<usize> {
    let lane = (*lanes != 0).then_some(lanes.trailing_zeros() as usize)?;
    *lanes &= *lanes - 1;
    Some(lane)
}

pub(crate) struct Batch<S: Simd> {
    simd: S,
    side: usize,
    cells: Vec<Cell<S>>,
    /// How far each line has tiles, in any lane. A move ignores how far away the wall is, so the rest
    /// never matters, and the work shrinks as the tiles gather.
    lengths: [u8; Board::MAX_SIDE],
}

impl<S: Simd> Batch<S> {
    #[inline(always)]
    pub(crate) fn empty(simd: S, side: usize) -> Self {
        Self { simd, side, cells: vec![u8x32::splat(simd, 0); side * side], lengths: [0; _] }
    }

    /// Puts the board into lane 0, and its transpose into lane 1.
    pub(crate) fn load(&mut self, board: &Board) {
        let side = self.side;
        for row in 0..side {
            for column in 0..side {
                let exponent = board[(row, column)].map_or(0, Tile::exponent);
                self.cells[row * side + column][0] = exponent;
                self.cells[column * side + row][1] = exponent;
            }
        }
        self.lengths[..side].fill(side as u8);
    }

    #[inline(always)]
    pub(crate) fn lines(&self) -> impl Iterator<Item = &[Cell<S>]> {
        let lines = self.cells.chunks_exact(self.side).zip(&self.lengths);
        lines.map(|(line, &length)| &line[..length.into()])
    }

    /// Slides every line toward its start, into `out`. With `flipped`, each is reversed first.
    #[inline(always)]
    pub(crate) fn slide(&self, flipped: bool, out: &mut Self, gaps: &mut Gaps<S>) {
        let out_lines = out.cells.chunks_exact_mut(self.side).zip(&mut out.lengths);
        for (line, (slid, length)) in self.lines().zip(out_lines) {
            let slid = &mut slid[..line.len()];
            *length = if flipped {
                line::slide(line.iter().rev(), slid, gaps)
            } else {
                line::slide(line.iter(), slid, gaps)
            };
        }
    }

    /// Fills empty lanes, each with the board of `from` that `sources` names for it. The `straight`
    /// lanes get it as it is, and the `transposed` ones with its rows as columns.
    #[inline(always)]
    pub(crate) fn fill(
        &mut self,
        from: &Self,
        sources: [u8; LANES],
        straight: Lanes,
        transposed: Lanes,
    ) {
        let simd = self.simd;
        let side = self.side;
        let cells = &mut self.cells[..];
        let sources = u8x32::load_array(simd, sources);
        let straight = bytes(mask8x32::from_bitmask(simd, straight.into()));
        let transposed = bytes(mask8x32::from_bitmask(simd, transposed.into()));
        let places = u8x32::from_fn(simd, |place| place as u8);
        let mut lengths = u8x32::load_array(simd, self.lengths);
        for (index, line) in from.lines().enumerate() {
            for (place, cell) in line.iter().enumerate() {
                let cell = cell.swizzle_dyn(sources);
                cells[index * side + place] |= cell & straight;
                cells[place * side + index] |= cell & transposed;
            }
            // Transposed, this line puts one cell into each of the lines that it crosses.
            let crossed = bytes(places.simd_lt(line.len() as u8));
            lengths = lengths.max(crossed & (index as u8 + 1));
        }
        self.lengths = lengths.max(u8x32::load_array(simd, from.lengths)).to_array();
    }

    /// Empties all lanes of a batch that was loaded or filled.
    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        for (line, &length) in self.cells.chunks_exact_mut(self.side).zip(&self.lengths) {
            line[..length.into()].fill(u8x32::splat(self.simd, 0));
        }
        self.lengths = [0; _];
    }
}
