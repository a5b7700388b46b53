//! The test programs with their planted faults, and what the judge sees in one.

use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use judge2048_casefile::{Case, CaseSet};
use judge2048_engine::{Board, Limits, Moves};
use judge2048_inspect::{Evidence, Inspection, Sight, inspect};
use judge2048_judge::{
    Subject, Until, Unwatched, cases_for_programs, investigate, judge, right_answer,
    shortest_sequence,
};
use judge2048_runner::{Builder, Languages, Program};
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
    noisy: bool,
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
    pub(crate) cases: Vec<Case>,
    builder: Builder,
    scratch: TempDir,
}

pub(crate) fn programs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inside/programs")
}

impl Corpus {
    pub(crate) fn load() -> Result<Self> {
        let (mut set, scratch) = (CaseSet::default(), TempDir::new()?);
        set.add_path(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cases"), "");
        Ok(Self {
            faults: toml::from_str::<File>(include_str!("faults.toml"))?.fault,
            cases: set.finish().map_err(|mut faults| faults.remove(0))?,
            builder: Builder::new(Languages::load(None)?, scratch.path().join("cache")),
            scratch,
        })
    }

    pub(crate) fn build(&self, name: &str, fault: Option<&Fault>) -> Result<Program> {
        let mut text = fs::read_to_string(programs().join(name))?;
        for Edit { old, new } in fault.map_or(&[][..], |fault| &fault.edits) {
            assert_eq!(text.matches(old).count(), 1, "{old} in {name}");
            text = text.replace(old, new);
        }
        fs::write(self.scratch.path().join(name), text)?;
        Ok(self.builder.build(&self.scratch.path().join(name), &|| false)?.warmed(&|| false))
    }

    /// Looks inside on the first case that fails, or gives `None` if none does. The slow stages of
    /// an investigation run only where debug prints hide that case.
    pub(crate) fn examine(&self, fault: &Fault) -> Result<Option<Inspection>> {
        let program = self.build(&fault.program, Some(fault))?;
        let (subject, cases) =
            (Subject::Program(&program), cases_for_programs(&self.cases, Moves::EASY));
        let results = judge(subject, &cases, Until::FirstFailure, &Unwatched)?;
        match results.last().filter(|result| result.attempt.failure.is_some()) {
            None => Ok(None),
            Some(_) if fault.noisy => {
                Ok(investigate(subject, &results, &cases, &Unwatched)?
                    .map(|found| found.inspection))
            }
            Some(failed) => look_inside(&program, &failed.case.board).map(Some),
        }
    }
}

pub(crate) fn look_inside(program: &Program, board: &Board) -> Result<Inspection> {
    let tile = right_answer(board, Moves::EASY, &Unwatched)?;
    let way = shortest_sequence(&Vector::new(), board, tile, &Limits::new(Moves::EASY))?;
    Ok(inspect(program, board, Moves::EASY, &way.ok_or("no way to the answer")?, &|| false)?)
}

impl Fault {
    pub(crate) fn has_kind_of(&self, evidence: &Evidence) -> bool {
        let kind = match evidence.sight {
            Sight::WrongMove { .. } => "wrong-move",
            Sight::WrongStart { .. } => "wrong-start",
            Sight::NeverTried { .. } => "never-tried",
            Sight::TooFar { .. } => "too-far",
            Sight::WrongResult { .. } => "wrong-result",
            Sight::BadAccess { .. } => "bad-access",
            _ => "crash",
        };
        self.kind == kind || self.also.as_deref() == Some(kind)
    }

    pub(crate) fn holds(&self, line: usize) -> bool {
        self.lines.iter().any(|&[first, last]| (first..=last).contains(&line))
    }

    /// A wrong move or start in a program that has none, or a wrong move in a right direction.
    pub(crate) fn contradicts(&self, evidence: &Evidence) -> bool {
        match evidence.sight {
            Sight::WrongMove { direction, .. } => {
                let is_right =
                    self.directions.as_ref().is_some_and(|it| !it.contains(direction.letter()));
                // A bad access may well make a move wrong.
                is_right || (!self.has_kind_of(evidence) && self.kind != "bad-access")
            }
            Sight::WrongStart { .. } | Sight::TooFar { .. } => !self.has_kind_of(evidence),
            _ => false,
        }
    }
}
