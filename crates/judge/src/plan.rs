use std::time::Duration;

use judge2048_diagnose::EXPLAIN_FOR;
use judge2048_engine::Moves;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub moves: Moves,
    pub explain_for: Duration,
    /// Whether a program gets the rest of the cases after its first failure.
    pub goes_on: bool,
    /// Whether a program that passes the cases gets seeded boards too.
    pub tries_seeded_boards: bool,
    /// The most time for finding a fix of each wrong program. `None` if none is wanted.
    pub fix_for: Option<Duration>,
}

impl Plan {
    /// Only the cases, up to the first failure, with the usual deadline.
    pub fn new(moves: Moves) -> Self {
        Self {
            moves,
            explain_for: EXPLAIN_FOR,
            goes_on: false,
            tries_seeded_boards: false,
            fix_for: None,
        }
    }
}
