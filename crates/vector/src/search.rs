//! What the threads of one search share, and how they start.

use std::{
    ops::ControlFlow::{self, Break, Continue},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU8, AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use fearless_simd::Simd;
use judge2048_engine::{Board, Direction, Limits, Outcome};

use crate::{path::Path, table::Table, walk::Walk};

/// A walk has up to 4 MB of its own. With the table, this many stay under 256 MB.
const MOST_THREADS: usize = 24;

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

impl Shared<'_> {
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
            (best.tile, best.sequence) = (1 << exponent, sequence);
        }
        if self.is_at_upper_bound() { Break(()) } else { Continue(()) }
    }

    fn is_at_upper_bound(&self) -> bool {
        1 << self.goal() > self.upper_bound
    }

    /// Tells the watcher how far the search is. Breaks if the search is over.
    fn report(&self, limits: &Limits<'_>) -> ControlFlow<()> {
        if self.is_at_upper_bound() || self.stopped.load(Relaxed) {
            return Break(());
        }
        let flow = limits.report(1 << (self.goal() - 1), self.moves_made.load(Relaxed));
        self.stopped.fetch_or(flow.is_break(), Relaxed);
        flow
    }
}

/// Walks on this thread. Each time the walk reports, one more thread joins in, so a search that
/// ends early never pays for starting one.
pub(crate) fn search<S: Simd>(simd: S, board: &Board, limits: &Limits<'_>) -> Outcome {
    let (start, upper_bound) = (Outcome::at_start(board), board.upper_bound(limits.moves()));
    if start.tile >= upper_bound {
        return start;
    }
    let moves = limits.moves().get() as u8;
    let sharing_depth = (moves / 2).min(7);
    let shared = Shared {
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
    };
    thread::scope(|scope| {
        let mut threads = 1;
        Walk::run(simd, &shared, 0, &mut || {
            shared.report(limits)?;
            if threads < limits.threads().get().min(MOST_THREADS) {
                threads += 1;
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || {
                    // Above `sharing_depth`, the table would turn this thread away at once.
                    Walk::run(simd, &shared, sharing_depth, &mut || shared.report(limits));
                });
            }
            Continue(())
        });
    });

    let mut best = shared.best.into_inner().unwrap_or_else(PoisonError::into_inner);
    best.finished = best.tile == upper_bound || !shared.stopped.into_inner();
    best.moves_made = shared.moves_made.into_inner();
    best
}
