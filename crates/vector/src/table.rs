//! The boards that some thread has already taken up.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A fixed number of slots. A newer board pushes an older one out, which only costs time.
pub(crate) struct Table(Box<[[AtomicU64; 2]]>);

impl Table {
    /// A table that suits a search of `moves` moves: at most 128 MB, touched only where it is used.
    pub(crate) fn new(moves: u8) -> Self {
        let bits = (moves * 3 / 2).clamp(11, 26) - 3;
        Self(bytemuck::zeroed_slice_box(1 << bits))
    }

    /// Takes up a board, given by its fingerprint. False if it was already taken up with as many moves left.
    #[inline(always)]
    pub(crate) fn claim(&self, [low, high]: [u64; 2], moves_left: u8) -> bool {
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

#[cfg(test)]
mod tests {
    use super::Table;

    #[test]
    fn only_the_same_board_with_no_more_moves_left_is_turned_away() {
        let table = Table::new(10);
        assert_eq!(
            [5, 5, 4, 6, 5].map(|left| table.claim([7, 9], left)),
            [true, false, false, true, false]
        );
        // These two fall into the same slot.
        assert!(table.claim([7, 8], 4));
        assert!(table.claim([7 | 1 << 63, 8], 4));
    }
}
