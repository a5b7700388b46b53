use std::{
    num::NonZeroUsize,
    ops::ControlFlow::{Break, Continue},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::Result;
use judge2048_engine::{Limits, Moves, Progress};
use judge2048_judge::{
    Watch,
    commands::{self, Status},
};
use judge2048_report::say;

use crate::{
    arguments, mixups,
    solvers::{self, Named},
    terminal::{self, StatusLine},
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
    terminal::catch_interrupts()?;

    let (start, status) = (Instant::now(), StatusLine::new());
    status.spin(say!("progress.searching"));
    let watcher = |so_far: Progress| {
        status.relabel(|| {
            say!("progress.best-so-far", tile = so_far.tile, count = so_far.moves_made)
        });
        let timed_out = args.timeout.is_some_and(|timeout| start.elapsed() >= timeout);
        if timed_out || status.should_stop() { Break(()) } else { Continue(()) }
    };
    let threads = args.threads.unwrap_or_else(arguments::cores);
    let limits = Limits::new(args.moves).with_threads(threads).with_watcher(&watcher);
    let solution = commands::solve(&*args.solver.solver, board, &limits, args.explain);
    drop(status);

    let (text, notice) = judge2048_report::commands::solution(&solution, &args.solver.name);
    terminal::print(&text)?;
    notice.iter().for_each(terminal::tell);
    Ok(solution.status())
}
