//! From a failure to the smallest board that shows it, and the reason.

mod clues;
mod diagnose;
mod finding;
mod habit;
mod lab;
mod parting;
mod shrink;
#[cfg(test)]
mod tests;
mod wording;

use std::time::{Duration, Instant};

use judge2048_casefile::Case;
use judge2048_engine::{Board, Direction, Exhaustive, Moves, Rule};
use judge2048_vector::Vector;

pub use self::finding::{Clue, Diagnosis, Finding, Habit, Match, Parting, Shrinking, Stage};
use self::lab::Lab;
pub(crate) use self::lab::Observation;
use crate::{
    CaseResult, Error, Subject, Task, Verdict, Watch,
    budget::{Budget, Halt},
    shortest_sequence,
    subject::Answers,
    watch::{OrWhen, with_limits},
};

/// The deadline of an investigation. It is only a backstop: each stage counts its runs and moves.
pub const EXPLAIN_FOR: Duration = Duration::from_secs(60);

const FAILURES_TO_GATHER: usize = 12;
const SURVEY_RUNS: usize = 64;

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
    let Some(mut shown) = known.iter().find(|seen| seen.failure.is_some()).cloned() else {
        return Ok(None);
    };
    let start = Instant::now();
    let until_deadline = OrWhen(watch, || start.elapsed() >= time);
    let mut inquiry = Inquiry {
        lab: Lab::new(subject, moves, &until_deadline),
        user: watch,
        shrinking: Shrinking::NotTried,
        varying: Vec::new(),
        out_of_budget: Vec::new(),
        out_of_time: Vec::new(),
    };
    inquiry.lab.record(&known);
    let diagnosis = inquiry.diagnose(&mut shown, others)?;
    inquiry.stage(Stage::Confirm, |lab| confirm(lab, &shown))?;

    let Inquiry { shrinking, varying, out_of_budget, out_of_time, .. } = inquiry;
    let solution = solution(&shown, moves, watch)?;
    let Observation { board, expected, failure, cause } = shown;
    Ok(failure.map(|failure| Finding {
        board,
        moves,
        expected,
        failure,
        solution,
        shrinking,
        diagnosis,
        out_of_budget,
        out_of_time,
        cause,
        varying,
    }))
}

/// Goes through the stages, and keeps track of those that do not finish.
struct Inquiry<'a> {
    lab: Lab<'a>,
    /// The watch without the deadline.
    user: &'a dyn Watch,
    shrinking: Shrinking,
    varying: Vec<Option<String>>,
    out_of_budget: Vec<Stage>,
    out_of_time: Vec<Stage>,
}

impl Inquiry<'_> {
    /// `None` if the stage did not finish, which is no answer to its question.
    fn stage<T>(
        &mut self,
        stage: Stage,
        work: impl FnOnce(&mut Lab<'_>) -> Result<T, Halt>,
    ) -> Result<Option<T>, Error> {
        self.user.begin(Task::Explain(stage));
        self.lab.budget = Budget::for_a_stage();
        // Confirming a small board is over at once, so that is tried even past the deadline.
        let is_late = self.lab.watch.should_stop() && stage != Stage::Confirm;
        let result = if is_late { Err(Error::Stopped.into()) } else { work(&mut self.lab) };
        let unfinished = match result {
            Ok(result) => return Ok(Some(result)),
            Err(Halt::OutOfBudget) => &mut self.out_of_budget,
            Err(Halt::Error(Error::Stopped)) if !self.user.should_stop() => &mut self.out_of_time,
            Err(Halt::Error(error)) => return Err(error),
        };
        if !unfinished.contains(&stage) {
            unfinished.push(stage);
        }
        Ok(None)
    }

    /// Also replaces `shown` by the smallest failure found.
    fn diagnose(
        &mut self,
        shown: &mut Observation,
        others: impl Iterator<Item = Board>,
    ) -> Result<Diagnosis, Error> {
        // Shrinking a slow or greedy run would only find the edge of the limit.
        if !matches!(shown.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) {
            let habit = self.stage(Stage::Habits, |lab| habit::find(lab, shown))?.flatten();
            return Ok(habit.map_or(Diagnosis::Clues(Vec::new()), Diagnosis::Habit));
        }
        if let Some(unstable) = self.instability(shown)? {
            return Ok(unstable);
        }
        self.stage(Stage::Survey, |lab| survey(lab, others))?;
        let shrunk = self.stage(Stage::Shrink, |lab| shrink::shrink(lab, shown))?;
        self.shrinking = if shrunk.is_some() { Shrinking::Done } else { Shrinking::CutShort };

        if let Some(unstable) = self.instability(shown)? {
            return Ok(unstable);
        }
        if let Some(Some(habit)) = self.stage(Stage::Habits, |lab| habit::find(lab, shown))? {
            return Ok(Diagnosis::Habit(habit));
        }
        if let Some(Some(found)) = self.stage(Stage::Name, |lab| diagnose::name(lab, shown))? {
            return Ok(Diagnosis::Mistake(found));
        }
        let clues = self.stage(Stage::Clues, |lab| clues::gather(lab, shown))?;
        Ok(clues.map_or(Diagnosis::Unknown, Diagnosis::Clues))
    }

    fn instability(&mut self, seen: &Observation) -> Result<Option<Diagnosis>, Error> {
        let results = self.stage(Stage::Repeat, |lab| Ok(lab.repeat(seen)?))?;
        let Some(results) = results.filter(|results| results.len() > 1) else { return Ok(None) };
        let texts = results.iter().map(|result| result.as_deref().unwrap_or("a crash").into());
        let diagnosis = Diagnosis::Unstable(texts.collect());
        self.varying = results;
        Ok(Some(diagnosis))
    }
}

/// Gathers more failures, since shrinking and naming both do better with several.
fn survey(lab: &mut Lab<'_>, others: impl Iterator<Item = Board>) -> Result<(), Halt> {
    // Past five moves, a large board would use up the moves of every later stage.
    let is_affordable = |board: &Board| lab.moves <= Moves::EASY || board.side() <= 6;
    let fresh = others.filter(|board| is_affordable(board) && !lab.has_seen(board));
    for batch in fresh.take(SURVEY_RUNS).collect::<Vec<_>>().chunks(16) {
        if lab.failures().count() < FAILURES_TO_GATHER {
            lab.try_all(batch)?;
        }
    }
    Ok(())
}

fn confirm(lab: &Lab<'_>, seen: &Observation) -> Result<(), Halt> {
    let second =
        Budget::for_a_board().search(&Exhaustive(Rule), &seen.board, lab.moves, lab.watch)?;
    if second.tile != seen.expected {
        return Err(Error::SolversDisagree(seen.board.clone()).into());
    }
    Ok(())
}

fn solution(seen: &Observation, moves: Moves, watch: &dyn Watch) -> Result<Vec<Direction>, Error> {
    let sequence = with_limits(moves, watch, |limits| {
        shortest_sequence(&Vector::new(), &seen.board, seen.expected, limits)
    });
    sequence?.ok_or_else(|| Error::SolversDisagree(seen.board.clone()))
}
