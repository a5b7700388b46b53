//! One module for each command: its arguments, and what it does with them.

pub(crate) mod judge;
pub(crate) mod list;
pub(crate) mod solve;

use std::{
    io::{self, IsTerminal},
    num::NonZeroUsize,
    path::Path,
    thread,
    time::Duration,
};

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
            format_args!("paste the board, then press {keys} on an empty line"),
        );
    }
    Input::read("standard input", io::stdin())
}

/// Reads an argument that is a time.
fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e6);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("write a number of seconds above 0 and up to 1000000, such as 2 or 0.5")
}

fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
