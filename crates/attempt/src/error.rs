use judge2048_engine::Board;

use crate::expectation::FaultyCase;

/// Why the judge could not finish. This is never a verdict on a subject.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    Stopped,
    OutOfBudget,
    Host(judge2048_host::Error),
    /// The two solvers that check each other gave different answers for this board.
    SolversDisagree(Board),
    FaultyCases(Vec<FaultyCase>),
}

impl From<judge2048_host::Error> for Error {
    fn from(error: judge2048_host::Error) -> Self {
        match error {
            judge2048_host::Error::Stopped => Self::Stopped,
            other => Self::Host(other),
        }
    }
}
