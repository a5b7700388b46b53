//! Checks the cases themselves, so that nobody is blamed for a faulty one.

use judge2048_casefile::{Case, Expected};
use judge2048_engine::{Exhaustive, Rule};
use judge2048_vector::Vector;

use crate::{
    Error, Task, Watch,
    budget::{Budget, Halt},
    parallel::map_until,
    right_answer,
    watch::{on_case, watched_search},
};

/// An answer case that the tuned solver contradicts.
#[doc(hidden)]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FaultyCase {
    pub case: Case,
    pub expected: u64,
    pub right: u64,
    /// More than the tuned solver alone says so.
    pub is_certain: bool,
}

/// Whose fault it is that a solver failed a case.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blame {
    Subject,
    Case,
    /// The tuned solver gives this other answer, and no second solver could finish.
    ProbablyCase(u64),
}

/// Fails with a list of the cases that expect a wrong answer.
pub(crate) fn check_all(cases: &[&Case], watch: &dyn Watch) -> Result<(), Error> {
    let check = |&case: &&Case, watch: &dyn Watch| {
        let Some((moves, expected)) = case.answer() else { return Ok(None) };
        let right = right_answer(&case.board, moves, &on_case(case, watch))?;
        if right == expected {
            return Ok(None);
        }
        let is_certain = blame(case, watch)? == Blame::Case;
        Ok::<_, Error>(Some(FaultyCase { case: case.clone(), expected, right, is_certain }))
    };
    watch.begin(Task::CheckCases);
    let checked = map_until(cases.iter(), watch, check, |_| false)?;
    let faulty: Vec<FaultyCase> = checked.into_iter().flatten().collect();
    if faulty.is_empty() { Ok(()) } else { Err(Error::FaultyCases(faulty)) }
}

/// The solver under test has no say. It may even be the tuned one, so that alone proves nothing.
pub(crate) fn blame(case: &Case, watch: &dyn Watch) -> Result<Blame, Error> {
    let board = &case.board;
    let by = |is_sound| if is_sound { Blame::Subject } else { Blame::Case };
    let (moves, expected) = match &case.expected {
        Expected::Play { sequence, after } => return Ok(by(board.after_all(sequence) == *after)),
        &Expected::Answer { moves, tile } => (moves, tile),
    };
    let tuned = watched_search(&Vector::new(), board, moves, watch)?;
    if tuned.tile == expected {
        return Ok(Blame::Subject);
    }
    let is_beaten = tuned.sequence.len() <= moves.get()
        && board.after_all(&tuned.sequence).largest_tile() > expected;
    let is_impossible = expected > board.upper_bound(moves) || !expected.is_power_of_two();
    if is_beaten || (expected > 0 && is_impossible) {
        return Ok(Blame::Case);
    }
    match Budget::for_a_board().search(&Exhaustive(Rule), board, moves, watch) {
        Ok(second) => Ok(by(second.tile == expected)),
        Err(Halt::OutOfBudget) => Ok(Blame::ProbablyCase(tuned.tile)),
        Err(Halt::Error(error)) => Err(error),
    }
}
