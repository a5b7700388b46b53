//! What the threads of one search share.

use std::{
    ops::ControlFlow::{self, Break, Continue},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU8, AtomicU64, Ordering::Relaxed},
    },
};

use judge2048_engine::{Board, Direction, Limits, Outcome};

use crate::{path::Path, table::Table};

pub(crate) struct Shared<'a> {
    pub(crate) board: &'a Board,
    pub(crate) moves: u8,
    pub(crate) table: Table,
    /// Threads share out the boards at this depth. Above it, every thread makes the same moves.
    pub(crate) sharing_depth: u8,
    /// For each path to `sharing_depth`, whether a thread has taken it.
    taken: Vec<AtomicBool>,
    moves_made: AtomicU64,
    /// The exponent of the next larger tile. It only rises, so a cut that was right stays right.
    goal: AtomicU8,
    best: Mutex<Outcome>,
    upper_bound: u64,
    stopped: AtomicBool,
}

impl<'a> Shared<'a> {
    pub(crate) fn new(
        board: &'a Board,
        limits: &Limits<'_>,
        start: Outcome,
        upper_bound: u64,
    ) -> Self {
        let moves = limits.moves().get() as u8;
        let sharing_depth = (moves / 2).min(7);
        Self {
            board,
            moves,
            table: Table::new(moves),
            sharing_depth,
            taken: bytemuck::zeroed_vec(1 << (2 * sharing_depth)),
            moves_made: AtomicU64::new(0),
            goal: AtomicU8::new(start.tile.ilog2() as u8 + 1),
            best: Mutex::new(start),
            upper_bound,
            stopped: AtomicBool::new(false),
        }
    }

    pub(crate) fn goal(&self) -> u8 {
        self.goal.load(Relaxed)
    }

    /// Takes a path to `sharing_depth`. False if another thread was first.
    pub(crate) fn take(&self, path: Path) -> bool {
        !self.taken[path.number()].swap(true, Relaxed)
    }

    pub(crate) fn count_moves(&self, moves: u64) {
        self.moves_made.fetch_add(moves, Relaxed);
    }

    /// Records a way to the tile 2^`exponent`. Breaks if no tile can be larger.
    pub(crate) fn reached(&self, exponent: u8, sequence: Vec<Direction>) -> ControlFlow<()> {
        let mut best = self.best.lock().unwrap_or_else(PoisonError::into_inner);
        if exponent >= self.goal.fetch_max(exponent + 1, Relaxed) {
            best.tile = 1 << exponent;
            best.sequence = sequence;
        }
        if self.is_at_upper_bound() { Break(()) } else { Continue(()) }
    }

    fn is_at_upper_bound(&self) -> bool {
        1 << self.goal() > self.upper_bound
    }

    /// Tells the watcher how far the search is. Breaks if the search is over.
    pub(crate) fn report(&self, limits: &Limits<'_>) -> ControlFlow<()> {
        if self.is_at_upper_bound() || self.stopped.load(Relaxed) {
            return Break(());
        }
        let flow = limits.report(1 << (self.goal() - 1), self.moves_made.load(Relaxed));
        self.stopped.fetch_or(flow.is_break(), Relaxed);
        flow
    }

    pub(crate) fn into_outcome(self) -> Outcome {
        let mut best = self.best.into_inner().unwrap_or_else(PoisonError::into_inner);
        best.finished = best.tile == self.upper_bound || !self.stopped.into_inner();
        best.moves_made = self.moves_made.into_inner();
        best
    }
}
