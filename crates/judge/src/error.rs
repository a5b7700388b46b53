use judge2048_casefile::Fault;
use judge2048_engine::Board;

use crate::FaultyCase;

/// Why the judge could not finish. This is never a verdict on a subject.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The [`Watch`](crate::Watch) asked to stop.
    #[error("stopped before the end")]
    Stopped,
    /// A program could not be started.
    #[error(transparent)]
    Runner(judge2048_runner::Error),
    /// A program was given a play case.
    #[error("a program prints one number, so it cannot take a play case")]
    PlayCaseForProgram,
    /// The two solvers that check each other gave different answers for this board.
    #[error(
        "two solvers disagree on this board, which is a bug in judge2048; please report it:\n{0}"
    )]
    SolversDisagree(Board),
    #[doc(hidden)]
    #[error("some cases expect a wrong answer")]
    FaultyCases(Vec<FaultyCase>),
    #[doc(hidden)]
    #[error("some files cannot be written")]
    NotWritten(Vec<Fault>),
}

impl From<judge2048_runner::Error> for Error {
    fn from(error: judge2048_runner::Error) -> Self {
        match error {
            judge2048_runner::Error::Stopped => Self::Stopped,
            other => Self::Runner(other),
        }
    }
}
