//! What matters most in a subject's report, for a reader who will not see all of it.

use std::{collections::HashSet, mem::discriminant};

use judge2048_attempt::{Attempt, Failure, Verdict};
use judge2048_casefile::Expected;
use judge2048_diagnose::{Diagnosis, IoMistake, NextStep, Overtime};
use judge2048_engine::Moves;
use judge2048_host::ToolError;
use judge2048_mistakes::Mistake;
use judge2048_trace::{EvidenceKind, LeadKind, traceback};

use crate::report::{CaseReport, Conclusion, SubjectReport, Trial};

const KINDS_OF_FAILURE_SHOWN: usize = 3;

/// The one thing to say of what is wrong with a subject.
#[derive(Debug)]
pub enum MainFault<'a> {
    /// It was seen inside the program.
    Evidence(&'a EvidenceKind),
    /// A compiler's or a runtime's own words.
    Quote(String),
    /// The compiler failed without a word.
    Compiler(&'a ToolError),
    Mistake(&'static Mistake),
    Io(&'a IoMistake),
    Unstable,
    /// It is too slow, and this would help most.
    Slow(NextStep),
    /// Nothing is proven, but this may be the cause.
    Lead(&'a LeadKind),
    /// Nothing is known but the way that it failed.
    Failure(&'a Attempt),
}

/// What is known of a program that passed the time limit.
#[derive(Debug)]
pub struct Slowness {
    /// The boards that it got right before. 0 if it was wrong on another.
    pub right_before: usize,
    /// How it did with more time.
    pub overtime: Option<Overtime>,
    /// The search is so deep that it cannot try every sequence, and no other cause was seen.
    pub needs_cuts: bool,
}

/// What differs between two runs of a program. Each pair is the old value and the new one.
#[derive(Debug, PartialEq, Eq)]
pub struct Change<'a> {
    pub verdict: Option<(Verdict, Verdict)>,
    pub passed: Option<(usize, usize)>,
    /// The old first evidence, if other evidence has taken its place.
    pub old_fault: Option<&'a EvidenceKind>,
}

impl SubjectReport {
    /// The fault, with its line if that is known. What was seen comes before what was inferred, and
    /// that before the bare kind of failure.
    pub fn main_fault<'a>(&'a self) -> Option<(MainFault<'a>, Option<usize>)> {
        let file_name = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        if let Some(evidence) = self.evidence().first() {
            let line = evidence.pointers.first().map(|pointer| pointer.line);
            return Some((MainFault::Evidence(&evidence.kind), line));
        }
        if let Conclusion::DoesNotCompile { error, .. } = &self.conclusion {
            let Some(message) = error.message() else {
                return Some((MainFault::Compiler(error), None));
            };
            let summary = traceback::summary(message, file_name);
            return Some((MainFault::Quote(summary.text), summary.line));
        }

        let failed = self.first_failure()?;
        let bare = |failed: &'a Attempt| match failed.crash_message() {
            Some(words) if traceback::names_an_error(words) => {
                MainFault::Quote(traceback::summary(words, file_name).text)
            }
            _ => MainFault::Failure(failed),
        };
        let Some(found) = self.finding() else { return Some((bare(failed), None)) };
        let line = found.lead.as_ref().map(|lead| lead.line);
        Some(match (&found.diagnosis, &found.pace, &found.lead) {
            (Diagnosis::Io(mistake @ IoMistake::LocalFile(Some((line, _)))), ..) => {
                (MainFault::Io(mistake), Some(*line))
            }
            (Diagnosis::Io(mistake), ..) => (MainFault::Io(mistake), line),
            (Diagnosis::Mistake(named), ..) => (MainFault::Mistake(named.mistake), None),
            (Diagnosis::Unstable(_), ..) => (MainFault::Unstable, line),
            (_, Some((_, step)), _) => (MainFault::Slow(*step), None),
            (_, _, Some(lead)) => (MainFault::Lead(&lead.kind), line),
            (Diagnosis::Clues { .. } | Diagnosis::Unknown, None, None) => (bare(failed), None),
        })
    }

    /// `None` unless the failure that is explained is too much CPU time.
    pub fn slowness(&self) -> Option<Slowness> {
        let finding =
            self.finding().filter(|found| found.attempt.failure == Some(Failure::Timeout))?;
        let first_failed = self.cases.iter().position(|report| report.attempt.failed());
        let right_before = match (self.trial, first_failed) {
            (Trial::Program { .. }, Some(index)) => index,
            (Trial::Program { .. }, None) => {
                self.cases.len() + self.seeded_boards.saturating_sub(1)
            }
            _ => self.score().0,
        };
        let is_only_slow =
            self.failed_cases().all(|report| report.attempt.verdict() == Verdict::TimeLimit);
        Some(Slowness {
            right_before: if is_only_slow { right_before } else { 0 },
            overtime: finding.overtime,
            needs_cuts: finding.moves > Moves::EASY
                && finding.lead.is_none()
                && self.evidence().is_empty(),
        })
    }

    /// The failure that was explained, or else the first.
    pub fn main_failure(&self) -> Option<&Attempt> {
        self.finding().map(|finding| &finding.attempt).or(self.first_failure())
    }

    pub fn fails_a_play_case(&self) -> bool {
        self.cases.iter().any(|report| matches!(report.attempt.failure, Some(Failure::Board(_))))
    }

    /// The failed cases, those that are easiest to follow by hand first.
    pub fn failed_cases_by_effort(&self) -> Vec<&CaseReport> {
        let mut failed: Vec<&CaseReport> = self.failed_cases().collect();
        failed.sort_by_cached_key(|CaseReport { case, .. }| {
            let moves = match &case.expected {
                Expected::Play { sequence, .. } => sequence.len(),
                Expected::Answer { .. } => usize::MAX,
            };
            (moves, case.board.side(), case.board.tiles().count())
        });
        failed
    }

    /// One slip in a solver fails hundreds of cases, so a few that differ in their kind or direction
    /// stand for the rest.
    pub fn typical_failed_cases(&self) -> Vec<&CaseReport> {
        let mut kinds = HashSet::new();
        let mut failed = self.failed_cases_by_effort();
        failed.retain(|report| {
            let only_move = match &report.case.expected {
                Expected::Play { sequence, .. } if sequence.len() == 1 => Some(sequence[0]),
                Expected::Play { .. } | Expected::Answer { .. } => None,
            };
            let kind = (report.attempt.failure.as_ref().map(discriminant), only_move);
            kinds.len() < KINDS_OF_FAILURE_SHOWN && kinds.insert(kind)
        });
        failed
    }

    /// What differs from an `old` run of the same program.
    pub fn change_since<'a>(&self, old: &'a Self) -> Change<'a> {
        let mut old_fault = None;
        if let ([before, ..], [now, ..]) = (old.evidence(), self.evidence())
            && !is_same_fault(&before.kind, &now.kind)
        {
            old_fault = Some(&before.kind);
        }
        Change {
            verdict: if_different(old.verdict(), self.verdict()),
            passed: if_different(old.score().0, self.score().0),
            old_fault,
        }
    }
}

fn if_different<T: PartialEq>(old: T, new: T) -> Option<(T, T)> {
    (old != new).then_some((old, new))
}

/// The boards that show a fault may change while the fault stays.
fn is_same_fault(one: &EvidenceKind, other: &EvidenceKind) -> bool {
    use EvidenceKind::{
        InputIgnored, NeverTried, NoLegalMove, TooFar, WrongMove, WrongResult, WrongStart,
    };

    match (one, other) {
        (WrongMove { direction: one, .. }, WrongMove { direction: other, .. }) => one == other,
        (NeverTried { sequence: one, .. }, NeverTried { sequence: other, .. })
        | (TooFar { sequence: one, .. }, TooFar { sequence: other, .. }) => one == other,
        (NoLegalMove { .. }, NoLegalMove { .. })
        | (InputIgnored { .. }, InputIgnored { .. })
        | (WrongStart { .. }, WrongStart { .. })
        | (WrongResult { .. }, WrongResult { .. }) => true,
        _ => one == other,
    }
}
