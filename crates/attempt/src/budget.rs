//! Work is counted, not timed, so that a program gets the same report on any machine.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use judge2048_engine::{Board, Limits, Moves, Outcome, Progress, Search};
use judge2048_host::ShouldStop;

use crate::error::Error;

/// A move costs its cells, and this much more for the search around it.
const COST_OF_A_STEP: u64 = 25;

/// The moves that some searches may make together. Whether they fit in it depends on their sum
/// alone, and so not on the order in which threads make them.
pub struct Budget {
    cells: u64,
    spent: AtomicU64,
}

impl Budget {
    /// Enough for every sequence of ten moves on a 20×20 board.
    pub fn for_a_board() -> Self {
        Self { cells: 600_000_000, spent: 0.into() }
    }

    /// For all the searches of one [`Stage`](crate::Stage).
    pub fn for_a_stage() -> Self {
        Self { cells: 2_000_000_000, spent: 0.into() }
    }

    pub fn is_half_spent(&self) -> bool {
        self.spent.load(Relaxed) > self.cells / 2
    }

    /// Runs a search to its end, or fails with [`Error::OutOfBudget`].
    pub fn search(
        &self,
        search: &dyn Search,
        board: &Board,
        moves: Moves,
        should_stop: ShouldStop<'_>,
    ) -> Result<Outcome, Error> {
        let cost = |moves_made: u64| moves_made * (board.side().pow(2) as u64 + COST_OF_A_STEP);
        let go_on = |so_far: Progress| {
            let is_spent = self.spent.load(Relaxed) + cost(so_far.moves_made) > self.cells;
            if is_spent || should_stop() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let outcome = search.search(board, &Limits::new(moves).with_watcher(&go_on));
        let cost = cost(outcome.moves_made);
        if self.spent.fetch_add(cost, Relaxed) + cost > self.cells {
            Err(Error::OutOfBudget)
        } else if outcome.finished {
            Ok(outcome)
        } else {
            Err(Error::Stopped)
        }
    }
}
