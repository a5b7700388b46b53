//! The boards that wait at one depth for their next move.

use fearless_simd::Simd;
use judge2048_engine::Board;

use crate::{
    batch::{Batch, Lanes, pop},
    line::LANES,
    path::Path,
};

/// Every board here is to make the two moves along its lines. For the other two, it is queued
/// transposed.
pub(crate) struct Queue<S: Simd> {
    pub(crate) boards: Batch<S>,
    /// One for each lane in use.
    pub(crate) paths: Vec<Path>,
}

impl<S: Simd> Queue<S> {
    pub(crate) fn empty(simd: S, side: usize) -> Self {
        Self { boards: Batch::empty(simd, side), paths: Vec::with_capacity(LANES) }
    }

    /// Queues the board for all four moves.
    pub(crate) fn start_from(&mut self, board: &Board) {
        self.boards.load(board);
        self.paths.extend([false, true].map(|transposed| Path::default().turn(transposed)));
    }

    pub(crate) fn is_full(&self) -> bool {
        self.paths.len() == LANES
    }

    /// Admits boards of `from` while there is room, and takes their lanes out of the two sets.
    #[inline(always)]
    pub(crate) fn admit(
        &mut self,
        from: &Batch<S>,
        path: impl Fn(usize) -> Path,
        along: &mut Lanes,
        across: &mut Lanes,
    ) {
        let mut sources = [0; LANES];
        let mut admit = |waiting: &mut Lanes, transposed| {
            let mut filled: Lanes = 0;
            while !self.is_full()
                && let Some(lane) = pop(waiting)
            {
                sources[self.paths.len()] = lane as u8;
                filled |= 1 << self.paths.len();
                self.paths.push(path(lane).turn(transposed));
            }
            filled
        };
        // A change of axis tends to merge more, so it goes first.
        let transposed = admit(across, true);
        let straight = admit(along, false);
        self.boards.fill(from, sources, straight, transposed);
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.boards.clear();
        self.paths.clear();
    }
}
