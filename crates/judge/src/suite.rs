//! Runs a subject on a list of cases.

use std::{cmp::Reverse, collections::BTreeSet};

use judge2048_casefile::Case;
use judge2048_engine::Moves;

use crate::{
    Attempt, Error, Subject, Watch,
    parallel::map_until,
    subject::{Anew, Answers},
    watch::{Quiet, on_case},
};

/// The time that is shown and judged is that of these many cases, each in a new process.
const SLOWEST_CASES: usize = 2;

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
    let attempt = |&case: &&'a Case, watch: &dyn Watch| {
        // A program has its own limit.
        let watch = if subject.program().is_some() { watch } else { &on_case(case, watch) };
        Ok(CaseResult { case, attempt: subject.attempt(&case.board, &case.expected, watch)? })
    };
    let is_last =
        |result: &CaseResult<'_>| until == Until::FirstFailure && result.attempt.failure.is_some();
    let mut results = map_until(cases.iter(), watch, attempt, is_last)?;
    if new_processes_agree(subject, &mut results, watch)? {
        return Ok(results);
    }
    subject.cool_down();
    map_until(cases.iter(), &Quiet(watch), attempt, is_last)
}

/// Replaces the warm results that a report shows: the failures, and the heaviest cases.
fn new_processes_agree(
    subject: Subject<'_>,
    results: &mut [CaseResult<'_>],
    watch: &dyn Watch,
) -> Result<bool, Error> {
    let attempt = |index: usize| &results[index].attempt;
    let mut warm: Vec<usize> = (0..results.len()).filter(|&index| attempt(index).is_warm).collect();
    let mut shown: BTreeSet<usize> =
        warm.iter().copied().filter(|&index| attempt(index).failure.is_some()).collect();
    // Not every harness can tell one run's memory. Then this is the last case, the largest board.
    shown.extend(warm.iter().copied().max_by_key(|&index| attempt(index).memory));
    warm.sort_by_key(|&index| Reverse(attempt(index).time));
    shown.extend(warm.iter().take(SLOWEST_CASES));

    let again = |&index: &usize, watch: &dyn Watch| {
        let Case { board, expected, .. } = results[index].case;
        Anew(&subject).attempt(board, expected, watch)
    };
    let attempts = map_until(shown.iter(), &Quiet(watch), again, |_| false)?;
    for (index, new) in shown.into_iter().zip(attempts) {
        if new.failure != results[index].attempt.failure {
            return Ok(false);
        }
        results[index].attempt = new;
    }
    Ok(true)
}

/// The answer cases of `moves` moves that the site could send, smallest first. A program that fails
/// on any other board may still be right.
pub fn cases_for_programs(cases: &[Case], moves: Moves) -> Vec<&Case> {
    let suits = |case: &&Case| case.moves() == Some(moves) && case.board.fits_problem();
    let mut cases: Vec<&Case> = cases.iter().filter(suits).collect();
    cases.sort_by_cached_key(|case| (case.board.side(), case.board.tiles().count()));
    cases
}
