//! What starting any child takes.

use std::{
    fs::File,
    io,
    process::{Child, Command},
};

use nix::sys::signal::{self, SigSet, SigmaskHow};
use rustix::process::{self, Pid, Signal};

pub(super) fn nameless_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    return Ok(rustix::fs::memfd_create("judge2048", rustix::fs::MemfdFlags::CLOEXEC)?.into());
    #[cfg(not(target_os = "linux"))]
    tempfile::tempfile()
}

/// Ctrl-Z may hit a child just before it leaves our group. It would stop where `fg` does not reach
/// it, and we would wait for its start for ever. So it starts with that signal held back, and a
/// SIGCONT then discards the signal.
pub(super) fn spawn_unstoppably(command: &mut Command) -> io::Result<Child> {
    let stops = [signal::SIGTSTP, signal::SIGTTIN, signal::SIGTTOU];
    let before = SigSet::from_iter(stops).thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let child = command.spawn();
    if let Ok(child) = &child {
        let _ = process::kill_process(Pid::from_child(child), Signal::CONT);
    }
    let _ = before.thread_set_mask();
    child
}
