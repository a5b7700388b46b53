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
    let halved =
        board.rebuilt(|row, column| Tile::from_exponent(board[(row, column)]?.exponent() - 1));
    let can_halve = halved.tiles().count() == board.tiles().count();
    let halved = lab.try_boards(can_halve.then_some(halved).into_iter(), |_| false)?;
    let lopsided = failing_orientations(lab, board)?;

    let mut clues = Vec::new();
    let too_high = lab.failures().any(|seen| seen.answer() > Some(seen.expected));
    clues.extend(match (too_high, lab.failures().any(is_too_low)) {
        _ if !counterexample.has_wrong_number() => None,
        (true, true) => Some(Clue::HighAndLow),
        (true, false) => Some(Clue::TooHigh),
        (false, true) => Some(Clue::TooLow),
        (false, false) => None,
    });

    let side = lab.failures().map(|seen| seen.board.side()).min().unwrap_or(0);
    if side > SIDE_THAT_TELLS_NOTHING && lab.seen.iter().any(|seen| seen.board.side() < side) {
        clues.push(Clue::FromSide(side));
    }
    if halved.first().is_some_and(|seen| seen.failure.is_none()) {
        clues.extend(lab.failures().map(|seen| seen.expected).min().map(Clue::FromValue));
    }
    if let Some(count) = lopsided {
        clues.push(Clue::Orientations(count));
        clues.extend(needed_direction(lab)?.map(Clue::Needs));
    }
    Ok(clues)
}

fn is_too_low(seen: &Observation) -> bool {
    seen.answer().is_some_and(|answer| answer < seen.expected)
}

/// In how many orientations a failing board fails, if it passes in some.
///
/// An answer that is too high may use a broken direction in every orientation, so a few boards with
/// a low answer are tried as well.
fn failing_orientations(lab: &mut Lab<'_>, counterexample: &Board) -> Result<Option<usize>, Error> {
    let low = lab.failures().filter(|seen| is_too_low(seen)).map(|seen| &seen.board).take(2);
    for board in [counterexample].into_iter().chain(low).cloned().collect::<Vec<_>>() {
        let turned = lab.try_boards(orientations(&board).into_iter(), |_| false)?;
        let failing = turned.iter().filter(|seen| seen.failure.is_some()).count();
        if turned.len() == 8 && failing < 8 {
            return Ok(Some(failing));
        }
    }
    Ok(None)
}

/// If one direction's code is broken, a board that can do without that direction is never too low.
fn needed_direction(lab: &Lab<'_>) -> Result<Option<Direction>, Error> {
    let mut needed = Direction::ALL.to_vec();
    let checked = lab.in_time(lab.watch, |watch| {
        for seen in lab.failures().filter(|seen| is_too_low(seen)) {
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
