//! Random indices that are the same on every machine. The methods of `Rng` for `usize` give other
//! numbers on 32 bits, as in a browser.

use fastrand::Rng;

/// A number from 0 to `end - 1`.
pub fn below(rng: &mut Rng, end: usize) -> usize {
    rng.u64(..end as u64) as usize
}

pub(crate) fn between(rng: &mut Rng, least: usize, most: usize) -> usize {
    least + below(rng, most - least + 1)
}

pub(crate) fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for index in 1..items.len() {
        items.swap(index, below(rng, index + 1));
    }
}
