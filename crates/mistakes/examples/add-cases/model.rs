use std::fmt::Debug;

use judge2048_engine::{Board, Moves};
use judge2048_mistakes::faults::Fault;

/// A model of a faulty program.
pub(crate) trait Model: Debug + Send + Sync {
    /// What the note of a case calls it.
    fn name(&self) -> &str;

    /// Whether it misses `answer`, which must be the right one.
    fn shows_on(&self, board: &Board, moves: Moves, answer: u64) -> bool;
}

impl Model for Fault {
    fn name(&self) -> &str {
        &self.name
    }

    fn shows_on(&self, board: &Board, moves: Moves, answer: u64) -> bool {
        Fault::shows_on(self, board, moves, answer)
    }
}
