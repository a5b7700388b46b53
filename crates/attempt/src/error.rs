use judge2048_casefile::Case;
use judge2048_engine::Board;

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

/// An answer case that the tuned solver contradicts.
#[derive(Clone, Debug)]
pub struct FaultyCase {
    pub case: Case,
    pub expected: u64,
    /// The tuned solver's answer.
    pub right: u64,
    /// More than the tuned solver alone says so.
    pub is_certain: bool,
}

impl From<judge2048_host::Error> for Error {
    fn from(error: judge2048_host::Error) -> Self {
        match error {
            judge2048_host::Error::Stopped => Self::Stopped,
            other => Self::Host(other),
        }
    }
}
