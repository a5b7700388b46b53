//! One module for each command: its arguments, and what it does with them.

pub(crate) mod add;
pub(crate) mod compare;
mod expectations;
pub(crate) mod export;
pub(crate) mod judge;
pub(crate) mod list;
pub(crate) mod solve;
pub(crate) mod stress;

use std::{
    fs,
    io::{self, IsTerminal},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use anyhow::{Context, ensure};
use judge2048_casefile::{Fault, Input};

use crate::terminal;

/// Reads a file, or standard input for `-`.
fn read_input(path: &Path) -> Result<Input, Fault> {
    if path != Path::new("-") {
        return Input::open(path);
    }
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        terminal::note(
            "waiting",
            format_args!("paste the input, then press {keys} on an empty line"),
        );
    }
    Input::read("standard input", io::stdin())
}

/// Reads an argument that is a time.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e6);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("write a number of seconds above 0 and up to 1000000, such as 2 or 0.5")
}

fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

#[derive(clap::Args)]
struct Jobs {
    /// How many boards to run at once [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl Jobs {
    fn start(&self) -> anyhow::Result<()> {
        let threads = self.jobs.map_or(cores().get(), usize::from);
        Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?)
    }
}

#[derive(clap::Args)]
struct Page {
    /// Also write the report as a web page that needs no network
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Page {
    /// Fails now, and not after a long run, if the page has no place. A slip such as
    /// `--html mine.py` must not cost the user a file.
    fn check(&self) -> anyhow::Result<()> {
        let Some(path) = &self.html else { return Ok(()) };
        let is_page = path.extension().is_some_and(|ending| {
            ending.eq_ignore_ascii_case("html") || ending.eq_ignore_ascii_case("htm")
        });
        let holds_something = path.metadata().is_ok_and(|file| file.len() > 0);
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        ensure!(
            is_page || !holds_something,
            "{} exists and is no web page; give --html a name that ends in .html",
            path.display()
        );
        ensure!(
            folder.is_none_or(Path::is_dir),
            "cannot write {}: its folder does not exist",
            path.display()
        );
        Ok(())
    }

    fn write(&self, render: impl FnOnce() -> askama::Result<String>) -> anyhow::Result<()> {
        let Some(path) = &self.html else { return Ok(()) };
        fs::write(path, render()?).with_context(|| format!("cannot write {}", path.display()))
    }
}
