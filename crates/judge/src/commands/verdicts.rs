//! What a run of `judge` or `stress` found.

use std::{collections::HashSet, sync::Arc, time::Duration};

use judge2048_casefile::Case;
use judge2048_inspect::Inspection;
use judge2048_runner::{Complaint, Trouble, Warning};

use super::Status;
use crate::{Attempt, Blame, Diagnosis, Finding, Match, Miss, Verdict};

#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Verdicts {
    pub subjects: Vec<SubjectReport>,
    /// The name of each program that could not be judged, and why. This is no verdict.
    pub not_judged: Vec<(String, Arc<Trouble>)>,
    /// The name of each file that is identical to another, and that one's name.
    pub(super) copies: Vec<(String, String)>,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SubjectReport {
    pub name: String,
    pub command: String,
    pub warnings: Vec<Warning>,
    pub trial: Trial,
    /// The cases that were judged.
    pub cases: Vec<CaseReport>,
    /// The random boards that a program got after it had passed the cases.
    pub seeded_boards: usize,
    pub conclusion: Conclusion,
}

/// What a subject was put through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trial {
    Solver,
    /// Judging may stop before the last of the selected cases.
    Program {
        selected: usize,
    },
    Stress {
        seed: u64,
        boards: usize,
    },
    OneBoard,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Conclusion {
    Accepted,
    /// Accepted, though a sanitizer saw it do what may fail elsewhere.
    Risky(Inspection),
    DoesNotCompile(Complaint),
    Explained(Box<Finding>),
    /// It failed only cases that are not investigated: play cases, say, or faulty ones.
    Unexplained,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CaseReport {
    pub case: Arc<Case>,
    pub attempt: Attempt,
    pub blame: Blame,
}

impl Verdicts {
    pub fn status(&self) -> Status {
        if !self.not_judged.is_empty() {
            Status::Trouble
        } else if self.subjects.iter().all(|subject| subject.verdict() == Verdict::Accepted) {
            Status::Success
        } else {
            Status::Failure
        }
    }

    /// The cases that solvers failed through no fault of theirs.
    pub fn faulty_cases(&self) -> Vec<&CaseReport> {
        let (reports, mut ids) = (self.subjects.iter().flat_map(|it| &it.cases), HashSet::new());
        reports.filter(|it| it.blame != Blame::Subject && ids.insert(&it.case.id)).collect()
    }
}

impl SubjectReport {
    pub(super) fn new(name: String, command: String, trial: Trial) -> Self {
        let (warnings, cases, conclusion) = (Vec::new(), Vec::new(), Conclusion::Accepted);
        Self { name, command, warnings, trial, cases, seeded_boards: 0, conclusion }
    }

    pub fn verdict(&self) -> Verdict {
        match self.conclusion {
            Conclusion::DoesNotCompile(_) => Verdict::CompileError,
            _ => self.first_miss().map_or(Verdict::Accepted, |miss| miss.failure.verdict()),
        }
    }

    /// Its verdict on the sound cases. `None` if it got only faulty ones.
    pub fn own_verdict(&self) -> Option<Verdict> {
        if self.faulty_cases() == 0 {
            return Some(self.verdict());
        }
        let sound = self.cases.iter().filter(|report| report.blame == Blame::Subject);
        let mut verdicts = sound.map(|report| report.attempt.verdict());
        verdicts.clone().find(|&verdict| verdict != Verdict::Accepted).or(verdicts.next())
    }

    /// Its score on the sound cases.
    pub fn own_score(&self) -> (usize, usize) {
        let (passed, total) = self.score();
        (passed, total - self.faulty_cases())
    }

    fn faulty_cases(&self) -> usize {
        self.cases.iter().filter(|report| report.blame != Blame::Subject).count()
    }

    /// That of the first failed case, or else of a seeded board.
    pub fn first_miss(&self) -> Option<Miss> {
        self.failures().next().map(|(_, miss)| miss).or_else(|| self.finding().map(Finding::miss))
    }

    pub fn failures(&self) -> impl Iterator<Item = (&CaseReport, Miss)> {
        self.cases.iter().filter_map(|report| Some((report, report.miss()?)))
    }

    pub fn finding(&self) -> Option<&Finding> {
        if let Conclusion::Explained(finding) = &self.conclusion { Some(finding) } else { None }
    }

    pub fn inspection(&self) -> Option<&Inspection> {
        match &self.conclusion {
            Conclusion::Risky(inspection) => Some(inspection),
            _ => Some(&self.finding()?.inspection),
        }
    }

    pub fn mistake(&self) -> Option<&Match> {
        if let Diagnosis::Mistake(found) = &self.finding()?.diagnosis { Some(found) } else { None }
    }

    /// How many cases or boards it passed, and of how many.
    pub fn score(&self) -> (usize, usize) {
        let passed = self.cases.iter().filter(|report| report.attempt.failure.is_none()).count();
        match self.trial {
            Trial::Solver => (passed, self.cases.len()),
            Trial::Program { selected } => (passed, selected),
            Trial::OneBoard => (usize::from(self.finding().is_none()), 1),
            Trial::Stress { boards, .. } => {
                (boards - usize::from(self.finding().is_some()), boards)
            }
        }
    }

    pub fn total_time(&self) -> Duration {
        self.cases.iter().map(|report| report.attempt.time).sum()
    }

    pub fn peak_time(&self) -> Option<Duration> {
        self.cases.iter().filter_map(CaseReport::time).max()
    }

    pub fn peak_memory(&self) -> Option<u64> {
        let attempts = self.cases.iter().map(|report| &report.attempt);
        attempts.filter(|attempt| !attempt.is_warm).filter_map(|attempt| attempt.memory).max()
    }
}

impl CaseReport {
    /// `None` if it ran only in a warm process.
    pub fn time(&self) -> Option<Duration> {
        (!self.attempt.is_warm).then_some(self.attempt.time)
    }

    pub fn miss(&self) -> Option<Miss> {
        self.attempt.miss(&self.case.board, &self.case.expected)
    }
}
