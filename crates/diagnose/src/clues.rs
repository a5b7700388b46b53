//! What can be said about failures that no known mistake explains.

use judge2048_attempt::{Attempt, Error};
use judge2048_boards::{board_of, exponent_at};
use judge2048_engine::{Board, Direction, Exhaustive, Slide};

use crate::{
    finding::Clue,
    lab::Lab,
    output::{answer, has_wrong_number},
};

/// Up to this side a board may simply be too small to be hard.
const LONGEST_EASY_SIDE: usize = 5;

pub(crate) fn gather(lab: &mut Lab<'_>, counterexample: &Attempt) -> Result<Vec<Clue>, Error> {
    let needs_its_values = passes_when_halved(lab, &counterexample.board)?;
    let failing_orientations = failing_orientations(lab, &counterexample.board)?;

    let mut clues = Vec::new();
    if has_wrong_number(counterexample) {
        match (lab.failures().any(is_too_high), lab.failures().any(is_too_low)) {
            (true, true) => clues.push(Clue::HighAndLow),
            (true, false) => clues.push(Clue::TooHigh),
            (false, true) => clues.push(Clue::TooLow),
            (false, false) => {}
        }
    }
    let side = lab.failures().map(|failed| failed.board.side()).min().unwrap_or(0);
    if side > LONGEST_EASY_SIDE && lab.seen.iter().any(|seen| seen.board.side() < side) {
        clues.push(Clue::FromSide(side));
    }
    if needs_its_values {
        clues.extend(lab.failures().map(Attempt::right_answer).min().map(Clue::FromValue));
    }
    // A fault in the search or the answer spares some orientations too, so this alone tells nothing.
    if let Some(count) = failing_orientations
        && let Some(direction) = needed_direction(lab)?
    {
        clues.extend([Clue::Orientations(count), Clue::Needs(direction)]);
    }
    Ok(clues)
}

fn is_too_high(attempt: &Attempt) -> bool {
    answer(attempt).is_some_and(|answer| answer > attempt.right_answer())
}

fn is_too_low(attempt: &Attempt) -> bool {
    answer(attempt).is_some_and(|answer| answer < attempt.right_answer())
}

fn passes_when_halved(lab: &mut Lab<'_>, board: &Board) -> Result<bool, Error> {
    let halved =
        board_of(board.side(), |row, column| exponent_at(board, row, column).saturating_sub(1));
    let keeps_every_tile = halved.tiles().count() == board.tiles().count();
    Ok(keeps_every_tile && !lab.try_all(&[halved])?[0].failed())
}

/// In how many orientations a failing board fails, if it passes in some.
///
/// An answer that is too high may use a broken direction in every orientation, so a few boards with
/// a low answer are tried as well.
fn failing_orientations(lab: &mut Lab<'_>, counterexample: &Board) -> Result<Option<usize>, Error> {
    let mut boards = vec![counterexample.clone()];
    let low = lab.failures().filter(|failed| is_too_low(failed));
    boards.extend(low.take(2).map(|failed| failed.board.clone()));
    for board in boards {
        let attempts = lab.try_all(&board.orientations())?;
        let failing = attempts.iter().filter(|attempt| attempt.failed()).count();
        if failing < attempts.len() {
            return Ok(Some(failing));
        }
    }
    Ok(None)
}

/// If one direction's code is broken, a board that can do without that direction is never too low.
fn needed_direction(lab: &Lab<'_>) -> Result<Option<Direction>, Error> {
    let mut needed = Vec::new();
    for direction in Direction::ALL {
        if every_low_board_needs(lab, direction)? {
            needed.push(direction);
        }
    }
    Ok(if let [only] = needed[..] { Some(only) } else { None })
}

fn every_low_board_needs(lab: &Lab<'_>, direction: Direction) -> Result<bool, Error> {
    for low in lab.failures().filter(|failed| is_too_low(failed)) {
        if lab.search(&Exhaustive(Without(direction)), &low.board)?.tile == low.right_answer() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The rules, with one direction that changes nothing.
struct Without(Direction);

impl Slide for Without {
    fn slide(&self, board: &Board, direction: Direction) -> Board {
        if direction == self.0 { board.clone() } else { board.after(direction) }
    }
}
