//! How many times faster `vector` is than `baseline.cpp`. docs/figures.md has the method.
//!
//! `cargo bench --bench speed -- [ratio|levels|threads|deepest]...`
#![allow(clippy::print_stdout, reason = "the figures are the result")]

mod support;

use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use judge2048_vector::Vector;

use crate::support::{judge2048, median, timed};

const ROUNDS: usize = 3;

#[derive(Clone)]
enum Runner {
    Baseline(PathBuf),
    Solver { name: String, threads: usize },
}

fn main() -> Result<()> {
    let chosen: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |part: &str| chosen.is_empty() || chosen.iter().any(|word| word == part);
    let scratch = tempfile::tempdir()?;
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

    if wanted("ratio") {
        for moves in [10, 12] {
            let times = totals(&[baseline.clone(), vector(1)], moves)?;
            println!(
                "{moves} moves: baseline {:.3} s, vector {:.3} s, ratio {:.1}",
                times[0],
                times[1],
                times[0] / times[1]
            );
        }
    }
    if wanted("levels") {
        let levels = Vector::levels();
        let solvers = levels.iter().map(|vector| Runner::Solver {
            name: format!("vector-{}", vector.level()),
            threads: 1,
        });
        let times = totals(&[baseline].into_iter().chain(solvers).collect::<Vec<_>>(), 10)?;
        for (vector, time) in levels.iter().zip(&times[1..]) {
            println!("10 moves, {}: ratio {:.1}", vector.level(), times[0] / time);
        }
    }
    if wanted("threads") {
        for moves in [8, 10, 14] {
            let times = totals(&[vector(1), vector(2)], moves)?;
            println!(
                "{moves} moves: one thread {:.3} s, two {:.3} s, ratio {:.2}",
                times[0],
                times[1],
                times[0] / times[1]
            );
        }
    }
    if wanted("deepest") {
        for threads in [1, 2] {
            let mut depths: Vec<usize> = boards()?
                .iter()
                .map(|(board, _)| deepest(board, threads))
                .collect::<Result<_>>()?;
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

/// The known answers of a board, each with its number of moves.
type Answers = Vec<(String, String)>;

fn boards() -> Result<Vec<(PathBuf, Answers)>> {
    let table = fs::read_to_string(folder().join("answers.tsv"))?;
    let mut rows = table.lines().map(|line| line.split('\t').map(String::from).collect::<Vec<_>>());
    let heading = rows.next().context("answers.tsv is empty")?;
    Ok(rows
        .map(|row| {
            (
                folder().join(format!("boards/{}.in", row[0])),
                heading.iter().cloned().zip(row).collect(),
            )
        })
        .collect())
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

/// Each runner's seconds for all boards, less its time at 0 moves. Every answer is checked.
fn totals(runners: &[Runner], moves: usize) -> Result<Vec<f64>> {
    let mut totals = vec![0.0; runners.len()];
    for (board, answers) in boards()? {
        let mut expected = answers
            .into_iter()
            .find(|(known, _)| *known == moves.to_string())
            .map(|(_, answer)| answer);
        let mut samples = vec![(Vec::new(), Vec::new()); runners.len()];
        for _ in 0..ROUNDS {
            for (runner, (full, start_up)) in runners.iter().zip(&mut samples) {
                start_up.push(timed(&mut runner.command(&board, 0)?)?.0);
                let (time, answer) = timed(&mut runner.command(&board, moves)?)?;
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
