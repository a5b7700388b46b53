//! What can be said about failures that no known mistake explains.

use judge2048_engine::{Board, Direction, Exhaustive, Slide, Tile};

use super::{
    Clue,
    lab::{Lab, Observation},
};
use crate::budget::Halt;

/// Up to this side a board may simply be too small to be hard.
const SIDE_THAT_TELLS_NOTHING: usize = 5;

pub(super) fn gather(lab: &mut Lab<'_>, counterexample: &Observation) -> Result<Vec<Clue>, Halt> {
    let board = &counterexample.board;
    let needs_its_values = passes_when_halved(lab, board)?;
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
    if needs_its_values {
        clues.extend(lab.failures().map(|seen| seen.expected).min().map(Clue::FromValue));
    }
    // A fault in the search or the answer is lopsided too, so this tells nothing by itself.
    if let Some(count) = lopsided
        && let Some(direction) = needed_direction(lab)?
    {
        clues.extend([Clue::Orientations(count), Clue::Needs(direction)]);
    }
    Ok(clues)
}

fn passes_when_halved(lab: &mut Lab<'_>, board: &Board) -> Result<bool, Halt> {
    let halved =
        board.rebuilt(|row, column| Tile::from_exponent(board[(row, column)]?.exponent() - 1));
    let keeps_every_tile = halved.tiles().count() == board.tiles().count();
    Ok(keeps_every_tile && lab.try_all([halved])?[0].failure.is_none())
}

fn is_too_low(seen: &Observation) -> bool {
    seen.answer().is_some_and(|answer| answer < seen.expected)
}

/// In how many orientations a failing board fails, if it passes in some.
///
/// An answer that is too high may use a broken direction in every orientation, so a few boards with
/// a low answer are tried as well.
fn failing_orientations(lab: &mut Lab<'_>, counterexample: &Board) -> Result<Option<usize>, Halt> {
    let low = lab.failures().filter(|seen| is_too_low(seen)).map(|seen| &seen.board).take(2);
    for board in [counterexample].into_iter().chain(low).cloned().collect::<Vec<_>>() {
        let turned = lab.try_all(board.orientations())?;
        let failing = turned.iter().filter(|seen| seen.failure.is_some()).count();
        if failing < turned.len() {
            return Ok(Some(failing));
        }
    }
    Ok(None)
}

/// If one direction's code is broken, a board that can do without that direction is never too low.
fn needed_direction(lab: &Lab<'_>) -> Result<Option<Direction>, Halt> {
    let mut needed = Vec::new();
    'directions: for direction in Direction::ALL {
        for seen in lab.failures().filter(|seen| is_too_low(seen)) {
            let without = Exhaustive(Without(direction));
            if lab.budget.search(&without, &seen.board, lab.moves, lab.watch)?.tile == seen.expected
            {
                continue 'directions;
            }
        }
        needed.push(direction);
    }
    Ok(if let [only] = needed[..] { Some(only) } else { None })
}

struct Without(Direction);

impl Slide for Without {
    fn slide(&self, board: &Board, direction: Direction) -> Board {
        if direction == self.0 { board.clone() } else { board.after(direction) }
    }
}
