use std::path::PathBuf;

use anyhow::{Result, ensure};
use judge2048_casefile::{Case, Existing, export};

use super::expectations::check_expectations;
use crate::{
    Status,
    render::{counted, one_line},
    selection::{Selection, report_faults},
    terminal,
};

/// Write answer cases as .in and .out files, for other judges and editors
///
/// By default these are the cases that `judge` gives to a program: 5 moves, within the problem's limits.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to write into; it is made if it is missing
    dir: PathBuf,

    #[command(flatten)]
    selection: Selection,

    /// Write every selected answer case, whatever its board and its number of moves
    #[arg(long)]
    all: bool,

    /// Replace files that have other content
    #[arg(long)]
    force: bool,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let cases = args.selection.load()?;
    let cases: Vec<&Case> = match args.all {
        true => cases.iter().filter(|case| case.answer().is_some()).collect(),
        false => args
            .selection
            .for_programs(&cases)
            .map_err(|error| anyhow::anyhow!("{error}; --all exports the others too"))?,
    };
    ensure!(!cases.is_empty(), "no answer case is selected; a play case has no `.out` file");

    check_expectations(&cases)?;

    let existing = if args.force { Existing::Replace } else { Existing::Refuse };
    export(&args.dir, &cases, existing)
        .map_err(|faults| report_faults(&faults, "the export was not made"))?;
    terminal::print(format_args!(
        "Exported {} to {}\n",
        counted(cases.len(), "case"),
        one_line(&args.dir.to_string_lossy())
    ))?;
    Ok(Status::Success)
}
