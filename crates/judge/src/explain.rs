use judge2048_engine::{Board, Direction, Limits, Moves, Search};

use crate::Error;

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
    let Some(fewest) = first(limits.moves().from_zero(), |&moves| reaches(board, moves))? else {
        return Ok(None);
    };

    let (mut board, mut sequence) = (board.clone(), Vec::new());
    for moves_left in fewest.from_zero().rev().skip(1) {
        let Some(direction) = first(Direction::ALL, |&d| reaches(&board.after(d), moves_left))?
        else {
            return Ok(None);
        };
        board = board.after(direction);
        sequence.push(direction);
    }
    Ok((board.largest_tile() >= tile).then_some(sequence))
}

fn first<T>(
    items: impl IntoIterator<Item = T>,
    test: impl Fn(&T) -> Result<bool, Error>,
) -> Result<Option<T>, Error> {
    for item in items {
        if test(&item)? {
            return Ok(Some(item));
        }
    }
    Ok(None)
}
