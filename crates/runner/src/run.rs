//! What goes into one run of a process, and what comes out.

use std::{ffi::OsString, path::Path, time::Duration};

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// CPU time. A program may also sleep or wait for twice as long.
    pub time: Duration,
    /// Memory, in MB of 2<sup>20</sup> bytes.
    pub megabytes: u32,
}

impl Limits {
    pub(crate) fn bytes(self) -> u64 {
        u64::from(self.megabytes) << 20
    }
}

/// One finished run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// Standard output.
    pub stdout: String,
    /// The end of standard error.
    pub stderr: String,
    /// CPU time.
    pub time: Duration,
    /// The peak memory in bytes. `None` if the run was over before it could be seen.
    pub memory: Option<u64>,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// Exit code 0, within all limits.
    Success,
    /// Another exit code or a signal, in words.
    Crash(String),
    /// Too much CPU time.
    Time,
    /// Too long asleep or blocked.
    Waiting,
    /// Too much memory.
    Memory,
    /// More than 4 MiB on standard output.
    Flood,
}

#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix can run a job"))]
pub(crate) struct Job<'a> {
    /// Never empty.
    pub(crate) command: &'a [OsString],
    pub(crate) folder: &'a Path,
    pub(crate) input: &'a [u8],
    pub(crate) limits: Limits,
    pub(crate) stack_bytes: u64,
    /// A compiler's first error matters most; a program's last words do.
    pub(crate) keep_stderr: Keep,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    Start,
    End,
}
