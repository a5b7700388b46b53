use std::{fmt, time::Duration};

use judge2048_casefile::Expected;
use judge2048_engine::{Board, Direction};
use judge2048_runner::Crash;

/// How a subject did on one board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// `None` if it was right.
    pub failure: Option<Failure>,
    #[doc(hidden)]
    pub cause: Option<Cause>,
    /// What a program wrote to standard error, if it failed.
    #[doc(hidden)]
    pub stderr: String,
    /// A program's CPU time, or the time that a solver's call took.
    pub time: Duration,
    /// A program's peak memory in bytes, where the system tells it.
    pub memory: Option<u64>,
    /// It ran in a warm process, so its time and memory are not those of the program by itself.
    #[doc(hidden)]
    pub is_warm: bool,
}

impl Attempt {
    /// The verdict on this attempt.
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, Failure::verdict)
    }

    pub(crate) fn miss(&self, board: &Board, expected: &Expected) -> Option<Miss> {
        let (failure, cause) = (self.failure.clone()?, self.cause);
        Some(Miss {
            board: board.clone(),
            expected: expected.clone(),
            failure,
            cause,
            stderr: self.stderr.clone(),
        })
    }
}

/// A failure, with all that it takes to describe it.
#[doc(hidden)]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Miss {
    pub board: Board,
    pub expected: Expected,
    pub failure: Failure,
    pub cause: Option<Cause>,
    pub stderr: String,
}

/// The `cause` of a [`Failure::Crash`], typed.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("a panic")]
    Panic,
    #[error("{0}")]
    Process(Crash),
    #[error("{0}, after printing the right answer")]
    AfterAnswer(Crash),
}

/// The ways to fail.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Failure {
    /// The subject gave this instead of the answer. It may be any text.
    Answer(String),
    /// The answer is right, but by the rules the solver's own moves do not reach it in time.
    Sequence(Vec<Direction>),
    /// A play case ended on this board.
    Board(Board),
    /// A panic, a signal, or an exit code other than 0.
    Crash {
        /// Which of those it was.
        cause: String,
        /// The panic's message, or the end of standard error.
        message: String,
    },
    /// The program used too much CPU time.
    Time,
    /// The program slept or waited for too long.
    Waiting,
    /// The program used too much memory.
    Memory,
    /// The program printed too much.
    Flood,
}

impl Failure {
    /// The verdict that this failure gets.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Answer(_) | Self::Sequence(_) | Self::Board(_) => Verdict::WrongAnswer,
            Self::Crash { .. } => Verdict::RuntimeError,
            Self::Time | Self::Waiting => Verdict::TimeLimit,
            Self::Memory => Verdict::MemoryLimit,
            Self::Flood => Verdict::OutputLimit,
        }
    }
}

/// The verdicts of an online judge. They display as the usual codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// AC
    Accepted,
    /// WA
    WrongAnswer,
    /// TLE
    TimeLimit,
    /// MLE
    MemoryLimit,
    /// OLE
    OutputLimit,
    /// RE
    RuntimeError,
    /// CE
    CompileError,
}

impl Verdict {
    /// What the code stands for, such as "wrong answer".
    pub fn meaning(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::CompileError => ("CE", "compile error"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words().0)
    }
}
