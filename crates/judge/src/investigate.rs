//! From a failure to the smallest board that shows it, and the reason.

mod clues;
mod diagnose;
mod finding;
mod habit;
mod inquiry;
mod lab;
mod overtime;
mod parting;
mod shrink;
#[cfg(test)]
mod tests;
mod wording;

use std::time::Duration;

use judge2048_casefile::Case;
use judge2048_engine::{Board, Direction, Moves};
use judge2048_vector::Vector;

pub use self::finding::{
    Clue, Diagnosis, Finding, Habit, Match, Overtime, Parting, Shrinking, Stage,
};
use self::inquiry::Inquiry;
pub(crate) use self::lab::Observation;
use crate::{
    CaseResult, Error, Subject, Watch, shortest_sequence,
    stopwatch::Stopwatch,
    subject::Answers,
    watch::{OrWhen, with_limits},
};

/// The deadline of an investigation. It is only a backstop: each stage counts its runs and moves.
pub const EXPLAIN_FOR: Duration = Duration::from_secs(60);
/// The most boards for any stage to take from the cases.
const MOST_OTHERS: usize = 400;

/// Explains the first failure in `results`, or gives `None` if no answer case failed.
///
/// `cases` are the boards to look for more failures on. The expectations must be right.
pub fn investigate(
    subject: Subject<'_>,
    results: &[CaseResult<'_>],
    cases: &[&Case],
    watch: &dyn Watch,
) -> Result<Option<Finding>, Error> {
    explain_results(&subject, results, cases, EXPLAIN_FOR, watch)
}

pub(crate) fn explain_results(
    subject: &dyn Answers,
    results: &[CaseResult<'_>],
    cases: &[&Case],
    time: Duration,
    watch: &dyn Watch,
) -> Result<Option<Finding>, Error> {
    let mut observed = Vec::new();
    for CaseResult { case, attempt } in results {
        if let Some((moves, tile)) = case.answer().filter(|_| case.board.fits_problem()) {
            observed.push((moves, Observation::new(case.board.clone(), tile, attempt.clone())));
        }
    }
    let Some(&(moves, _)) = observed.iter().find(|(_, seen)| seen.failure.is_some()) else {
        return Ok(None);
    };
    observed.retain(|&(its_moves, _)| its_moves == moves);
    let known = observed.into_iter().map(|(_, seen)| seen).collect();
    let others = cases.iter().map(|case| case.board.clone()).filter(Board::fits_problem);
    explain(subject, moves, known, others, time, watch)
}

/// Explains the first failure among the `known` answers, if there is one.
pub(crate) fn explain(
    subject: &dyn Answers,
    moves: Moves,
    known: Vec<Observation>,
    others: impl Iterator<Item = Board>,
    time: Duration,
    watch: &dyn Watch,
) -> Result<Option<Finding>, Error> {
    let Some(first) = known.iter().find(|seen| seen.failure.is_some()) else { return Ok(None) };
    let start = Stopwatch::start();
    let until_deadline = OrWhen(watch, || start.elapsed() >= time);
    let others: Vec<Board> = others.take(MOST_OTHERS).collect();
    let inquire = || {
        let mut lab = lab::Lab::new(subject, moves, &until_deadline);
        lab.record(&known);
        Inquiry::new(lab, watch, first.clone(), &others).conclude()
    };
    if let Some(finding) = inquire()? {
        return Ok(Some(finding));
    }
    subject.cool_down();
    inquire()
}

fn solution(seen: &Observation, moves: Moves, watch: &dyn Watch) -> Result<Vec<Direction>, Error> {
    let sequence = with_limits(moves, watch, |limits| {
        shortest_sequence(&Vector::new(), &seen.board, seen.expected, limits)
    });
    sequence?.ok_or_else(|| Error::SolversDisagree(seen.board.clone()))
}
