//! Work is counted, not timed, so that a program gets the same report on any machine.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use judge2048_engine::{Board, Limits, Moves, Outcome, Progress, Search};

use crate::{Error, Watch};

/// A move costs its cells, and this much more for the search around it.
const COST_OF_A_STEP: u64 = 25;

/// Why a stage did not reach its end.
pub(crate) enum Halt {
    OutOfBudget,
    Error(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// The moves that some searches may make together. Whether they fit in it depends on their sum
/// alone, and so not on the order in which threads make them.
pub(crate) struct Budget {
    cells: u64,
    spent: AtomicU64,
}

impl Budget {
    /// Enough for every sequence of ten moves on a 20×20 board.
    pub(crate) fn for_a_board() -> Self {
        Self { cells: 600_000_000, spent: 0.into() }
    }

    pub(crate) fn for_a_stage() -> Self {
        Self { cells: 2_000_000_000, spent: 0.into() }
    }

    pub(crate) fn is_half_spent(&self) -> bool {
        self.spent.load(Relaxed) > self.cells / 2
    }

    pub(crate) fn search(
        &self,
        search: &dyn Search,
        board: &Board,
        moves: Moves,
        watch: &dyn Watch,
    ) -> Result<Outcome, Halt> {
        let cost = |moves_made: u64| moves_made * (board.side().pow(2) as u64 + COST_OF_A_STEP);
        let watcher = |so_far: Progress| {
            let is_spent = self.spent.load(Relaxed) + cost(so_far.moves_made) > self.cells;
            if is_spent || watch.should_stop() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let outcome = search.search(board, &Limits::new(moves).with_watcher(&watcher));
        let cost = cost(outcome.moves_made);
        if self.spent.fetch_add(cost, Relaxed) + cost > self.cells {
            Err(Halt::OutOfBudget)
        } else if outcome.finished {
            Ok(outcome)
        } else {
            Err(Error::Stopped.into())
        }
    }
}
