//! From a failure to the smallest board that shows it, and the reason.

mod clues;
mod diagnose;
mod finding;
mod habit;
pub(crate) mod lab;
mod parting;
mod shrink;
mod wording;

use std::time::Duration;

use judge2048_casefile::Case;
use judge2048_engine::{Board, Direction, Moves};
use judge2048_vector::Vector;

pub use self::finding::{Clue, Diagnosis, Finding, Habit, Match, Parting, Shrinking};
use self::lab::{Lab, Observation};
use crate::{
    CaseResult, Error, Subject, Verdict, Watch, confirmed_answer, shortest_sequence,
    watch::with_limits, within,
};

/// Looking for more failures, and then shrinking, take about ten seconds at most.
const SURVEY_TIME: Duration = Duration::from_secs(3);
const SHRINKING_TIME: Duration = Duration::from_secs(7);
const DIAGNOSIS_TIME: Duration = Duration::from_secs(8);
const CHECKING_TIME: Duration = Duration::from_secs(3);
const CONFIRMING_TIME: Duration = Duration::from_secs(10);
const FAILURES_TO_GATHER: usize = 12;

/// Explains the first failure in `results`, or gives `None` if no answer case failed.
///
/// `cases` are the boards to look for more failures on. The expectations must be right.
pub fn investigate(
    subject: Subject<'_>,
    results: &[CaseResult<'_>],
    cases: &[&Case],
    watch: &dyn Watch,
) -> Result<Option<Finding>, Error> {
    let observed = |result: &CaseResult<'_>| {
        let (moves, expected) =
            result.case.answer().filter(|_| result.case.board.fits_problem())?;
        Some((
            moves,
            Observation::new(result.case.board.clone(), expected, result.attempt.failure.clone()),
        ))
    };
    let Some((moves, first)) =
        results.iter().filter_map(observed).find(|(_, seen)| seen.failure.is_some())
    else {
        return Ok(None);
    };

    let mut lab = Lab::new(subject, moves, watch);
    lab.record(
        results
            .iter()
            .filter_map(observed)
            .filter(|(its_moves, _)| *its_moves == moves)
            .map(|(_, seen)| seen),
    );
    let others =
        cases.iter().filter(|case| case.board.fits_problem()).map(|case| case.board.clone());
    explain(lab, first, others).map(Some)
}

pub(crate) fn explain(
    mut lab: Lab<'_>,
    first: Observation,
    others: impl Iterator<Item = Board> + Send,
) -> Result<Finding, Error> {
    // Shrinking a slow or greedy run would only find the edge of the limit.
    if !matches!(first.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) {
        let diagnosis =
            habit::find(&lab, &first).map_or(Diagnosis::Clues(Vec::new()), Diagnosis::Habit);
        return finding(&lab, first, Shrinking::NotTried, diagnosis);
    }

    lab.begin("running the failing board again", CHECKING_TIME);
    if let Some(answers) = lab.different_answers(&first)? {
        return finding(&lab, first, Shrinking::NotTried, Diagnosis::Unstable(answers));
    }

    // Past five moves, a large board would use up the time of every later stage.
    let is_deep = lab.moves > Moves::EASY;
    let mut others = others.filter(|board| !is_deep || board.side() <= 6);
    lab.begin("looking for more failures", SURVEY_TIME);
    while lab.failures().count() < FAILURES_TO_GATHER
        && !lab.try_boards(others.by_ref().take(16), |_| false)?.is_empty()
    {}

    lab.begin("shrinking the board", SHRINKING_TIME);
    let (smallest, shrinking) = shrink::smallest_failure(&mut lab, first)?;

    lab.begin("running the smallest board again", CHECKING_TIME);
    let diagnosis = if let Some(answers) = lab.different_answers(&smallest)? {
        Diagnosis::Unstable(answers)
    } else if let Some(habit) = habit::find(&lab, &smallest) {
        Diagnosis::Habit(habit)
    } else {
        lab.begin("comparing with known mistakes", DIAGNOSIS_TIME);
        match diagnose::name_mistake(&mut lab, &smallest)? {
            Some(found) => Diagnosis::Mistake(found),
            None => {
                lab.begin("looking for a pattern", CHECKING_TIME);
                Diagnosis::Clues(clues::gather(&mut lab, &smallest)?)
            }
        }
    };
    finding(&lab, smallest, shrinking, diagnosis)
}

fn finding(
    lab: &Lab<'_>,
    seen: Observation,
    shrinking: Shrinking,
    diagnosis: Diagnosis,
) -> Result<Finding, Error> {
    let Observation { board, expected, failure } = seen;
    // The second solver can be far too slow for a large board past ten moves.
    within(CONFIRMING_TIME, lab.watch, |watch| confirmed_answer(&board, lab.moves, watch))?;
    let solution = solution(lab, &board, expected)?;
    let failure = failure.expect("only a failure is explained");
    Ok(Finding { board, moves: lab.moves, expected, failure, solution, shrinking, diagnosis })
}

fn solution(lab: &Lab<'_>, board: &Board, tile: u64) -> Result<Vec<Direction>, Error> {
    let sequence = with_limits(lab.moves, lab.watch, |limits| {
        shortest_sequence(&Vector::new(), board, tile, limits)
    });
    sequence?.ok_or_else(|| Error::SolversDisagree(board.clone()))
}
