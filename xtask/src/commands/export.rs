//! `export`: cases as files for other judges.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, bail, ensure};
use judge2048_attempt::check_cases;
use judge2048_casefile::Case;
use judge2048_casefolder::{Existing, export, files_in, write_files};
use judge2048_engine::Moves;
use judge2048_report::{Label, one_line};

use crate::{
    arguments::Deadline, progress, selection::Selection, status::Status, stop, terminal, words::say,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    dir: PathBuf,
    #[command(flatten)]
    selection: Selection,
    #[arg(long)]
    all: bool,
    #[arg(long, conflicts_with_all = ["all", "cases", "filter"])]
    package: bool,
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    deadline: Deadline,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let moves = args.selection.moves.unwrap_or(Moves::EASY);
    ensure!(
        !args.package || [Moves::EASY, Moves::HARD].contains(&moves),
        say!("export.package-moves")
    );
    let cases = args.selection.load()?;
    let try_all = |error: anyhow::Error| anyhow!(say!("export.try-all", error));
    let cases: Vec<&Case> = if args.all {
        cases.iter().filter(|case| case.answer().is_some()).collect()
    } else {
        args.selection.for_programs(&cases).map_err(try_all)?
    };
    ensure!(!cases.is_empty(), say!("export.only-play"));

    stop::after(args.deadline.timeout);
    let existing = if args.force { Existing::Replace } else { Existing::Refuse };
    progress::follow(|monitor| check_cases(&cases, monitor))?;
    let written = if args.package {
        write_files(package_files(&args.dir, &cases, moves)?, existing)
    } else {
        export(&args.dir, &cases, existing)
    };
    written.map_err(|errors| terminal::tell_errors(&errors, "export.not-made"))?;
    let folder = one_line(&args.dir.to_string_lossy());
    let done = if args.package { "export.package-done" } else { "export.done" };
    terminal::print(&(say!(done, count = cases.len(), folder) + "\n"))?;
    Ok(Status::Success)
}

fn package_files(folder: &Path, cases: &[&Case], moves: Moves) -> Result<Vec<(PathBuf, String)>> {
    let files = judge2048_casefolder::package_files(cases, moves).into_iter();
    let files: Vec<_> = files.map(|(path, text)| (folder.join(path), text)).collect();
    // Data from another export would be judged too, with answers for other moves.
    let ours: HashSet<&PathBuf> = files.iter().map(|(path, _)| path).collect();
    let data = files_in(&folder.join("data")).unwrap_or_default();
    if let Some(other) = data.iter().find(|file| !ours.contains(file)) {
        bail!(say!("export.other-data", file = other.display()));
    }
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    if !name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        terminal::note(Label::Warning, say!("export.package-name"));
    }
    Ok(files)
}
