//! How one subject did.

use std::{sync::Arc, time::Duration};

use judge2048_attempt::{Attempt, Verdict};
use judge2048_casefile::Case;
use judge2048_diagnose::{Finding, Match, NextStep};
use judge2048_host::{Source, ToolError, Usage};
use judge2048_repair::{Fix, can_mend};
use judge2048_trace::{Evidence, Inspection};

#[derive(Clone, Debug)]
pub struct SubjectReport {
    pub name: String,
    /// What runs it again in the same way.
    pub command: String,
    /// For a program that was built from one.
    pub source: Option<Source>,
    pub trial: Trial,
    pub cases: Vec<CaseReport>,
    /// The random boards that a program got after it had passed the cases.
    pub seeded_boards: usize,
    pub conclusion: Conclusion,
    /// For a wrong program, if a fix was asked for.
    pub fix: Option<Fix>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// A solver gets every case.
    Solver,
    /// Judging a program may stop before the last case.
    Program {
        /// The cases that it could have got.
        selected: usize,
    },
    /// Random boards, until one fails or the time is up.
    Stress {
        /// The seed of their series.
        seed: u64,
        /// How many were tried, a failing one included.
        boards: usize,
    },
    /// One board of the user's.
    OneBoard,
}

#[derive(Clone, Debug)]
pub enum Conclusion {
    /// No failure was explained. It passed, or failed only play cases, say.
    NoFinding,
    /// It passed, though a sanitizer saw it do what may fail elsewhere.
    Risky(Inspection),
    /// The compiler refused it.
    DoesNotCompile {
        error: ToolError,
        /// It misses a header or a module, such as a second file of the program.
        lacks_import: bool,
    },
    /// It failed, for this reason.
    Explained(Box<Finding>),
}

#[derive(Clone, Debug)]
pub struct CaseReport {
    pub case: Arc<Case>,
    pub attempt: Attempt,
}

impl From<Option<Finding>> for Conclusion {
    fn from(finding: Option<Finding>) -> Self {
        finding.map_or(Self::NoFinding, |finding| Self::Explained(finding.into()))
    }
}

impl SubjectReport {
    /// The verdict of its first failure.
    pub fn verdict(&self) -> Verdict {
        if let Conclusion::DoesNotCompile { .. } = self.conclusion {
            return Verdict::CompileError;
        }
        self.first_failure().map_or(Verdict::Accepted, Attempt::verdict)
    }

    /// How many cases or boards it passed, and of how many.
    pub fn score(&self) -> (usize, usize) {
        let passed = self.cases.len() - self.failed_cases().count();
        let failed_boards = usize::from(self.finding().is_some());
        match self.trial {
            Trial::Solver => (passed, self.cases.len()),
            Trial::Program { selected } => (passed, selected),
            Trial::OneBoard => (1 - failed_boards, 1),
            Trial::Stress { boards, .. } => (boards - failed_boards, boards),
        }
    }

    /// That of the first failed case, or else of a seeded board.
    pub fn first_failure(&self) -> Option<&Attempt> {
        let on_a_case = self.failed_cases().next().map(|report| &report.attempt);
        on_a_case.or(self.finding().map(|finding| &finding.attempt))
    }

    pub fn failed_cases(&self) -> impl Iterator<Item = &CaseReport> {
        self.cases.iter().filter(|report| report.attempt.failed())
    }

    pub fn finding(&self) -> Option<&Finding> {
        if let Conclusion::Explained(finding) = &self.conclusion { Some(finding) } else { None }
    }

    /// What was seen inside it, the thing to mend first at the front.
    pub fn evidence(&self) -> &[Evidence] {
        match &self.conclusion {
            Conclusion::Risky(inspection) => &inspection.evidence,
            Conclusion::Explained(finding) => &finding.inspection.evidence,
            Conclusion::NoFinding | Conclusion::DoesNotCompile { .. } => &[],
        }
    }

    /// Whether a search for a fix could begin. It does not make a sound search faster.
    pub fn may_be_mended(&self) -> bool {
        let Some(found) = self.finding() else { return false };
        let is_only_slow = match &found.pace {
            Some((_, step)) => !matches!(step, NextStep::FewerMoves(_)),
            None => self.slowness().is_some_and(|slowness| slowness.needs_cuts),
        };
        !is_only_slow && self.source.as_ref().is_some_and(can_mend)
    }

    pub fn mistake(&self) -> Option<&Match> {
        self.finding()?.mistake()
    }

    pub fn total_time(&self) -> Duration {
        self.usages().map(|usage| usage.time).sum()
    }

    pub fn peak_time(&self) -> Option<Duration> {
        self.usages().map(|usage| usage.time).max()
    }

    /// The most memory that a case took, in bytes.
    pub fn peak_memory(&self) -> Option<u64> {
        self.usages().filter_map(|usage| usage.memory).max()
    }

    fn usages(&self) -> impl Iterator<Item = Usage> {
        self.cases.iter().filter_map(|report| report.attempt.usage)
    }
}
