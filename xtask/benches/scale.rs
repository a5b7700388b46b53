//! How the time and the memory of `add` and `judge` grow from 1,000 to 10,000 cases. Needs GNU time.
#![allow(clippy::print_stdout, reason = "the figures are the result")]

mod support;

use std::{fs, process::Command};

use anyhow::Result;
use judge2048_boards::typical;

use crate::support::{judge2048, median, timed};

fn main() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    for count in [1_000, 10_000] {
        let boards: String = (0..count).map(|index| typical(6, index).to_string()).collect();
        fs::write(folder.join("boards.txt"), boards)?;
        for line in ["add boards.txt --to cases.toml", "judge --cases cases.toml"] {
            let mut times = Vec::new();
            for _ in 0..3 {
                if line.starts_with("add") {
                    fs::write(folder.join("cases.toml"), "")?;
                }
                let mut command = Command::new("time");
                command
                    .args(["-f", "%M", "-o", "peak"])
                    .arg(judge2048(folder).get_program())
                    .args(line.split(' '));
                times.push(timed(command.current_dir(folder))?.0);
            }
            let kilobytes: u64 = fs::read_to_string(folder.join("peak"))?.trim().parse()?;
            println!("{count} cases, {line}: {:.3} s, {} MB", median(times), kilobytes >> 10);
        }
    }
    Ok(())
}
