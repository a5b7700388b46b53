//! Checks the cases themselves, so that nobody is blamed for a faulty one.

use judge2048_casefile::{Case, Expected};
use judge2048_engine::{Exhaustive, Moves, Rule};
use judge2048_host::{ShouldStop, map_until};
use judge2048_vector::Vector;

use crate::{
    budget::Budget,
    error::{Error, FaultyCase},
    monitor::{Event, Monitor},
    oracle::right_answer,
};

/// Whose fault it is that a solver failed a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    Subject,
    Case,
    /// The tuned solver gives this other answer, and no second solver could finish.
    ProbablyCase(u64),
}

/// The answer cases of `moves` moves that Baekjoon could send, smallest first. A program that fails
/// on any other board may still be right.
pub fn cases_for_programs(cases: &[Case], moves: Moves) -> Vec<&Case> {
    let suits = |case: &&Case| case.moves() == Some(moves) && case.board.fits_problem();
    let mut cases: Vec<&Case> = cases.iter().filter(suits).collect();
    cases.sort_by_cached_key(|case| (case.board.side(), case.board.tiles().count()));
    cases
}

/// Fails with a list of the cases that expect a wrong answer.
pub fn check_cases(cases: &[&Case], monitor: Monitor<'_>) -> Result<(), Error> {
    let check = |&case: &&Case, should_stop: ShouldStop<'_>| -> Result<_, Error> {
        let monitor = Monitor { should_stop, ..monitor };
        let Some((moves, expected)) = case.answer() else { return Ok(None) };
        let right = monitor.on_case(case, |monitor| right_answer(&case.board, moves, monitor))?;
        if right == expected {
            return Ok(None);
        }
        let is_certain = blame(case, monitor)? == Blame::Case;
        Ok(Some(FaultyCase { case: case.clone(), expected, right, is_certain }))
    };
    (monitor.tell)(Event::CheckingCases);
    let checked = map_until(cases.iter(), monitor.should_stop, check, |_, _| false)?;
    let faulty: Vec<FaultyCase> = checked.into_iter().flatten().collect();
    if faulty.is_empty() { Ok(()) } else { Err(Error::FaultyCases(faulty)) }
}

/// For a case that a solver failed. That solver may be the tuned one, so that alone proves nothing.
pub fn blame(case: &Case, monitor: Monitor<'_>) -> Result<Blame, Error> {
    let board = &case.board;
    let by_soundness = |is_sound| if is_sound { Blame::Subject } else { Blame::Case };
    let (moves, expected) = match &case.expected {
        Expected::Play { sequence, after } => {
            return Ok(by_soundness(board.after_all(sequence) == *after));
        }
        &Expected::Answer { moves, tile } => (moves, tile),
    };
    let tuned = monitor.search(&Vector::new(), board, moves)?;
    if tuned.tile == expected {
        return Ok(Blame::Subject);
    }
    let is_beaten = tuned.sequence.len() <= moves.get()
        && board.after_all(&tuned.sequence).largest_tile() > expected;
    let is_impossible = expected > board.upper_bound(moves) || !expected.is_power_of_two();
    if is_beaten || (expected > 0 && is_impossible) {
        return Ok(Blame::Case);
    }
    match Budget::for_a_board().search(&Exhaustive(Rule), board, moves, monitor.should_stop) {
        Err(Error::OutOfBudget) => Ok(Blame::ProbablyCase(tuned.tile)),
        second => Ok(by_soundness(second?.tile == expected)),
    }
}
