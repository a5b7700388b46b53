//! What a run of `judge` or `stress` found. Every format is rendered from this.

use std::{collections::HashSet, time::Duration};

use judge2048_casefile::Case;
use judge2048_judge::{CaseResult, Diagnosis, Failure, Finding, Match, Verdict};
use judge2048_runner::Program;

use crate::{Status, render::quoted, terminal};

#[derive(Default)]
pub(crate) struct Report<'a> {
    pub(crate) subjects: Vec<SubjectReport<'a>>,
    /// The name of each program that could not be judged, and why. This is no verdict.
    pub(crate) errors: Vec<(String, String)>,
}

impl Report<'_> {
    pub(crate) fn add_error(&mut self, name: &str, error: impl ToString) {
        terminal::error(format_args!("{name}: {}", error.to_string()));
        self.errors.push((name.into(), error.to_string()));
    }

    pub(crate) fn status(&self) -> Status {
        match self.subjects.iter().all(|subject| subject.verdict() == Verdict::Accepted) {
            _ if !self.errors.is_empty() => Status::Trouble,
            true => Status::Success,
            false => Status::Failure,
        }
    }
}

#[derive(Default)]
pub(crate) struct SubjectReport<'a> {
    pub(crate) name: String,
    /// The command that runs this subject again in the same way.
    pub(crate) command: String,
    /// `None` for a solver, and for a source that did not compile.
    pub(crate) program: Option<Program>,
    pub(crate) compile_error: Option<String>,
    /// The selected cases, judged or not. For `stress`, the boards tried.
    pub(crate) total: usize,
    pub(crate) results: Vec<CaseResult<'a>>,
    /// The ids of the failed cases whose own expectation is wrong.
    pub(crate) faulty_cases: HashSet<&'a str>,
    /// The seed, for `stress`.
    pub(crate) seed: Option<u64>,
    pub(crate) finding: Option<Finding>,
}

impl<'a> SubjectReport<'a> {
    pub(crate) fn verdict(&self) -> Verdict {
        if self.compile_error.is_some() {
            return Verdict::CompileError;
        }
        self.first_failure().map_or(Verdict::Accepted, Failure::verdict)
    }

    /// That of the first failed case, or else of the board that `stress` found.
    pub(crate) fn first_failure(&self) -> Option<&Failure> {
        let on_a_case = self.failures().next().map(|(_, failure)| failure);
        on_a_case.or(self.finding.as_ref().map(|found| &found.failure))
    }

    pub(crate) fn failures(&self) -> impl Iterator<Item = (&'a Case, &Failure)> {
        self.results
            .iter()
            .filter_map(|result| Some((result.case, result.attempt.failure.as_ref()?)))
    }

    pub(crate) fn passed(&self) -> usize {
        match self.seed {
            Some(_) => self.total - usize::from(self.finding.is_some()),
            None => self.results.len() - self.failures().count(),
        }
    }

    pub(crate) fn mistake(&self) -> Option<&Match> {
        match &self.finding.as_ref()?.diagnosis {
            Diagnosis::Mistake(found) => Some(found),
            _ => None,
        }
    }

    pub(crate) fn total_time(&self) -> Duration {
        self.results.iter().map(|result| result.attempt.time).sum()
    }

    pub(crate) fn peak_time(&self) -> Option<Duration> {
        self.results.iter().map(|result| result.attempt.time).max()
    }

    pub(crate) fn peak_memory(&self) -> Option<u64> {
        self.results.iter().filter_map(|result| result.attempt.memory).max()
    }

    pub(crate) fn rerun(&self, case: &Case) -> String {
        format!("{} --filter {}", self.command, quoted(&case.id))
    }
}
