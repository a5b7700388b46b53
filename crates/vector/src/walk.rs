//! One thread's walk: depth first, but a batch at a time.
//!
//! Each depth has a queue. The boards that a move makes, unless they are cut, join the next queue. A
//! queue makes its moves when it is full, so few lanes idle.

use std::{
    mem,
    ops::ControlFlow::{self, Continue},
};

use fearless_simd::{prelude::*, u8x32};

use crate::{
    batch::{Batch, Lanes, pop},
    census::Census,
    fingerprint::Fingerprints,
    line::{Gaps, LANES},
    path::Path,
    queue::Queue,
    shared::Shared,
};

/// With fewer moves left, searching a board again is cheaper than looking it up.
const TABLE_FROM_MOVES_LEFT: u8 = 4;
const MOVES_BETWEEN_REPORTS: u64 = 2048;

/// One depth: its queue, and room for the boards that one of its moves makes.
type Stage<S> = (Queue<S>, Batch<S>);

pub(crate) struct Walk<'a, S: Simd> {
    simd: S,
    shared: &'a Shared<'a>,
    table_from_depth: u8,
    report: &'a mut dyn FnMut() -> ControlFlow<()>,
    gaps: Gaps<S>,
    unreported_moves: u64,
}

impl<'a, S: Simd> Walk<'a, S> {
    pub(crate) fn run(
        simd: S,
        shared: &'a Shared<'a>,
        table_from_depth: u8,
        report: &'a mut dyn FnMut() -> ControlFlow<()>,
    ) {
        let side = shared.board.side();
        let stage = |_| (Queue::empty(simd, side), Batch::empty(simd, side));
        let mut stages: Vec<_> = (0..shared.moves).map(stage).collect();
        stages[0].0.start_from(shared.board);

        let gaps = [u8x32::splat(simd, 0); _];
        let mut walk = Self { simd, shared, table_from_depth, report, gaps, unreported_moves: 0 };
        // `shared` knows why a walk has ended early.
        let _ = walk.drain(&mut stages);
        shared.count_moves(walk.unreported_moves);
    }

    /// Empties all the queues, full or not.
    fn drain(&mut self, stages: &mut [Stage<S>]) -> ControlFlow<()> {
        (0..stages.len()).try_for_each(|first| self.visit(&mut stages[first..]))
    }

    /// Empties the first queue. There is one stage for each move that is left.
    fn visit(&mut self, stages: &mut [Stage<S>]) -> ControlFlow<()> {
        self.simd.vectorize(
            #[inline(always)]
            || self.expand(stages),
        )
    }

    #[inline(always)]
    fn expand(&mut self, stages: &mut [Stage<S>]) -> ControlFlow<()> {
        let Some(((queue, slid), deeper)) = stages.split_first_mut() else { return Continue(()) };
        if queue.paths.is_empty() {
            return Continue(());
        }
        let in_use = Lanes::MAX >> (LANES - queue.paths.len());
        let moves_left = deeper.len() as u8;

        for flipped in [false, true] {
            queue.boards.slide(flipped, slid, &mut self.gaps);
            self.unreported_moves += queue.paths.len() as u64;
            let path = |lane: usize| queue.paths[lane].slide(flipped);

            let goal = self.shared.goal();
            let census = Census::take(self.simd, slid, goal, moves_left);
            if census.top.simd_ge(goal).any_true() {
                let top = census.top.reduce_max();
                let lane = census.top.simd_eq(top).to_bitmask().trailing_zeros() as usize;
                self.shared.reached(top, path(lane).directions(self.shared.moves - moves_left))?;
            }

            let hopeful = if moves_left == 0 { 0 } else { in_use & (census.along | census.across) };
            let ours = self.claim(slid, hopeful, path, moves_left);
            let mut along = ours & census.along;
            let mut across = ours & census.across;
            while along | across != 0 {
                let (next, _) = &mut deeper[0];
                next.admit(slid, path, &mut along, &mut across);
                if next.is_full() {
                    self.visit(deeper)?;
                }
            }
        }
        queue.clear();

        if self.unreported_moves >= MOVES_BETWEEN_REPORTS {
            self.shared.count_moves(mem::take(&mut self.unreported_moves));
            (self.report)()?;
            // The last queues fill slowly, and a board in them may raise the goal for all the rest.
            self.drain(deeper)?;
        }
        Continue(())
    }

    /// Those of `lanes` that are left to this walk. Whoever takes a board up searches all of it, or
    /// ends the search.
    #[inline(always)]
    fn claim(
        &self,
        boards: &Batch<S>,
        mut lanes: Lanes,
        path: impl Fn(usize) -> Path,
        moves_left: u8,
    ) -> Lanes {
        let depth = self.shared.moves - moves_left;
        if depth == self.shared.sharing_depth {
            lanes = filter(lanes, |lane| self.shared.take(path(lane)));
        }
        if lanes != 0 && moves_left >= TABLE_FROM_MOVES_LEFT && depth >= self.table_from_depth {
            let fingerprints = Fingerprints::of(self.simd, boards);
            lanes =
                filter(lanes, |lane| self.shared.table.claim(fingerprints.get(lane), moves_left));
        }
        lanes
    }
}

#[inline(always)]
fn filter(mut lanes: Lanes, keep: impl Fn(usize) -> bool) -> Lanes {
    let mut kept = 0;
    while let Some(lane) = pop(&mut lanes) {
        kept |= Lanes::from(keep(lane)) << lane;
    }
    kept
}
