//! Programs with their faults, and what the judge sees in one.
//!
//! A corpus is a folder with `faults.toml`, `oracles.toml` and `programs`.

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
use judge2048_diagnose::explain;
use judge2048_engine::{Board, Limits, Moves};
use judge2048_host::Program;
use judge2048_runner::{Builder, Confinement, Languages, LocalProgram};
use judge2048_trace::{Evidence, EvidenceKind, Failing, Inspection, inspect};
use judge2048_vector::Vector;
use serde::{Deserialize, de::DeserializeOwned};
use tempfile::TempDir;

use crate::oracle::Recipe;

pub(crate) type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
pub(crate) struct Fault {
    pub(crate) name: String,
    pub(crate) program: String,
    pub(crate) kinds: Vec<String>,
    #[serde(default)]
    pub(crate) edits: Vec<Edit>,
    /// The first and last line of each faulty block.
    lines: Vec<[usize; 2]>,
    moves: Option<usize>,
    /// In place of the edits of the program's oracle.
    pub(crate) oracle: Option<Vec<Edit>>,
    /// The targets that the judge is known to miss for it.
    #[serde(default)]
    pub(crate) misses: Vec<String>,
}

#[derive(Deserialize)]
pub(crate) struct Edit {
    old: String,
    new: String,
}

#[derive(Deserialize)]
struct File<T> {
    #[serde(alias = "fault", alias = "oracle")]
    entries: Vec<T>,
}

pub(crate) struct Corpus {
    pub(crate) faults: Vec<Fault>,
    pub(crate) oracles: Vec<Recipe>,
    pub(crate) programs: PathBuf,
    pub(crate) cases: Vec<Case>,
    builder: Builder,
}

/// What the judge saw, and on which board.
pub(crate) struct Examined {
    pub(crate) board: Board,
    pub(crate) inspection: Inspection,
}

impl Corpus {
    pub(crate) fn load(folder: &Path, cache: PathBuf) -> Result<Self> {
        let mut set = CaseSet::default();
        add_paths(&mut set, &[Path::new(env!("CARGO_MANIFEST_DIR")).join("../cases")], "");
        Ok(Self {
            faults: entries(&folder.join("faults.toml"))?,
            oracles: entries(&folder.join("oracles.toml"))?,
            programs: folder.join("programs"),
            cases: set.finish().map_err(|mut errors| errors.remove(0))?,
            builder: Builder::new(
                Languages::built_in().clone(),
                cache,
                Confinement::of_machine().ok(),
            ),
        })
    }

    pub(crate) fn source(&self, name: &str, fault: Option<&Fault>) -> Result<String> {
        let (text, _) = judge2048_text::decode(&fs::read(self.programs.join(name))?);
        edited(text, fault.map_or(&[], |fault| &fault.edits))
    }

    pub(crate) fn build(&self, name: &str, source: &str) -> Result<LocalProgram> {
        let folder = TempDir::new()?;
        let file = folder.path().join(Path::new(name).file_name().ok_or(name)?);
        fs::write(&file, source)?;
        Ok(self.builder.build(&file, &|| false)?.warmed(&|| false))
    }

    /// The attempts on the cases, up to the first that fails.
    pub(crate) fn judge(&self, subject: &Subject, moves: Moves) -> Result<Vec<Attempt>> {
        let cases = cases_for_programs(&self.cases, moves);
        let questions: Vec<Question<'_>> = cases.into_iter().map(Question::Case).collect();
        Ok(subject.attempt_all(&questions, Round::UNTIL_FAILURE, Monitor::IDLE)?)
    }

    /// `None` if no case fails. Unless it `is_thorough`, it looks inside on the first case that does,
    /// and the slow stages of an explanation run only where debug prints hide that case.
    pub(crate) fn examine(&self, fault: &Fault, is_thorough: bool) -> Result<Option<Examined>> {
        let program =
            Arc::new(self.build(&fault.program, &self.source(&fault.program, Some(fault))?)?);
        let subject = Subject::Program(program.clone());
        let moves = fault.moves();
        let attempts = self.judge(&subject, moves)?;
        let Some(failed) = attempts.last().filter(|attempt| attempt.failed()) else {
            return Ok(None);
        };
        if !is_thorough && !fault.has("extra-output") {
            let inspection = look_inside(&*program, &failed.board, moves)?;
            return Ok(Some(Examined { board: failed.board.clone(), inspection }));
        }
        let cases = cases_for_programs(&self.cases, moves);
        let others = cases.iter().map(|case| case.board.clone());
        let finding =
            explain(&subject, moves, attempts, others, std::time::Duration::MAX, Monitor::IDLE)?;
        Ok(finding
            .map(|found| Examined { board: found.attempt.board, inspection: found.inspection }))
    }
}

/// The corpus that the words `[FOLDER [NAME]...]` choose, and whether they want a title.
#[allow(dead_code, reason = "only the examples have a command line")]
pub(crate) fn chosen(words: &[String]) -> (&Path, impl Fn(&str) -> bool) {
    let own = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inside");
    let names = words.get(1..).unwrap_or_default();
    let is_wanted = |title: &str| names.is_empty() || names.iter().any(|name| title.contains(name));
    (Path::new(words.first().map_or(own, String::as_str)), is_wanted)
}

fn entries<T: DeserializeOwned>(file: &Path) -> Result<Vec<T>> {
    Ok(toml::from_str::<File<T>>(&fs::read_to_string(file)?)?.entries)
}

pub(crate) fn edited(mut text: String, edits: &[Edit]) -> Result<String> {
    for Edit { old, new } in edits {
        if text.matches(old).count() != 1 {
            return Err(format!("this is not there exactly once: {old}").into());
        }
        text = text.replace(old, new);
    }
    Ok(text)
}

pub(crate) fn look_inside(
    program: &dyn Program,
    board: &Board,
    moves: Moves,
) -> Result<Inspection> {
    let tile = right_answer(board, moves, Monitor::IDLE)?;
    let way = shortest_sequence(&Vector::new(), board, tile, &Limits::new(moves))?;
    let failing =
        Failing { board, moves, solution: &way.ok_or("no way to the answer")?, others: &[] };
    Ok(inspect(program, &failing, &|| false)?)
}

impl Fault {
    pub(crate) fn moves(&self) -> Moves {
        self.moves.and_then(|moves| Moves::new(moves).ok()).unwrap_or(Moves::EASY)
    }

    pub(crate) fn title(&self) -> String {
        format!("{} {}", self.program, self.name)
    }

    pub(crate) fn has(&self, kind: &str) -> bool {
        self.kinds.iter().any(|own| own == kind)
    }

    /// Each target, with whether the first evidence meets it.
    pub(crate) fn targets(&self, evidence: &[Evidence]) -> [(&'static str, bool); 2] {
        let pointer = evidence.first().and_then(|first| first.pointers.first());
        let is_faulty =
            |line| self.lines.iter().any(|&[first, last]| (first..=last).contains(&line));
        [
            ("kind", evidence.first().is_some_and(|first| self.has(label(&first.kind)))),
            ("line", pointer.is_some_and(|pointer| is_faulty(pointer.line))),
        ]
    }
}

fn label(kind: &EvidenceKind) -> &'static str {
    match kind {
        EvidenceKind::WrongMove { .. } | EvidenceKind::NoLegalMove { .. } => "wrong-move",
        EvidenceKind::WrongStart { .. } => "wrong-start",
        EvidenceKind::NeverTried { .. } => "never-tried",
        EvidenceKind::TooFar { .. } => "too-far",
        EvidenceKind::WrongResult { .. } => "wrong-result",
        EvidenceKind::InputIgnored { .. } => "input-ignored",
        EvidenceKind::ExtraOutput => "extra-output",
        EvidenceKind::BadAccess { .. } => "bad-access",
        EvidenceKind::Crash { .. } => "crash",
    }
}
