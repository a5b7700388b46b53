//! Times the first build and the reports on a corpus, in turns with another checkout.
//!
//! `cargo run --profile xtask --example waits -- OTHER_CHECKOUT [FOLDER [NAME]...]`
//!
//! The folder and the names are as for `score`. Each report starts with an empty cache.
#![allow(clippy::print_stdout, reason = "the figures are the result")]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/inside/corpus.rs"]
mod corpus;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/inside/oracle.rs"]
mod oracle;

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

use judge2048_engine::Moves;
use tempfile::TempDir;

use crate::corpus::{Corpus, Result};

const FIRST_BUILDS: usize = 3;

/// The seconds of this checkout, and those of the other.
type Times = [f64; 2];

fn main() -> Result<()> {
    let words = Vec::from_iter(env::args().skip(1));
    let (other, words) = words.split_first().ok_or("name another checkout")?;
    let (folder, is_wanted) = corpus::chosen(words);
    let scratch = TempDir::new()?;
    let corpus = Corpus::load(folder, scratch.path().into())?;
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let ours = Checkout::new(&own, scratch.path().join("ours"))?;
    let theirs = Checkout::new(other.as_ref(), scratch.path().join("theirs"))?;

    let mut times: BTreeMap<&str, Vec<Times>> = BTreeMap::new();
    for _ in 0..FIRST_BUILDS {
        times.entry("first build").or_default().push([ours.first_run()?, theirs.first_run()?]);
    }
    for fault in corpus.faults.iter().filter(|fault| is_wanted(&fault.title())) {
        let name = fault.program.rsplit('/').next().unwrap_or_default();
        let file = scratch.path().join(name);
        fs::write(&file, corpus.source(&fault.program, Some(fault))?)?;
        let both = [ours.report(&file, fault.moves())?, theirs.report(&file, fault.moves())?];
        println!("{}: {:.1} s, the other {:.1} s", fault.title(), both[0], both[1]);
        times.entry(name.rsplit('.').next().unwrap_or_default()).or_default().push(both);
    }
    for (wait, times) in times {
        println!("{wait}: {}", summary(&times));
    }
    Ok(())
}

struct Checkout {
    folder: PathBuf,
    target: PathBuf,
}

impl Checkout {
    /// Downloads its crates, so that no time is that of the network.
    fn new(folder: &Path, target: PathBuf) -> Result<Self> {
        let folder = folder.canonicalize()?;
        seconds(Command::new("cargo").arg("fetch").current_dir(&folder), &[0])?;
        Ok(Self { folder, target })
    }

    fn first_run(&self) -> Result<f64> {
        if self.target.exists() {
            fs::remove_dir_all(&self.target)?;
        }
        let mut cargo = Command::new("cargo");
        cargo.args(["xtask", "judge"]).env("CARGO_TARGET_DIR", &self.target);
        seconds(cargo.current_dir(&self.folder).env_remove("JUDGE2048_CHECKOUT_CASES"), &[0])
    }

    /// An older judge may miss a fault, so a pass counts too.
    fn report(&self, file: &Path, moves: Moves) -> Result<f64> {
        let cache = TempDir::new()?;
        let mut judge = Command::new(self.target.join("xtask/judge2048"));
        judge.arg("judge").arg(file).args(["--moves", &moves.get().to_string()]);
        judge.env("JUDGE2048_CHECKOUT_CASES", self.folder.join("cases"));
        seconds(judge.env("JUDGE2048_CACHE", cache.path()), &[0, 1])
    }
}

fn seconds(command: &mut Command, exit_codes: &[i32]) -> Result<f64> {
    let start = Instant::now();
    let output = command.output()?;
    if !output.status.code().is_some_and(|code| exit_codes.contains(&code)) {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(start.elapsed().as_secs_f64())
}

fn summary(times: &[Times]) -> String {
    let median_and_worst = |value: fn(&Times) -> f64| {
        let mut values = Vec::from_iter(times.iter().map(value));
        values.sort_by(f64::total_cmp);
        (values[values.len() / 2], values[values.len() - 1])
    };
    let (ours, our_worst) = median_and_worst(|both| both[0]);
    let (theirs, their_worst) = median_and_worst(|both| both[1]);
    let (_, worst_ratio) = median_and_worst(|both| both[0] / both[1]);
    format!(
        "{} runs; medians {ours:.1} s and {theirs:.1} s, ratio {:.2}; \
         worst {our_worst:.1} s and {their_worst:.1} s; worst ratio {worst_ratio:.2}",
        times.len(),
        ours / theirs,
    )
}
