//! Counts the tiles of one value, and how many of them a move would merge, without making a move.

use fearless_simd::prelude::*;

use crate::grid::{Grid, load};

/// Opposite moves merge the same values, so each axis needs only one count.
pub(crate) struct Census {
    pub(crate) tiles: u32,
    pub(crate) vertical_pairs: u32,
    /// At least the true number: three equal tiles in a row count as two pairs.
    pub(crate) horizontal_pairs: u32,
}

impl Census {
    /// Exponent 0 stands for a value below the smallest tile, of which there are none.
    #[inline(always)]
    pub(crate) fn take<S: Simd>(simd: S, grid: &Grid, exponent: u8) -> Self {
        let mut census = Self { tiles: 0, vertical_pairs: 0, horizontal_pairs: 0 };
        if exponent == 0 {
            return census;
        }
        // One bit for each column.
        let mut waiting = 0;
        for row in grid.rows() {
            let row = load(simd, row);
            let wanted = row.simd_eq(exponent).to_bitmask();
            let empty = row.simd_eq(0).to_bitmask();
            census.tiles += wanted.count_ones();
            census.vertical_pairs += (wanted & waiting).count_ones();
            waiting = (wanted & !waiting) | (waiting & empty);
            // The addition carries each wanted bit across the empty cells, onto the next tile.
            census.horizontal_pairs += (((wanted << 1) + empty) & wanted).count_ones();
        }
        census
    }

    /// How many of the tiles stay as they are when this many pairs merge.
    pub(crate) fn unmerged(&self, pairs: u32) -> u64 {
        self.tiles.saturating_sub(2 * pairs).into()
    }
}
