use std::{
    num::NonZeroUsize,
    ops::ControlFlow,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::Result;
use judge2048_casefile::read_board;
use judge2048_engine::{Limits, Moves};
use judge2048_judge::{Watch, shortest_sequence};

use crate::{
    Status,
    render::{board::replay, counted, sequence},
    solvers::{self, Named},
    terminal::{self, Progress},
};

/// Print the largest tile that a board can reach
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file with one board [default: standard input]
    file: Option<PathBuf>,

    /// The most moves allowed, from 0 to 64
    #[arg(long, value_name = "K", default_value_t = Moves::EASY)]
    moves: Moves,

    /// The solver to use
    #[arg(long, value_name = "NAME", default_value = solvers::TUNED, value_parser = solvers::by_name)]
    solver: Named,

    /// Also show a shortest winning sequence, board by board
    #[arg(long)]
    explain: bool,

    /// The most threads that the search may use [default: all cores]
    #[arg(long, value_name = "T")]
    threads: Option<NonZeroUsize>,

    /// Give up after this time, and tell what is known so far
    #[arg(long, value_name = "SECONDS", value_parser = super::seconds)]
    timeout: Option<Duration>,
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    let board = read_board(&super::read_input(args.file.as_deref().unwrap_or(Path::new("-")))?)?;
    terminal::catch_interrupts()?;

    let (start, progress) = (Instant::now(), Progress::spinner("searching"));
    let watcher = |so_far: judge2048_engine::Progress| {
        progress.set_label(format!(
            "searching: the best tile so far is {}, after {} moves",
            so_far.tile, so_far.moves_made
        ));
        let timed_out = args.timeout.is_some_and(|timeout| start.elapsed() >= timeout);
        if timed_out || progress.should_stop() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let threads = args.threads.unwrap_or_else(super::cores);
    let limits = Limits::new(args.moves).with_threads(threads).with_watcher(&watcher);

    let solver = &*args.solver.solver;
    let outcome = solver.search(&board, &limits);
    let explanation = (args.explain && outcome.finished)
        .then(|| shortest_sequence(solver, &board, outcome.tile, &limits));
    drop(progress);

    let tile = outcome.tile;
    if !outcome.finished {
        let bound = board.upper_bound(args.moves);
        let message = format!(
            "the search was stopped. The best tile so far is {tile}, and the proven upper bound is {bound}."
        );
        terminal::note("incomplete", message);
        return Ok(Status::Failure);
    }
    match explanation {
        None => terminal::print(format_args!("{tile}\n"))?,
        Some(Ok(Some(moves))) if moves.is_empty() => {
            terminal::print(format_args!(
                "{tile}\n\nNo move is needed:\n\n{}",
                replay(&board, &moves)
            ))?;
        }
        Some(Ok(Some(moves))) => {
            let (count, names) = (counted(moves.len(), "move"), sequence(&moves));
            terminal::print(format_args!(
                "{tile}\n\nA shortest way has {count}: {names}.\n\n{}",
                replay(&board, &moves)
            ))?;
        }
        Some(Ok(None)) => {
            terminal::print(format_args!("{tile}\n"))?;
            terminal::warn(format_args!(
                "{} found no way to {tile} that keeps the rules",
                args.solver.name
            ));
            return Ok(Status::Failure);
        }
        Some(Err(_)) => {
            terminal::note(
                "incomplete",
                format_args!("the answer is {tile}, but the search for a shortest way was stopped"),
            );
            return Ok(Status::Failure);
        }
    }
    Ok(Status::Success)
}
