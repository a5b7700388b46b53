//! Where the cases come from, and which of them a command works on.

use std::{collections::HashMap, path::PathBuf};

use anyhow::{Result, ensure};
use judge2048_attempt::cases_for_programs;
use judge2048_casefile::{Case, CaseSet};
use judge2048_casefolder::add_paths;
use judge2048_engine::Moves;
use judge2048_report::quoted_path;

use crate::{
    arguments,
    checkout::{checkout_cases, own_cases},
    mixups::{self, Content},
    terminal,
    words::say,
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
    pub(crate) fn usual(moves: Option<Moves>) -> Self {
        Self { cases: Vec::new(), filter: None, moves }
    }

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
    let own = [own_cases()];
    let folders = if paths.is_empty() { &own } else { paths };
    let is_bundled = paths.is_empty() && checkout_cases().is_none();
    let mut set = CaseSet::default();
    if is_bundled {
        #[cfg(feature = "bundled-cases")]
        for (name, bytes) in judge2048_cases::FILES {
            let name = PathBuf::from("(bundled)").join(name);
            set.add_input(&judge2048_casefile::Input::from_bytes(name, bytes), "");
        }
        if own[0].is_dir() {
            add_paths(&mut set, &own, LOCAL);
        }
    } else {
        add_paths(&mut set, folders, "");
    }

    let mut cases = set.finish().map_err(|errors| {
        let hint = mixups::hint(&errors[0].file, Some(Content::Cases));
        hint.map_or_else(|| terminal::tell_errors(&errors, "cases.unusable"), anyhow::Error::msg)
    })?;
    if is_bundled {
        drop_copies(&mut cases);
    }
    for folder in folders {
        mixups::note_loose_boards(folder, &cases);
    }
    Ok(cases)
}

/// Inside the checkout, an installed command finds its bundled cases once more in `./cases`.
fn drop_copies(cases: &mut Vec<Case>) {
    let mut bundled = HashMap::new();
    cases.retain(|case| {
        let content = (case.board.clone(), case.expected.clone());
        match case.id.strip_prefix(LOCAL) {
            Some(id) => bundled.get(id) != Some(&content),
            None => bundled.insert(case.id.clone(), content).is_none(),
        }
    });
}
