//! Runs a subject on a list of cases.

use judge2048_casefile::Case;
use judge2048_engine::{Board, Moves};
use judge2048_vector::Vector;

use crate::{Attempt, Error, Subject, Watch, parallel::map_until, watch::watched_search};

/// How a subject did on one case.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CaseResult<'a> {
    /// The case.
    pub case: &'a Case,
    /// What happened.
    pub attempt: Attempt,
}

/// How long to go on judging.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// Stop at the first case that fails.
    FirstFailure,
    /// Judge every case.
    End,
}

/// Judges the cases on rayon's threads. The results are in the order of `cases`.
pub fn judge<'a>(
    subject: Subject<'_>,
    cases: &[&'a Case],
    until: Until,
    watch: &dyn Watch,
) -> Result<Vec<CaseResult<'a>>, Error> {
    map_until(
        cases.iter(),
        watch,
        |case, watch| {
            Ok(CaseResult { case, attempt: subject.attempt(&case.board, &case.expected, watch)? })
        },
        |result| until == Until::FirstFailure && result.attempt.failure.is_some(),
    )
}

/// The answer by the tuned solver, to check a case's expectation with.
pub fn right_answer(board: &Board, moves: Moves, watch: &dyn Watch) -> Result<u64, Error> {
    Ok(watched_search(&Vector::new(), board, moves, watch)?.tile)
}
