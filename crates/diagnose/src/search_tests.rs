//! Chooses a few boards that test a program's search and its answer.

use judge2048_attempt::{Error, Monitor, right_answer};
use judge2048_engine::{Board, Moves, Search};
use judge2048_mistakes::{Area, Mistake};

/// Besides those that catch a known mistake, so many of the fullest boards are taken. There the
/// largest tile can end up anywhere, which tests how the answer is read off.
const FULLEST: usize = 18;
const LONGEST_SIDE: usize = 5;
const BOARDS_PER_MISTAKE: usize = 2;

/// Each with its answer. They are small, since a watched program is slow.
pub(crate) fn chosen_from(
    boards: &[Board],
    moves: Moves,
    monitor: Monitor<'_>,
) -> Result<Vec<(Board, u64)>, Error> {
    // A deeper search needs cuts, and boards this small would not show an unsound one.
    if moves > Moves::EASY {
        return Ok(Vec::new());
    }
    let mut small = Vec::new();
    for board in boards.iter().filter(|board| board.side() <= LONGEST_SIDE) {
        small.push((board.clone(), right_answer(board, moves, monitor)?));
    }
    small.sort_by_key(|(board, _)| board.tiles().count());
    let mut chosen = Vec::from_iter((0..small.len()).rev().take(FULLEST));
    // The other problem's depth would take long, and one move more or less shows the same.
    let is_in_search = |mistake: &&Mistake| {
        !matches!(mistake.area, Area::Move | Area::LaterMove) && mistake.id != "other-depth"
    };
    for mistake in Mistake::all().iter().filter(is_in_search) {
        let catches = |&index: &usize| {
            let (board, answer) = &small[index];
            monitor.with_limits(moves, |limits| mistake.typical().search(board, limits).tile)
                != *answer
        };
        chosen.extend((0..small.len()).filter(catches).take(BOARDS_PER_MISTAKE));
    }
    chosen.sort_unstable();
    chosen.dedup();
    Ok(chosen.into_iter().map(|index| small[index].clone()).collect())
}
