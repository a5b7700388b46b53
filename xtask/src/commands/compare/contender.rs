//! The subjects of a comparison, and the two things done with them: checking and timing.

use std::{path::PathBuf, time::Duration};

use judge2048_casefile::Case;
use judge2048_engine::Moves;
use judge2048_judge::{
    Error, Failure, Subject, Timing, Until, Watch, judge, time_in_turns, within,
};
use judge2048_runner::Program;

use crate::{
    comparison::{Problem, Step},
    solvers::Named,
};

const SOLVER_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub(super) enum Contender {
    Solver(Named),
    /// A solver that runs as `solve`, from this executable, to be on equal terms with programs.
    SolverProcess(Named, PathBuf),
    Program(Program),
}

impl Contender {
    /// How it fails the cases, if it does.
    pub(super) fn check(
        &self,
        cases: &[&Case],
        watch: &dyn Watch,
    ) -> Result<Option<Problem>, Error> {
        // A program has its own limit for each case.
        let patience =
            if matches!(self, Self::Program(_)) { Duration::MAX } else { SOLVER_PATIENCE };
        let Some(mut results) = within(patience, watch, |watch| {
            judge(self.subject(), cases, Until::FirstFailure, watch)
        })?
        else {
            return Ok(Some(Problem::TooSlowToCheck));
        };
        Ok(results.pop().and_then(|result| match result.attempt.failure? {
            Failure::Time | Failure::Waiting => Some(Problem::TooSlowToCheck),
            failure => Some(Problem::Failed(
                result.case.board.clone(),
                result.case.expected.clone(),
                failure,
            )),
        }))
    }

    pub(super) fn without_process(&self) -> Self {
        match self {
            Self::SolverProcess(named, _) => Self::Solver(named.clone()),
            other => other.clone(),
        }
    }

    fn for_moves(&self, moves: Moves) -> Self {
        match self {
            Self::SolverProcess(named, executable) => {
                let arguments = [
                    "solve",
                    "--solver",
                    &named.name,
                    "--threads",
                    "1",
                    "--moves",
                    &moves.to_string(),
                ];
                Self::Program(Program::from_words(executable, arguments))
            }
            other => other.clone(),
        }
    }

    fn subject(&self) -> Subject<'_> {
        match self {
            Self::Solver(named) | Self::SolverProcess(named, _) => Subject::Solver(&*named.solver),
            Self::Program(program) => Subject::Program(program),
        }
    }
}

/// For each contender, a timing for each step; none for a missing contender. The steps grow, so one
/// that was too slow or wrong keeps that result from then on.
pub(super) fn time_steps(
    contenders: &[Option<Contender>],
    steps: &[Step],
    watch: &dyn Watch,
) -> Result<Vec<Vec<Timing>>, Error> {
    let mut all: Vec<Vec<Timing>> = vec![Vec::new(); contenders.len()];
    for step in steps {
        let (mut runners, mut their_timings) = (Vec::new(), Vec::new());
        for (contender, timings) in contenders.iter().zip(&mut all) {
            match (contender, timings.last()) {
                (None, _) => {}
                (Some(contender), None | Some(Timing::Timed(_))) => {
                    runners.push(contender.for_moves(step.moves));
                    their_timings.push(timings);
                }
                (Some(_), Some(ended)) => timings.push(ended.clone()),
            }
        }
        if !runners.is_empty() {
            let subjects: Vec<Subject<'_>> = runners.iter().map(Contender::subject).collect();
            for (timings, timing) in their_timings.into_iter().zip(time_in_turns(
                &subjects,
                &step.boards,
                step.moves,
                watch,
            )?) {
                timings.push(timing);
            }
        }
        watch.step();
    }
    Ok(all)
}
