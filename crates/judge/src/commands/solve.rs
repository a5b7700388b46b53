use judge2048_engine::{Board, Direction, Limits, Search};

use super::Status;
use crate::shortest_sequence;

/// What `solve` found.
#[derive(Debug)]
#[non_exhaustive]
pub enum Solution {
    Answer(u64),
    Explained {
        tile: u64,
        board: Board,
        way: Vec<Direction>,
    },
    /// The search is wrong: no way that keeps the rules reaches its answer.
    NoWay {
        tile: u64,
    },
    Stopped {
        best: u64,
        bound: u64,
    },
    StoppedExplaining {
        tile: u64,
    },
}

pub fn solve(search: &dyn Search, board: Board, limits: &Limits<'_>, explain: bool) -> Solution {
    let outcome = search.search(&board, limits);
    let tile = outcome.tile;
    if !outcome.finished {
        return Solution::Stopped { best: tile, bound: board.upper_bound(limits.moves()) };
    } else if !explain {
        return Solution::Answer(tile);
    }
    match shortest_sequence(search, &board, tile, limits) {
        Ok(Some(way)) => Solution::Explained { tile, board, way },
        Ok(None) => Solution::NoWay { tile },
        Err(_) => Solution::StoppedExplaining { tile },
    }
}

impl Solution {
    pub fn status(&self) -> Status {
        match self {
            Self::Answer(_) | Self::Explained { .. } => Status::Success,
            _ => Status::Failure,
        }
    }
}
