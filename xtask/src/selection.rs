//! Where the cases come from, and which of them a command works on.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use judge2048_casefile::{Case, CaseSet, Fault};
use judge2048_engine::Moves;
use judge2048_judge::cases_for_programs;

use crate::{
    render::{counted, quoted},
    terminal,
};

pub(crate) const PROBLEM_LIMITS: &str =
    "the problem's limits (a side up to 20, tiles up to 1024, at least one tile)";

#[derive(clap::Args)]
pub(crate) struct Selection {
    /// Use this case file or folder instead of the usual cases (can be repeated)
    #[arg(long = "cases", value_name = "PATH")]
    pub(crate) paths: Vec<PathBuf>,

    /// Only the case with this id, or else those whose id contains this text
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,

    /// Only the answer cases of K moves
    #[arg(long, value_name = "K")]
    pub(crate) moves: Option<Moves>,
}

impl Selection {
    /// The selected cases. There is at least one.
    pub(crate) fn load(&self) -> Result<Vec<Case>> {
        let mut cases = load_all(&self.paths)?;
        ensure!(
            !cases.is_empty(),
            "no case was found; a case file ends in .toml and holds `[[case]]` tables, and `add` makes one from other files"
        );

        if let Some(filter) = &self.filter {
            let exact = cases.iter().any(|case| case.id == *filter);
            cases.retain(|case| if exact { case.id == *filter } else { case.id.contains(filter) });
            ensure!(
                !cases.is_empty(),
                "no case has `{filter}` in its id; `{} list cases` shows the ids",
                command_name()
            );
        }
        if let Some(moves) = self.moves {
            cases.retain(|case| case.moves() == Some(moves));
            ensure!(
                !cases.is_empty(),
                "no case is an answer case of {moves} moves; --moves selects cases and never changes one"
            );
        }
        Ok(cases)
    }

    /// The options that make another command use the same case files.
    pub(crate) fn path_options(&self) -> String {
        self.paths
            .iter()
            .map(|path| format!(" --cases {}", quoted(&path.to_string_lossy())))
            .collect()
    }

    /// Those of `cases` that a program may be given. There is at least one.
    pub(crate) fn for_programs<'a>(&self, cases: &'a [Case]) -> Result<Vec<&'a Case>> {
        let moves = self.moves.unwrap_or(Moves::EASY);
        let suitable = cases_for_programs(cases, moves);
        let rule = format!(
            "a program gets only answer cases of {moves} moves (see --moves) within {PROBLEM_LIMITS}"
        );
        ensure!(!suitable.is_empty(), "no case is left: {rule}");
        let chosen_by_hand = !self.paths.is_empty() || self.filter.is_some();
        if chosen_by_hand && suitable.len() < cases.len() {
            terminal::note(
                "note",
                format_args!("{} left out: {rule}", counted(cases.len() - suitable.len(), "case")),
            );
        }
        Ok(suitable)
    }
}

/// The cases in `paths`, or the usual ones if there is no path.
pub(crate) fn load_all(paths: &[PathBuf]) -> Result<Vec<Case>> {
    let mut set = CaseSet::default();
    if !paths.is_empty() {
        paths.iter().for_each(|path| set.add_path(path, ""));
    } else if checkout_cases().is_some() {
        set.add_path(&own_cases(), "");
    } else {
        #[cfg(feature = "bundled-cases")]
        for (name, bytes) in judge2048_cases::FILES {
            let name = Path::new("(bundled)").join(name);
            set.add_input(&judge2048_casefile::Input::from_bytes(name, bytes), "");
        }
        if own_cases().is_dir() {
            set.add_path(&own_cases(), "local/");
        }
    }
    set.finish().map_err(|faults| report_faults(&faults, "the cases cannot be used"))
}

/// Shows each fault. The error that it gives says what came of them.
pub(crate) fn report_faults(faults: &[Fault], consequence: &str) -> anyhow::Error {
    faults.iter().for_each(|fault| terminal::error(format_args!("{fault}\n")));
    anyhow!("{consequence}, because of {} above", counted(faults.len(), "fault"))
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
