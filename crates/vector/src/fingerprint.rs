//! 128 bits that stand for a board.

use fearless_simd::{i16x16, i32x8, prelude::*, u8x32, u32x8};
use judge2048_engine::Board;

use crate::{batch::Batch, line::LANES};

const SUMS: usize = 4;

/// Four sums for each lane. Two cells make a word, and a sum adds up the words, each times its own
/// random 16-bit key. So two boards agree in a sum with a chance of at most 2^-16, and in all of them
/// of at most 2^-64. Empty cells add nothing, so the other boards of the batch have no say.
pub(crate) struct Fingerprints([[u32; LANES]; SUMS]);

impl Fingerprints {
    #[inline(always)]
    pub(crate) fn of<S: Simd>(simd: S, batch: &Batch<S>) -> Self {
        let zero = u8x32::splat(simd, 0);
        let mut sums = [[i32x8::splat(simd, 0); LANES / 8]; SUMS];
        for (line, keys) in batch.lines().zip(&KEYS) {
            for (cells, keys) in line.chunks(4).zip(keys) {
                // Two rounds of interleaving put the four cells of each lane side by side.
                let cell = |i: usize| cells.get(i).copied().unwrap_or(zero);
                let (a, b) = cell(0).interleave(cell(2));
                let (c, d) = cell(1).interleave(cell(3));
                let (first, second) = a.interleave(c);
                let (third, fourth) = b.interleave(d);
                for (sums, &two_keys) in sums.iter_mut().zip(keys) {
                    let keys: i16x16<S> = u32x8::splat(simd, two_keys).bitcast();
                    for (sum, words) in sums.iter_mut().zip([first, second, third, fourth]) {
                        *sum += keys.pairwise_dot_product(words.bitcast::<i16x16<S>>());
                    }
                }
            }
        }
        Self(bytemuck::cast(sums.map(|sums| sums.map(|sum| sum.to_array()))))
    }

    #[inline(always)]
    pub(crate) fn get(&self, lane: usize) -> [u64; 2] {
        let [low, high]: [u64; 2] = bytemuck::cast(self.0.each_ref().map(|sum| sum[lane]));
        [scramble(low), high]
    }
}

/// By line, by group of four cells, and by sum.
static KEYS: [[[u32; SUMS]; Board::MAX_SIDE / 4]; Board::MAX_SIDE] = {
    let mut keys = [[[0; _]; _]; _];
    let all = keys.as_flattened_mut().as_flattened_mut();
    let mut i = 0;
    while i < all.len() {
        all[i] = scramble((i as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)) as u32;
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
