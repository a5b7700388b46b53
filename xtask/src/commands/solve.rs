//! `solve`: the answer for one board.

use std::{
    num::NonZeroUsize,
    ops::ControlFlow::{Break, Continue},
    path::PathBuf,
    time::Duration,
};

use anyhow::Result;
use judge2048_engine::{Limits, Moves, Progress};
use judge2048_judge::{Solution, solve};
use judge2048_report::commands;

use crate::{
    arguments, mixups,
    progress::StatusLine,
    solvers::{self, Named},
    status::Status,
    stop, terminal,
    words::{WORDS, say},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    file: Option<PathBuf>,
    #[arg(long, value_name = "K", default_value = "5", value_parser = arguments::moves)]
    moves: Moves,
    #[arg(long, value_name = "NAME", value_parser = solvers::by_name)]
    #[arg(default_value = solvers::TUNED)]
    solver: Named,
    #[arg(long)]
    explain: bool,
    #[arg(long, value_name = "T", value_parser = arguments::whole::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    timeout: Option<Duration>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let board = mixups::read_board(args.file.as_deref())?;
    stop::on_interrupt()?;
    stop::after(args.timeout);

    let status = StatusLine::new();
    status.spin(say!("progress.searching"));
    let go_on = |so_far: Progress| {
        status.relabel(|| {
            say!("progress.best-so-far", tile = so_far.tile, count = so_far.moves_made)
        });
        if stop::is_requested() { Break(()) } else { Continue(()) }
    };
    let threads = args.threads.unwrap_or_else(arguments::cores);
    let limits = Limits::new(args.moves).with_threads(threads).with_watcher(&go_on);
    let solution = solve(&*args.solver.solver, board, &limits, args.explain);
    drop(status);

    let (text, notice) = commands::solution(&WORDS, &solution, &args.solver.name);
    terminal::print(&text)?;
    notice.iter().for_each(terminal::tell);
    Ok(Status::success_if(matches!(solution, Solution::Answer(_) | Solution::Explained(..))))
}
