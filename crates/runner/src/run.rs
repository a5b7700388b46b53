//! What one run of a process may use, and what comes of it.

use std::{fmt, time::Duration};

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunLimits {
    /// CPU time. A program may also sleep or wait for twice as long.
    pub time: Duration,
    /// Memory, in MB of 2<sup>20</sup> bytes.
    pub megabytes: u32,
}

impl RunLimits {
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
    /// How it crashed, if `end` is a crash.
    pub crash: Option<Crash>,
    /// Standard output.
    pub stdout: String,
    /// The end of standard error.
    pub stderr: String,
    /// CPU time.
    pub time: Duration,
    /// The peak memory in bytes. `None` if the run was over before it could be seen.
    pub memory: Option<u64>,
    /// It ran in a warm process, so its time and memory serve only to compare it with other such runs.
    #[doc(hidden)]
    pub is_warm: bool,
    /// It passed its time limit only just, or mostly inside the system. The machine may be at fault.
    pub(crate) is_close_call: bool,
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

/// The ways for a process to crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Crash {
    /// It ended itself, with this code.
    ExitCode(i32),
    /// A signal ended it: its number and, for a common one, its name.
    Signal(i32, Option<&'static str>),
    /// Windows ended it, with this status.
    Exception(u32),
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ExitCode(code) => write!(f, "exit code {code}"),
            Self::Signal(number, Some(name)) => write!(f, "signal {number} ({name})"),
            Self::Exception(status) => write!(f, "status {status:#X}"),
            Self::Signal(number, None) => write!(f, "signal {number}"),
        }
    }
}
