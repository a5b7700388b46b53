//! What the benchmarks share.

use std::{
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};

/// The optimised `judge2048`, working in `folder` as an installed copy would.
pub(crate) fn judge2048(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_judge2048"));
    command.current_dir(folder).env_remove("JUDGE2048_CHECKOUT_CASES");
    command
}

/// Runs a command that must succeed. Gives its time on the clock and its output.
pub(crate) fn timed(command: &mut Command) -> Result<(Duration, String)> {
    let start = Instant::now();
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok((start.elapsed(), String::from_utf8(output.stdout)?))
}

pub(crate) fn median(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64()
}
