//! The test programs with their planted faults, and what the judge sees in one.

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use judge2048_attempt::{
    Attempt, Monitor, Question, Round, Subject, cases_for_programs, right_answer, shortest_sequence,
};
use judge2048_casefile::{Case, CaseSet};
use judge2048_casefolder::add_paths;
use judge2048_diagnose::{EXPLAIN_FOR, explain};
use judge2048_engine::{Board, Limits, Moves};
use judge2048_host::Program;
use judge2048_runner::{Builder, Confinement, Languages, LocalProgram};
use judge2048_trace::{Evidence, EvidenceKind, Inspection, inspect};
use judge2048_vector::Vector;
use serde::Deserialize;
use tempfile::TempDir;

pub(crate) type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
pub(crate) struct Fault {
    pub(crate) name: String,
    pub(crate) program: String,
    pub(crate) kind: String,
    /// The kind of a second fault.
    also: Option<String>,
    edits: Vec<Edit>,
    /// The first and last line of each faulty block.
    lines: Vec<[usize; 2]>,
    /// The letters of the wrong moves, unless the program turns its board.
    directions: Option<String>,
    /// It has debug prints too.
    #[serde(default)]
    pub(crate) noisy: bool,
}

#[derive(Deserialize)]
struct Edit {
    old: String,
    new: String,
}

#[derive(Deserialize)]
struct File {
    fault: Vec<Fault>,
}

pub(crate) struct Corpus {
    pub(crate) faults: Vec<Fault>,
    cases: Vec<Case>,
    builder: Builder,
    scratch: TempDir,
}

pub(crate) fn programs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inside/programs")
}

impl Corpus {
    pub(crate) fn load(cache: PathBuf) -> Result<Self> {
        let mut set = CaseSet::default();
        add_paths(&mut set, &[Path::new(env!("CARGO_MANIFEST_DIR")).join("../cases")], "");
        Ok(Self {
            faults: toml::from_str::<File>(include_str!("faults.toml"))?.fault,
            cases: set.finish().map_err(|mut errors| errors.remove(0))?,
            builder: Builder::new(
                Languages::built_in().clone(),
                cache,
                Confinement::of_machine().ok(),
            ),
            scratch: TempDir::new()?,
        })
    }

    pub(crate) fn build(&self, name: &str, fault: Option<&Fault>) -> Result<LocalProgram> {
        let mut text = fs::read_to_string(programs().join(name))?;
        for Edit { old, new } in fault.map_or(&[][..], |fault| &fault.edits) {
            assert_eq!(text.matches(old).count(), 1, "{old} in {name}");
            text = text.replace(old, new);
        }
        fs::write(self.scratch.path().join(name), text)?;
        Ok(self.builder.build(&self.scratch.path().join(name), &|| false)?.warmed(&|| false))
    }

    /// The attempts on the cases, up to the first that fails.
    pub(crate) fn judge(&self, subject: &Subject) -> Result<Vec<Attempt>> {
        let cases = cases_for_programs(&self.cases, Moves::EASY);
        let questions: Vec<Question<'_>> = cases.into_iter().map(Question::Case).collect();
        Ok(subject.attempt_all(&questions, Round::UNTIL_FAILURE, Monitor::IDLE)?)
    }

    /// Looks inside on the first case that fails, or gives `None` if none does. The slow stages of
    /// an explanation run only where debug prints hide that case.
    pub(crate) fn examine(&self, fault: &Fault) -> Result<Option<Inspection>> {
        let program = Arc::new(self.build(&fault.program, Some(fault))?);
        let subject = Subject::Program(program.clone());
        let attempts = self.judge(&subject)?;
        let Some(failed) = attempts.last().filter(|attempt| attempt.failed()) else {
            return Ok(None);
        };
        if !fault.noisy {
            return look_inside(&*program, &failed.board).map(Some);
        }
        let cases = cases_for_programs(&self.cases, Moves::EASY);
        let others = cases.iter().map(|case| case.board.clone());
        let finding = explain(&subject, Moves::EASY, attempts, others, EXPLAIN_FOR, Monitor::IDLE)?;
        Ok(finding.map(|finding| finding.inspection))
    }
}

pub(crate) fn look_inside(program: &dyn Program, board: &Board) -> Result<Inspection> {
    let tile = right_answer(board, Moves::EASY, Monitor::IDLE)?;
    let way = shortest_sequence(&Vector::new(), board, tile, &Limits::new(Moves::EASY))?;
    Ok(inspect(program, board, Moves::EASY, &way.ok_or("no way to the answer")?, &|| false)?)
}

impl Fault {
    pub(crate) fn has_kind_of(&self, evidence: &Evidence) -> bool {
        let kind = match evidence.kind {
            EvidenceKind::WrongMove { .. } => "wrong-move",
            EvidenceKind::WrongStart { .. } => "wrong-start",
            EvidenceKind::NeverTried { .. } => "never-tried",
            EvidenceKind::TooFar { .. } => "too-far",
            EvidenceKind::WrongResult { .. } => "wrong-result",
            EvidenceKind::BadAccess { .. } => "bad-access",
            EvidenceKind::Crash { .. } => "crash",
        };
        self.kind == kind || self.also.as_deref() == Some(kind)
    }

    pub(crate) fn holds(&self, line: usize) -> bool {
        self.lines.iter().any(|&[first, last]| (first..=last).contains(&line))
    }

    /// A wrong move or start in a program that has none, or a wrong move in a right direction.
    pub(crate) fn contradicts(&self, evidence: &Evidence) -> bool {
        match evidence.kind {
            EvidenceKind::WrongMove { direction, .. } => {
                let is_right = self
                    .directions
                    .as_ref()
                    .is_some_and(|wrong| !wrong.contains(direction.letter()));
                // A bad access may well make a move wrong.
                is_right || (!self.has_kind_of(evidence) && self.kind != "bad-access")
            }
            EvidenceKind::WrongStart { .. } | EvidenceKind::TooFar { .. } => {
                !self.has_kind_of(evidence)
            }
            _ => false,
        }
    }
}
