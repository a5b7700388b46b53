use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use judge2048_engine::Moves;
use judge2048_judge::commands::{self, Plan, Status, Tryout};
use judge2048_report::{say, text};

use crate::{
    arguments::{self, Deadline, Effort},
    mixups, programs, selection,
    terminal::{self, StatusLine},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(required_unless_present = "commands")]
    program: Option<PathBuf>,
    file: Option<PathBuf>,
    #[arg(long, value_name = "K", default_value = "5", value_parser = arguments::moves)]
    moves: Moves,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    deadline: Deadline,
    #[command(flatten)]
    options: programs::Options,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    // With --command, the only path is the board's.
    let (program, file) = match args.options.names_any(&[]) {
        true if args.file.is_none() => (None, args.program.as_deref()),
        _ => (args.program.clone(), args.file.as_deref()),
    };
    // Better now than after the user has pasted a board.
    if let Some(program) = &program {
        ensure!(program.is_file(), say!("try.no-file", file = program.display()));
        if let Some(hint) = mixups::hint(program, Some(mixups::Content::Program)) {
            bail!(hint);
        }
    }
    let board = mixups::read_board(file)?;
    if !board.fits_problem() {
        terminal::note("warning", say!("try.outside"));
    }
    let cases = selection::load_all(&[])?;
    args.effort.start_threads()?;
    terminal::catch_interrupts()?;
    terminal::stop_after(args.deadline.timeout);

    let entrants = args.options.build(program.as_slice(), "try", "", args.effort.start())?;
    let Ok([entrant]) = <[_; 1]>::try_from(entrants) else { bail!(say!("try.one-program")) };
    let plan = Plan::new(args.moves, args.effort.explain_for());
    let tryout = commands::try_board(entrant, &board, &cases, &plan, &StatusLine::new())?;
    match &tryout {
        Tryout::NotJudged(name, trouble) => mixups::tell_not_run(name, trouble),
        _ => terminal::print(&text::tryout(&tryout))?,
    }
    Ok(tryout.status())
}
