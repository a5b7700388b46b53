//! Exit codes.

use judge2048_attempt::Verdict;
use judge2048_judge::Verdicts;

/// How a command ended. The numbers are the exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Success = 0,
    /// A subject failed, or the result is incomplete.
    Failure = 1,
    /// Bad usage or input, or the judge could not work.
    Error = 2,
}

impl Status {
    pub(crate) fn success_if(is_all_right: bool) -> Self {
        if is_all_right { Self::Success } else { Self::Failure }
    }

    pub(crate) fn of(verdicts: &Verdicts) -> Self {
        if !verdicts.not_judged.is_empty() {
            return Self::Error;
        }
        let all_pass =
            verdicts.subjects.iter().all(|subject| subject.verdict() == Verdict::Accepted);
        Self::success_if(all_pass && verdicts.faulty_cases.is_empty())
    }
}
