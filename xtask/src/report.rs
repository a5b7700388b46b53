//! What a run of the judge found. Every format is rendered from this.

use std::time::Duration;

use judge2048_casefile::Case;
use judge2048_judge::{CaseResult, Failure, Verdict};

use crate::render::quoted;

pub(crate) struct SubjectReport<'a> {
    pub(crate) name: String,
    /// The command that judges this subject again, on the same case files.
    pub(crate) command: String,
    /// The selected cases, judged or not.
    pub(crate) total: usize,
    pub(crate) results: Vec<CaseResult<'a>>,
}

impl<'a> SubjectReport<'a> {
    pub(crate) fn verdict(&self) -> Verdict {
        self.failures().next().map_or(Verdict::Accepted, |(_, failure)| failure.verdict())
    }

    pub(crate) fn failures(&self) -> impl Iterator<Item = (&'a Case, &Failure)> {
        self.results
            .iter()
            .filter_map(|result| Some((result.case, result.attempt.failure.as_ref()?)))
    }

    pub(crate) fn passed(&self) -> usize {
        self.results.len() - self.failures().count()
    }

    pub(crate) fn total_time(&self) -> Duration {
        self.results.iter().map(|result| result.attempt.time).sum()
    }

    pub(crate) fn rerun(&self, case: &Case) -> String {
        format!("{} --filter {}", self.command, quoted(&case.id))
    }
}
