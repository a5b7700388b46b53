//! `judge` on 1,000 cases with a small native program, against a shell loop that only runs the program.
#![allow(clippy::print_stdout, reason = "the figures are the result")]

mod support;

use std::{collections::HashSet, fs, path::Path, process::Command};

use anyhow::Result;
use judge2048_engine::Moves;
use judge2048_judge::boards::random;

use crate::support::{judge2048, median, timed};

fn main() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    let mut seen = HashSet::new();
    let small = (0..)
        .map(|index| random(1, index, Moves::EASY))
        .filter(|board| board.side() <= 4 && seen.insert(board.clone()));
    fs::write(
        folder.join("boards.txt"),
        small.take(1000).map(|board| format!("board\n{board}")).collect::<String>(),
    )?;
    timed(judge2048(folder).args(["add", "boards.txt", "--to", "cases.toml"]))?;
    timed(judge2048(folder).args(["export", "pairs", "--cases", "cases.toml"]))?;
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/right/solution.cpp");
    timed(Command::new("g++").arg("-O2").arg(source).arg("-o").arg(folder.join("program")))?;

    let (mut judge, mut shell) = (Vec::new(), Vec::new());
    for _ in 0..7 {
        judge.push(timed(judge2048(folder).args(["judge", "program", "--cases", "cases.toml"]))?.0);
        shell.push(
            timed(
                Command::new("sh")
                    .args(["-c", "for f in pairs/*.in; do ./program < $f > /dev/null; done"])
                    .current_dir(folder),
            )?
            .0,
        );
    }
    let (judge, shell) = (median(judge), median(shell));
    println!("1000 cases: judge {judge:.3} s, shell loop {shell:.3} s, ratio {:.2}", judge / shell);
    Ok(())
}
