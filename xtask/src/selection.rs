//! Where the cases come from, and which of them a command works on.

use std::{
    collections::HashMap,
    env,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use judge2048_casefile::{Case, CaseSet, Fault};
use judge2048_engine::Moves;
use judge2048_judge::{Error, cases_for_programs};
use judge2048_report::{errors, quoted_path, say};

use crate::{
    arguments,
    mixups::{self, Content},
    terminal,
};

/// How the ids of the user's own cases start, beside the bundled ones.
const LOCAL: &str = "local/";

#[derive(clap::Args)]
pub(crate) struct Selection {
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    #[arg(long, value_name = "K", value_parser = arguments::moves)]
    pub(crate) moves: Option<Moves>,
}

impl Selection {
    /// The selected cases. There is at least one.
    pub(crate) fn load(&self) -> Result<Vec<Case>> {
        let mut cases = load_all(&self.cases)?;
        ensure!(!cases.is_empty(), say!("cases.none"));
        if let Some(filter) = &self.filter {
            let exact = cases.iter().any(|case| case.id == *filter);
            cases.retain(|case| if exact { case.id == *filter } else { case.id.contains(filter) });
            ensure!(!cases.is_empty(), say!("cases.no-id", filter));
        }
        if let Some(moves) = self.moves {
            cases.retain(|case| case.moves() == Some(moves));
            ensure!(!cases.is_empty(), say!("cases.no-moves", moves));
        }
        Ok(cases)
    }

    pub(crate) fn is_usual(&self) -> bool {
        self.cases.is_empty() && self.filter.is_none()
    }

    /// The options that make another command choose from the same cases.
    pub(crate) fn options(&self) -> String {
        let mut options = self.moves.map(|moves| format!(" --moves {moves}")).unwrap_or_default();
        for path in &self.cases {
            options += &format!(" --cases {}", quoted_path(path));
        }
        options
    }

    /// Those of `cases` that a program may be given. There is at least one.
    pub(crate) fn for_programs<'a>(&self, cases: &'a [Case]) -> Result<Vec<&'a Case>> {
        let moves = self.moves.unwrap_or(Moves::EASY);
        let suitable = cases_for_programs(cases, moves);
        ensure!(!suitable.is_empty(), say!("cases.none-left", moves));
        let count = cases.len() - suitable.len();
        if count > 0 && !self.is_usual() {
            terminal::omit(say!("cases.left-out", count, moves));
        }
        Ok(suitable)
    }
}

/// The cases in `paths`, or the usual ones if there is no path.
pub(crate) fn load_all(paths: &[PathBuf]) -> Result<Vec<Case>> {
    let (mut set, own) = (CaseSet::default(), [own_cases()]);
    if !paths.is_empty() {
        paths.iter().for_each(|path| set.add_path(path, ""));
    } else if checkout_cases().is_some() {
        set.add_path(&own[0], "");
    } else {
        #[cfg(feature = "bundled-cases")]
        for (name, bytes) in judge2048_cases::FILES {
            let name = Path::new("(bundled)").join(name);
            set.add_input(&judge2048_casefile::Input::from_bytes(name, bytes), "");
        }
        if own[0].is_dir() {
            set.add_path(&own[0], LOCAL);
        }
    }
    let mut cases = set.finish().map_err(|faults| {
        let hint = mixups::hint(&faults[0].file, Some(Content::Cases));
        hint.map_or_else(|| report_faults(&faults, "cases.unusable"), anyhow::Error::msg)
    })?;
    if paths.is_empty() && checkout_cases().is_none() {
        drop_copies(&mut cases);
    }
    for folder in if paths.is_empty() { &own } else { paths } {
        mixups::note_loose_boards(folder, &cases);
    }
    Ok(cases)
}

/// Inside the checkout, an installed command finds its bundled cases once more in `./cases`.
fn drop_copies(cases: &mut Vec<Case>) {
    let mut bundled = HashMap::new();
    cases.retain(|case| match case.id.strip_prefix(LOCAL) {
        Some(id) => !bundled
            .get(id)
            .is_some_and(|(board, expected)| (board, expected) == (&case.board, &case.expected)),
        None => {
            bundled.insert(case.id.clone(), (case.board.clone(), case.expected.clone())).is_none()
        }
    });
}

/// Shows each fault. `consequence` is the id of the message that says what came of them.
pub(crate) fn report_faults(faults: &[Fault], consequence: &str) -> anyhow::Error {
    faults.iter().for_each(|fault| terminal::note("error", errors::fault(fault) + "\n"));
    anyhow!(say!(consequence, count = faults.len()))
}

pub(crate) fn not_written(error: Error, consequence: &str) -> anyhow::Error {
    match error {
        Error::NotWritten(faults) => report_faults(&faults, consequence),
        other => other.into(),
    }
}

/// The folder for the user's own cases.
pub(crate) fn own_cases() -> PathBuf {
    let Some(folder) = checkout_cases() else { return "cases".into() };
    let relative =
        env::current_dir().ok().and_then(|here| Some(folder.strip_prefix(here).ok()?.to_owned()));
    relative.filter(|path| path != Path::new("")).unwrap_or(folder)
}

/// What the user typed to start this program.
pub(crate) fn command_name() -> &'static str {
    if checkout_cases().is_some() { "cargo xtask" } else { "judge2048" }
}

/// Cargo sets this variable from `.cargo/config.toml`, so no path is compiled in.
fn checkout_cases() -> Option<PathBuf> {
    env::var_os("JUDGE2048_CHECKOUT_CASES").map(PathBuf::from)
}
