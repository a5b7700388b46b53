//! Where right answers come from.

use judge2048_engine::{Board, Direction, Exhaustive, Limits, Moves, Rule, Search, Slide};
use judge2048_vector::Vector;

use crate::{error::Error, monitor::Monitor};

/// The answer by the tuned solver.
pub fn right_answer(board: &Board, moves: Moves, monitor: Monitor<'_>) -> Result<u64, Error> {
    Ok(monitor.search(&Vector::new(), board, moves)?.tile)
}

/// The answer that two solvers agree on. They share no sliding or searching code.
pub fn confirmed_answer(board: &Board, moves: Moves, monitor: Monitor<'_>) -> Result<u64, Error> {
    let tile = right_answer(board, moves, monitor)?;
    let agreed = monitor.search(&Exhaustive(Rule), board, moves)?.tile == tile;
    if agreed { Ok(tile) } else { Err(Error::SolversDisagree(board.clone())) }
}

/// The board after `sequence`, on which two slides agree.
pub fn confirmed_play(board: &Board, sequence: &[Direction]) -> Result<Board, Error> {
    let mut after = board.clone();
    for &direction in sequence {
        after = Vector::new().slide(&after, direction);
    }
    let agreed = after == board.after_all(sequence);
    if agreed { Ok(after) } else { Err(Error::SolversDisagree(board.clone())) }
}

/// The fewest moves that reach `tile`, and of those the first in the order left, right, up, down.
///
/// The sequence is the same for every right search and any number of threads. The moves are made by
/// the engine's rule; `search` only tells whether the tile is still in reach. So `None` means that
/// the search is wrong, or that the tile is out of reach.
pub fn shortest_sequence(
    search: &dyn Search,
    board: &Board,
    tile: u64,
    limits: &Limits<'_>,
) -> Result<Option<Vec<Direction>>, Error> {
    let reaches = |board: &Board, moves: Moves| {
        let outcome = search.search(board, &limits.with_moves(moves));
        if outcome.finished { Ok(outcome.tile >= tile) } else { Err(Error::Stopped) }
    };
    let Some(fewest) = first(limits.moves().from_zero(), |moves| reaches(board, moves))? else {
        return Ok(None);
    };

    let mut board = board.clone();
    let mut sequence = Vec::new();
    for moves_left in fewest.from_zero().rev().skip(1) {
        let still_reaches = |direction| reaches(&board.after(direction), moves_left);
        let Some(direction) = first(Direction::ALL, still_reaches)? else { return Ok(None) };
        board = board.after(direction);
        sequence.push(direction);
    }
    Ok((board.largest_tile() >= tile).then_some(sequence))
}

/// `Iterator::find`, for a test that can be stopped.
fn first<T: Copy>(
    items: impl IntoIterator<Item = T>,
    test: impl Fn(T) -> Result<bool, Error>,
) -> Result<Option<T>, Error> {
    for item in items {
        if test(item)? {
            return Ok(Some(item));
        }
    }
    Ok(None)
}
