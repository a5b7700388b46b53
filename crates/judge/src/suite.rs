//! Runs a subject on a list of cases.

use judge2048_casefile::Case;
use judge2048_engine::Moves;

use crate::{Attempt, Error, Subject, Watch, parallel::map_until, subject::Answers};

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
#[non_exhaustive]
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

/// The answer cases of `moves` moves that the site could send, smallest first. A program that fails
/// on any other board may still be right.
pub fn cases_for_programs(cases: &[Case], moves: Moves) -> Vec<&Case> {
    let suits = |case: &&Case| case.moves() == Some(moves) && case.board.fits_problem();
    let mut cases: Vec<&Case> = cases.iter().filter(suits).collect();
    cases.sort_by_cached_key(|case| (case.board.side(), case.board.tiles().count()));
    cases
}
