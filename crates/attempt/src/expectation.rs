//! Checks the cases themselves, so that nobody is blamed for a faulty one.

use judge2048_casefile::{Case, Expected};
use judge2048_engine::{Exhaustive, Moves, Rule};
use judge2048_host::{ShouldStop, map_until};
use judge2048_vector::Vector;

use crate::{
    attempt::{Attempt, Failure},
    budget::Budget,
    error::Error,
    monitor::{Event, Monitor},
};

/// A case that expects something wrong.
#[derive(Clone, Debug)]
pub struct FaultyCase {
    pub case: Case,
    /// How a right solver fails it.
    pub attempt: Attempt,
    /// False if only the tuned solver says so, as no second solver could finish.
    pub is_certain: bool,
}

/// The answer cases of `moves` moves that Baekjoon could send, smallest first. A program that fails
/// on any other board may still be right.
pub fn cases_for_programs(cases: &[Case], moves: Moves) -> Vec<&Case> {
    let suits = |case: &&Case| case.moves() == Some(moves) && case.board.fits_problem();
    let mut cases: Vec<&Case> = cases.iter().filter(suits).collect();
    cases.sort_by_cached_key(|case| (case.board.side(), case.board.tiles().count()));
    cases
}

/// Fails with a list of the faulty cases, if there are any.
pub fn check_cases(cases: &[&Case], monitor: Monitor<'_>) -> Result<(), Error> {
    let faulty = faulty_cases(cases, monitor)?;
    if faulty.is_empty() { Ok(()) } else { Err(Error::FaultyCases(faulty)) }
}

pub fn faulty_cases(cases: &[&Case], monitor: Monitor<'_>) -> Result<Vec<FaultyCase>, Error> {
    let check = |&case: &&Case, should_stop: ShouldStop<'_>| {
        Monitor { should_stop, ..monitor }.on_case(case, |monitor| check_case(case, monitor))
    };
    (monitor.tell)(Event::CheckingCases);
    let checked = map_until(cases.iter(), monitor.should_stop, check, |_, _| false)?;
    Ok(checked.into_iter().flatten().collect())
}

/// `None` if the case is sound. The tuned solver may be wrong too, so its word alone proves nothing.
pub fn check_case(case: &Case, monitor: Monitor<'_>) -> Result<Option<FaultyCase>, Error> {
    let board = &case.board;
    let faulty = |failure, is_certain| {
        let attempt = Attempt::of_solver(board.clone(), case.expected.clone(), Some(failure));
        FaultyCase { case: case.clone(), attempt, is_certain }
    };
    let (moves, expected) = match &case.expected {
        Expected::Play { sequence, after } => {
            let right = board.after_all(sequence);
            return Ok((right != *after).then(|| faulty(Failure::Board(right), true)));
        }
        &Expected::Answer { moves, tile } => (moves, tile),
    };
    let answer = |tile: u64| Failure::Answer(tile.to_string());

    let tuned = monitor.search(&Vector::new(), board, moves)?;
    if tuned.tile == expected {
        return Ok(None);
    }
    let is_beaten = tuned.sequence.len() <= moves.get()
        && board.after_all(&tuned.sequence).largest_tile() > expected;
    let is_impossible = expected > board.upper_bound(moves) || !expected.is_power_of_two();
    if is_beaten || (expected > 0 && is_impossible) {
        return Ok(Some(faulty(answer(tuned.tile), true)));
    }
    match Budget::for_a_board().search(&Exhaustive(Rule), board, moves, monitor.should_stop) {
        Ok(second) => Ok((second.tile != expected).then(|| faulty(answer(second.tile), true))),
        Err(Error::OutOfBudget) => Ok(Some(faulty(answer(tuned.tile), false))),
        Err(error) => Err(error),
    }
}
