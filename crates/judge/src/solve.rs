//! `solve`: the answer for one board.

use judge2048_attempt::shortest_sequence;
use judge2048_engine::{Board, Direction, Limits, Search};

#[derive(Debug)]
pub enum Solution {
    Answer(u64),
    /// The answer, and a shortest way to it from this board.
    Explained(u64, Board, Vec<Direction>),
    /// The search is wrong: no way that keeps the rules reaches its answer.
    NoWay(u64),
    /// The answer is known, but the search for a way to it was stopped.
    StoppedExplaining(u64),
    /// The search was stopped.
    Stopped {
        /// The largest tile found so far.
        best: u64,
        /// No larger one can be made.
        bound: u64,
    },
}

/// Searches the board and, to `explain` the answer, looks for a way to it.
pub fn solve(search: &dyn Search, board: Board, limits: &Limits<'_>, explain: bool) -> Solution {
    let outcome = search.search(&board, limits);
    let tile = outcome.tile;
    if !outcome.finished {
        return Solution::Stopped { best: tile, bound: board.upper_bound(limits.moves()) };
    }
    if !explain {
        return Solution::Answer(tile);
    }
    match shortest_sequence(search, &board, tile, limits) {
        Ok(Some(way)) => Solution::Explained(tile, board, way),
        Ok(None) => Solution::NoWay(tile),
        Err(_) => Solution::StoppedExplaining(tile),
    }
}
