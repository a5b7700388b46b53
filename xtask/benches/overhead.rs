//! How long `judge` takes, against a shell loop that only runs the program, and against `--unconfined`.
//!
//! `cargo bench --bench overhead -- [native|runtimes]...`
#![allow(clippy::print_stdout, reason = "the figures are the result")]

mod support;

use std::{
    collections::HashSet,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;
use judge2048_boards::random;
use judge2048_casefolder::files_in;
use judge2048_engine::Moves;

use crate::support::{judge2048, median, timed};

fn main() -> Result<()> {
    let chosen: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |part: &str| chosen.is_empty() || chosen.iter().any(|word| word == part);
    if wanted("native") {
        native(tempfile::tempdir()?.path())?;
    }
    if wanted("runtimes") {
        runtimes(tempfile::tempdir()?.path())?;
    }
    Ok(())
}

fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// A small C++ program on 1,000 small boards.
fn native(folder: &Path) -> Result<()> {
    let mut seen = HashSet::new();
    let small = (0..)
        .map(|index| random(1, index, Moves::EASY))
        .filter(|board| board.side() <= 4 && seen.insert(board.clone()));
    let boards: String = small.take(1000).map(|board| format!("board\n{board}")).collect();
    fs::write(folder.join("boards.txt"), boards)?;
    timed(judge2048(folder).args(["add", "boards.txt", "--to", "chosen/small.toml"]))?;
    timed(judge2048(folder).args(["export", "pairs", "--cases", "chosen"]))?;
    let source = checkout("examples/right/solution.cpp");
    timed(Command::new("g++").arg("-O2").arg(source).arg("-o").arg(folder.join("program")))?;
    against_a_loop(folder, "program", "./program", 11)
}

/// The examples in Python, Java and JavaScript, on the usual cases.
fn runtimes(folder: &Path) -> Result<()> {
    fs::create_dir(folder.join("chosen"))?;
    for file in files_in(&checkout("cases"))? {
        fs::copy(&file, folder.join("chosen").join(file.file_name().unwrap_or_default()))?;
    }
    timed(judge2048(folder).args(["export", "pairs", "--cases", "chosen"]))?;
    for name in ["solution.py", "Main.java", "solution.js"] {
        fs::copy(checkout("examples/right").join(name), folder.join(name))?;
    }
    timed(Command::new("javac").arg("Main.java").current_dir(folder))?;
    // A version manager's wrapper would slow the loop down, and flatter the judge.
    let (_, python) =
        timed(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]))?;
    against_a_loop(folder, "solution.py", &format!("'{}' solution.py", python.trim()), 3)?;
    against_a_loop(folder, "Main.java", "java -XX:+UseSerialGC Main", 3)?;
    against_a_loop(folder, "solution.js", "node solution.js", 3)
}

fn against_a_loop(folder: &Path, program: &str, command: &str, rounds: usize) -> Result<()> {
    let each_case = format!("for f in pairs/*.in; do {command} < $f > /dev/null; done");
    let judging = |flags: &[&str]| {
        let cases = ["--cases", "chosen", "--moves", "5"];
        timed(judge2048(folder).arg("judge").arg(program).args(cases).args(flags))
    };
    let mut times = [Vec::new(), Vec::new(), Vec::new()];
    for _ in 0..rounds {
        times[0].push(judging(&[])?.0);
        times[1].push(judging(&["--unconfined"])?.0);
        times[2].push(timed(Command::new("sh").args(["-c", &each_case]).current_dir(folder))?.0);
    }
    let [judge, unconfined, shell] = times.map(median);
    let cases = files_in(&folder.join("pairs"))?.len() / 2;
    println!(
        "{program}, {cases} cases: {judge:.2} s, {:.2} of the loop, {:.2} of --unconfined",
        judge / shell,
        judge / unconfined
    );
    Ok(())
}
