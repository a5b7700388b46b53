//! Where right answers come from.

use judge2048_engine::{Board, Direction, Exhaustive, Moves, Rule, Slide};
use judge2048_vector::Vector;

use crate::{Error, Watch, watch::watched_search};

/// The answer by the tuned solver.
pub fn right_answer(board: &Board, moves: Moves, watch: &dyn Watch) -> Result<u64, Error> {
    Ok(watched_search(&Vector::new(), board, moves, watch)?.tile)
}

/// The answer that two solvers agree on. They share no sliding or searching code.
pub fn confirmed_answer(board: &Board, moves: Moves, watch: &dyn Watch) -> Result<u64, Error> {
    let tile = right_answer(board, moves, watch)?;
    let agreed = watched_search(&Exhaustive(Rule), board, moves, watch)?.tile == tile;
    if agreed { Ok(tile) } else { Err(Error::SolversDisagree(board.clone())) }
}

/// The board after `sequence`, on which two slides agree.
pub fn confirmed_play(board: &Board, sequence: &[Direction]) -> Result<Board, Error> {
    let after = sequence
        .iter()
        .fold(board.clone(), |board, &direction| Vector::new().slide(&board, direction));
    if after == board.after_all(sequence) {
        Ok(after)
    } else {
        Err(Error::SolversDisagree(board.clone()))
    }
}

/// The number of moves nearest to `near` for which `tile` is the answer, looking up to five moves
/// further, or to ten.
pub fn moves_that_give(
    board: &Board,
    tile: u64,
    near: Moves,
    watch: &dyn Watch,
) -> Result<Option<Moves>, Error> {
    let mut found = None;
    for moves in Moves::MAX.from_zero().take_while(|moves| moves.get() <= near.get().max(5) + 5) {
        match right_answer(board, moves, watch)? {
            answer if answer == tile && moves > near => return Ok(Some(moves)),
            answer if answer == tile => found = Some(moves),
            answer if answer > tile => break,
            _ => {}
        }
    }
    Ok(found)
}
