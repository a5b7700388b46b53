//! What can be said about failures that no known mistake explains.

use judge2048_engine::{Board, Direction, Exhaustive, Slide, Tile};

use super::{
    Clue,
    lab::{Lab, Observation},
};
use crate::{Error, boards::orientations, watch::watched_search};

/// Up to this side a board may simply be too small to be hard.
const SIDE_THAT_TELLS_NOTHING: usize = 5;

pub(super) fn gather(lab: &mut Lab<'_>, counterexample: &Observation) -> Result<Vec<Clue>, Error> {
    let board = &counterexample.board;
    let turned = lab.try_boards(orientations(board).into_iter(), |_| false)?;
    let halved =
        board.rebuilt(|row, column| Tile::from_exponent(board[(row, column)]?.exponent() - 1));
    let can_halve = halved.tiles().count() == board.tiles().count();
    let halved = lab.try_boards(can_halve.then_some(halved).into_iter(), |_| false)?;

    let mut clues = Vec::new();
    let all_failures = |test: fn(u64, u64) -> bool| {
        lab.failures().all(|seen| seen.answer().is_some_and(|answer| test(answer, seen.expected)))
    };
    let too_low = all_failures(|answer, expected| answer < expected);
    clues.extend(too_low.then_some(Clue::TooLow));
    clues.extend(all_failures(|answer, expected| answer > expected).then_some(Clue::TooHigh));

    let side = lab.failures().map(|seen| seen.board.side()).min().unwrap_or(0);
    if side > SIDE_THAT_TELLS_NOTHING && lab.seen.iter().any(|seen| seen.board.side() < side) {
        clues.push(Clue::FromSide(side));
    }
    if halved.first().is_some_and(|seen| seen.failure.is_none()) {
        clues.extend(lab.failures().map(|seen| seen.expected).min().map(Clue::FromValue));
    }

    let failing = turned.iter().filter(|seen| seen.failure.is_some()).count();
    if turned.len() == 8 && failing < 8 {
        clues.push(Clue::Orientations(failing));
        if too_low {
            clues.extend(needed_direction(lab)?.map(Clue::Needs));
        }
    }
    Ok(clues)
}

/// If one direction's code is broken, a board that can do without that direction still gets its answer.
fn needed_direction(lab: &Lab<'_>) -> Result<Option<Direction>, Error> {
    let mut needed = Direction::ALL.to_vec();
    let checked = lab.in_time(lab.watch, |watch| {
        for seen in lab.failures() {
            for direction in needed.clone() {
                if watched_search(&Exhaustive(Without(direction)), &seen.board, lab.moves, watch)?
                    .tile
                    == seen.expected
                {
                    needed.retain(|&other| other != direction);
                }
            }
        }
        Ok(())
    })?;
    Ok(checked.and(needed.pop()).filter(|_| needed.is_empty()))
}

struct Without(Direction);

impl Slide for Without {
    fn slide(&self, board: &Board, direction: Direction) -> Board {
        if direction == self.0 { board.clone() } else { board.after(direction) }
    }
}
