//! The boards that some thread has already taken up.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::grid::Grid;

/// A fixed number of slots. A newer board pushes an older one out, which only costs time.
pub(crate) struct Table(Box<[[AtomicU64; 2]]>);

impl Table {
    /// A table that suits a search of `moves` moves: at most 128 MB, touched only where it is used.
    pub(crate) fn new(moves: u8) -> Self {
        let bits = (moves * 3 / 2).clamp(11, 26) - 3;
        Self(bytemuck::zeroed_slice_box(1 << bits))
    }

    /// Takes up `grid`. False if it was already taken up for this goal with as many moves left.
    #[inline(always)]
    pub(crate) fn claim(&self, grid: &Grid, goal: u8, moves_left: u8) -> bool {
        let [low, high] = fingerprint(grid, goal);
        let slot = &self.0[low as usize & (self.0.len() - 1)];
        // The slot's index already tells the last byte of `low`. So that byte can hold the moves,
        // and all 128 bits still count. A slot that two threads wrote half each matches no board.
        let stored_moves = slot[0].load(Relaxed) ^ low;
        if slot[1].load(Relaxed) == high && (moves_left.into()..=255).contains(&stored_moves) {
            return false;
        }
        slot[0].store(low ^ u64::from(moves_left), Relaxed);
        slot[1].store(high, Relaxed);
        true
    }
}

/// The 128-bit NH hash: the words, each plus its own random key, multiplied in pairs and summed.
#[inline(always)]
fn fingerprint(grid: &Grid, goal: u8) -> [u64; 2] {
    let mut sum = u128::from(goal);
    for (row, keys) in grid.rows().iter().zip(&KEYS) {
        let words: [u64; 4] = bytemuck::cast(*row);
        let keyed = |i: usize| u128::from(words[i].wrapping_add(keys[i]));
        sum = sum.wrapping_add(keyed(0) * keyed(1)).wrapping_add(keyed(2) * keyed(3));
    }
    let high = (sum >> 64) as u64;
    [scramble(sum as u64 ^ high), high]
}

static KEYS: [[u64; 4]; 32] = {
    let mut keys = [[0; 4]; 32];
    let mut i = 0;
    while i < 4 * 32 {
        keys[i / 4][i % 4] = scramble((i as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        i += 1;
    }
    keys
};

/// Spreads every bit over the whole word, and loses none. The constants are SplitMix64's.
const fn scramble(word: u64) -> u64 {
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}
