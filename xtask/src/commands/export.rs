use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use judge2048_casefile::{Case, Existing};
use judge2048_judge::commands::{self, Status};
use judge2048_report::{one_line, say};

use crate::{
    arguments::Deadline,
    selection::{Selection, not_written},
    terminal::{self, StatusLine},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    dir: PathBuf,
    #[command(flatten)]
    selection: Selection,
    #[arg(long)]
    all: bool,
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    deadline: Deadline,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let cases = args.selection.load()?;
    let try_all = |error: anyhow::Error| anyhow!(say!("export.try-all", error));
    let cases: Vec<&Case> = match args.all {
        true => cases.iter().filter(|case| case.answer().is_some()).collect(),
        false => args.selection.for_programs(&cases).map_err(try_all)?,
    };
    ensure!(!cases.is_empty(), say!("export.only-play"));

    terminal::stop_after(args.deadline.timeout);
    let existing = if args.force { Existing::Replace } else { Existing::Refuse };
    let exported = commands::export(&args.dir, &cases, existing, &StatusLine::new());
    exported.map_err(|error| not_written(error, "export.not-made"))?;
    let folder = one_line(&args.dir.to_string_lossy());
    terminal::print(&(say!("export.done", count = cases.len(), folder) + "\n"))?;
    Ok(Status::Success)
}
