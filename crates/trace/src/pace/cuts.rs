//! Tells which cuts a search has, from its moves on boards where only one cut can help.

use std::collections::BTreeSet;

use judge2048_engine::{Board, Moves};

use super::model::{Cut, moves_needed};

/// With only [`Cut::Unchanged`], ten moves on each board here take fewer.
const MOST_MOVES: usize = 20_000;

/// The course of a search.
pub(super) struct Trail {
    /// For each move, how many calls of a recursive search were under way.
    pub(super) depths: Vec<u8>,
    /// Otherwise it was stopped.
    pub(super) is_whole: bool,
}

impl Trail {
    /// `None` if it was stopped.
    pub(super) fn moves(&self) -> Option<usize> {
        self.is_whole.then_some(self.depths.len())
    }
}

/// `run` makes the search on a board, and stops it soon after this many moves.
pub(super) fn at_work<E>(
    limit: Moves,
    run: impl Fn(Board, usize) -> Result<Trail, E>,
) -> Result<BTreeSet<Cut>, E> {
    let ends_within = |board, most| Ok(run(board, most)?.moves().is_some_and(|made| made <= most));
    let without_memory = moves_needed(&circling(), limit, &[Cut::Unchanged].into(), MOST_MOVES);
    let (growing, twin) = (run(growing(), MOST_MOVES)?, run(twin(), MOST_MOVES)?);
    let has_bound = match (growing.moves(), twin.moves()) {
        (Some(fewer), Some(more)) => fewer < more,
        (Some(_), None) => true,
        (None, Some(_)) => false,
        (None, None) => growing.depths.iter().zip(&twin.depths).any(|(one, other)| one != other),
    };
    let found = [
        (Cut::Unchanged, ends_within(stuck(), 4)?),
        (Cut::Bound, has_bound),
        (Cut::Seen, ends_within(circling(), without_memory.unwrap_or(MOST_MOVES) / 4)?),
        (Cut::Ceiling, ends_within(topped(), 4 * limit.get())?),
    ];
    Ok(found.into_iter().filter(|&(_, is_at_work)| is_at_work).map(|(cut, _)| cut).collect())
}

fn board<const SIDE: usize>(rows: [[u64; SIDE]; SIDE]) -> Board {
    Board::from_rows(&rows).expect("a test makes each of these boards")
}

/// No move changes it.
fn stuck() -> Board {
    board([[2, 4, 2], [4, 2, 4], [2, 4, 2]])
}

/// The tiles go round the corners, and never merge.
fn circling() -> Board {
    board([[16, 0, 1024], [0, 0, 0], [1024, 0, 8]])
}

/// Its largest tile grows, but not to the ceiling. The two 2s never meet.
pub(super) fn growing() -> Board {
    board([[2, 32, 128], [128, 32, 32], [32, 128, 2]])
}

/// It moves exactly as [`growing`] does, but its largest tile stays, so a bound cuts nothing.
fn twin() -> Board {
    board([[1024, 32, 128], [128, 32, 32], [32, 128, 1024]])
}

/// Any move reaches the ceiling, and the small tiles can then make many boards.
fn topped() -> Board {
    board([[512, 512, 0, 2], [512, 0, 4, 0], [0, 8, 0, 16], [2, 0, 32, 4]])
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use judge2048_engine::Direction;

    use super::*;
    use crate::{pace::model::trail, samples::lasting};

    #[test]
    fn every_choice_of_cuts_is_told_whichever_direction_comes_first() {
        let all = [Cut::Unchanged, Cut::Bound, Cut::Seen, Cut::Ceiling];
        for (choice, turn) in (0..16).flat_map(|choice| (0..4).map(move |turn| (choice, turn))) {
            let cuts = BTreeSet::from_iter(
                (0..4).filter(|bit| choice >> bit & 1 == 1).map(|bit| all[bit]),
            );
            let mut order = Direction::ALL;
            order.rotate_left(turn);
            // A board that did not change is a board that was met before.
            let mut expected = cuts.clone();
            expected.extend(cuts.get(&Cut::Seen).map(|_| Cut::Unchanged));
            for limit in [Moves::EASY, Moves::HARD] {
                let run =
                    |board, most| Ok::<_, Infallible>(trail(&board, limit, &cuts, order, most));
                assert_eq!(at_work(limit, run), Ok(expected.clone()), "{limit} moves, {order:?}");
            }
        }
    }

    #[test]
    fn the_ceiling_does_not_end_the_runs_that_find_the_moves() {
        for board in [growing(), lasting()] {
            assert_eq!(moves_needed(&board, Moves::HARD, &[Cut::Ceiling].into(), 2000), None);
        }
    }
}
