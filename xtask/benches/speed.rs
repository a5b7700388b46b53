//! How many times faster `vector` is than `baseline.cpp`. docs/figures.md has the method.
//!
//! `cargo bench --bench speed -- [--seed N | --committed] [ratio|levels|threads|deepest]...`
#![allow(clippy::print_stdout, reason = "the figures are the result")]

#[path = "speed/boards.rs"]
mod boards;
mod support;

use std::{
    fs::File,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};
use judge2048_vector::Vector;

use crate::{
    boards::BoardFile,
    support::{judge2048, median, timed},
};

const ROUNDS: usize = 5;

#[derive(Parser)]
struct Options {
    /// What to measure [default: all]
    parts: Vec<Part>,
    /// Draw the boards from this seed
    #[arg(long, default_value_t = 2048)]
    seed: u64,
    /// Use the committed boards, and check their known answers too
    #[arg(long, conflicts_with = "seed")]
    committed: bool,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Ratio,
    Levels,
    Threads,
    Deepest,
}

#[derive(Clone)]
enum Runner {
    Baseline(PathBuf),
    Solver { name: String, threads: usize },
}

fn main() -> Result<()> {
    let options = Options::parse();
    let wanted = |part| options.parts.is_empty() || options.parts.contains(&part);
    let scratch = tempfile::tempdir()?;
    let boards = if options.committed {
        println!("the committed boards");
        boards::committed(&folder())?
    } else {
        println!("boards from seed {}", options.seed);
        boards::fresh(options.seed, scratch.path())?
    };
    let executable = scratch.path().join("baseline");
    timed(
        Command::new("g++")
            .arg("-O2")
            .arg(folder().join("baseline.cpp"))
            .arg("-o")
            .arg(&executable),
    )?;
    let baseline = Runner::Baseline(executable);
    let vector = |threads| Runner::Solver { name: "vector".into(), threads };

    if wanted(Part::Ratio) {
        for moves in [10, 12] {
            let times = totals(&boards, &[baseline.clone(), vector(1)], moves)?;
            println!(
                "{moves} moves: baseline {:.3} s, vector {:.3} s, ratio {:.1}",
                times[0],
                times[1],
                times[0] / times[1]
            );
        }
    }
    if wanted(Part::Levels) {
        let levels = Vector::levels();
        let solvers = levels.iter().map(|vector| Runner::Solver {
            name: format!("vector-{}", vector.level()),
            threads: 1,
        });
        let times =
            totals(&boards, &[baseline].into_iter().chain(solvers).collect::<Vec<_>>(), 10)?;
        for (vector, time) in levels.iter().zip(&times[1..]) {
            println!("10 moves, {}: ratio {:.1}", vector.level(), times[0] / time);
        }
    }
    if wanted(Part::Threads) {
        for moves in [8, 10, 14] {
            let times = totals(&boards, &[vector(1), vector(2)], moves)?;
            println!(
                "{moves} moves: one thread {:.3} s, two {:.3} s, ratio {:.2}",
                times[0],
                times[1],
                times[0] / times[1]
            );
        }
    }
    if wanted(Part::Deepest) {
        for threads in [1, 2] {
            let mut depths: Vec<usize> =
                boards.iter().map(|board| deepest(&board.path, threads)).collect::<Result<_>>()?;
            depths.sort_unstable();
            println!(
                "deepest search within 1 s, {threads} thread(s): median board {}, worst board {}",
                depths[depths.len() / 2],
                depths[0]
            );
        }
    }
    Ok(())
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches")
}

impl Runner {
    fn command(&self, board: &Path, moves: usize) -> Result<Command> {
        let mut command = match self {
            Self::Baseline(path) => Command::new(path),
            Self::Solver { name, threads } => {
                let mut command = judge2048(&folder());
                command.args([
                    "solve",
                    "--solver",
                    name,
                    "--threads",
                    &threads.to_string(),
                    "--moves",
                ]);
                command
            }
        };
        command.arg(moves.to_string()).stdin(File::open(board)?);
        Ok(command)
    }
}

/// Each runner's seconds for all boards, less its time at 0 moves.
///
/// Every answer must equal the known one, or else the first runner's.
fn totals(boards: &[BoardFile], runners: &[Runner], moves: usize) -> Result<Vec<f64>> {
    let mut totals = vec![0.0; runners.len()];
    for BoardFile { path: board, answers } in boards {
        let mut expected = answers
            .iter()
            .find(|(known, _)| *known == moves.to_string())
            .map(|(_, answer)| answer.clone());
        let mut samples = vec![(Vec::new(), Vec::new()); runners.len()];
        for _ in 0..ROUNDS {
            for (runner, (full, start_up)) in runners.iter().zip(&mut samples) {
                start_up.push(timed(&mut runner.command(board, 0)?)?.0);
                let (time, answer) = timed(&mut runner.command(board, moves)?)?;
                ensure!(
                    answer.trim() == expected.get_or_insert_with(|| answer.trim().into()),
                    "a wrong answer on {}",
                    board.display()
                );
                full.push(time);
            }
        }
        for (total, (full, start_up)) in totals.iter_mut().zip(samples) {
            *total += median(full) - median(start_up);
        }
    }
    Ok(totals)
}

/// The most moves up to which every search finishes within a second.
fn deepest(board: &Path, threads: usize) -> Result<usize> {
    for moves in 1..=64 {
        let mut command =
            Runner::Solver { name: "vector".into(), threads }.command(board, moves)?;
        if !command
            .args(["--timeout", "1"])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()?
            .success()
        {
            return Ok(moves - 1);
        }
    }
    Ok(64)
}
