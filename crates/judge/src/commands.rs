//! One entry point for each command. Each returns an owned report, and every format reads that.

mod accepted;
mod add;
mod compare;
mod comparison;
mod copies;
mod judge;
mod lanes;
mod play;
mod solve;
mod tryout;
mod verdicts;

use std::sync::Arc;

use judge2048_casefile::Case;
use judge2048_engine::{Board, Solver};
use judge2048_runner::{Action, Program, Trouble};

pub use self::{
    add::{Added, Addition, Fate, add},
    compare::{Workload, compare},
    comparison::{Comparison, Row, Standing, Step},
    judge::{Plan, judge, stress},
    play::{Game, play},
    solve::{Solution, solve},
    tryout::{Ran, Tryout, try_board},
    verdicts::{CaseReport, Conclusion, SubjectReport, Trial, Verdicts},
};
use crate::{Error, Watch, expectation};

/// How a command ended. The numbers are the exit codes, and a larger one is worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Status {
    Success = 0,
    Failure = 1,
    Trouble = 2,
}

/// A subject that the user named.
#[non_exhaustive]
pub struct Entrant {
    pub name: String,
    /// What runs it again in the same way. The judge only passes this on.
    pub command: String,
    /// A board that it has failed before. It is tried first, for the watch alone.
    pub old_failure: Option<Board>,
    kind: Kind,
}

enum Kind {
    Solver(Arc<dyn Solver>),
    Program(Program),
    Unbuilt(Trouble),
}

impl Entrant {
    pub fn solver(name: &str, command: String, solver: Arc<dyn Solver>) -> Self {
        Self { name: name.into(), command, old_failure: None, kind: Kind::Solver(solver) }
    }

    pub fn program(name: &str, command: String, built: Result<Program, Trouble>) -> Self {
        Self {
            name: name.into(),
            command,
            old_failure: None,
            kind: built.map_or_else(Kind::Unbuilt, Kind::Program),
        }
    }

    fn is_solver(&self) -> bool {
        matches!(self.kind, Kind::Solver(_))
    }
}

/// Fails if a case expects a wrong answer.
pub fn check_cases(cases: &[&Case], watch: &dyn Watch) -> Result<(), Error> {
    expectation::check_all(cases, watch)
}

/// A program that the system will not start must not stop the others. Any other error does.
fn cannot_run(name: &str, error: Error) -> Result<Trouble, Error> {
    use judge2048_runner::Error::{CacheChanged, Io, Unfit};
    match error {
        Error::Runner(Io { cause, .. }) => {
            Ok(Trouble::Io(Action::Run { command: name.into() }, cause))
        }
        Error::Runner(Unfit { tool, complaint }) => Ok(Trouble::Unfit { tool, complaint }),
        Error::Runner(CacheChanged) => Ok(Trouble::CacheChanged),
        other => Err(other),
    }
}
