//! What comes of a run.

use std::time::Duration;

use serde::Serialize;

/// A shortened output keeps this many bytes of its start, and as many of its end.
const KEPT_BYTES: usize = 2048;

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    /// The end of standard error. It calls the source by the user's name for it.
    pub stderr: String,
    /// What a probe recorded. Empty for a request that has none.
    pub trace: String,
    /// `None` for a warm run, whose time and memory are not those of the program by itself.
    pub usage: Option<Usage>,
    /// What standard error says that the program was refused, if it was confined.
    pub refusal: Option<Refusal>,
}

impl Run {
    /// Without the spaces around its output, and without the middle of a long one.
    #[must_use]
    pub fn shortened(self) -> Self {
        Self {
            stdout: both_ends(self.stdout.trim_ascii()),
            stderr: both_ends(&self.stderr),
            ..self
        }
    }
}

fn both_ends(text: &str) -> String {
    if text.len() <= 2 * KEPT_BYTES {
        return text.into();
    }
    let start = &text[..text.floor_char_boundary(KEPT_BYTES)];
    let end = &text[text.ceil_char_boundary(text.len() - KEPT_BYTES)..];
    format!("{start}\n...\n{end}")
}

#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    /// The peak memory in bytes. `None` if the run was over before it could be seen.
    pub memory: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ending {
    /// Exit code 0, within all limits.
    #[default]
    Success,
    /// Another exit code, or a signal.
    Crash(Crash),
    Timeout,
    /// Too long asleep or blocked.
    Waiting,
    OutOfMemory,
    /// More than 4 MiB on standard output.
    Flood,
    /// A confined program wrote 64 MB of files.
    FullFolder,
}

/// What a confined process asked for in vain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Refusal {
    /// A file outside its own folder and its toolchain.
    File,
    /// The memory that all processes of a machine can share, as Python's `multiprocessing` needs.
    SharedMemory,
    Network,
    /// Any other system call, such as a signal to another process.
    Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Crash {
    ExitCode(i32),
    /// A signal ended it: its number and, for a common one, its name.
    Signal(i32, Option<&'static str>),
    /// Windows ended it, with this status.
    Exception(u32),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortened_run_keeps_its_answer_and_whole_characters() {
        let stdout = format!("{}16\n", " ".repeat(9000));
        let run = Run { stdout, stderr: "답".repeat(9000), ..Run::default() }.shortened();
        assert_eq!(run.stdout, "16");
        assert_eq!(run.stderr, format!("{0}\n...\n{0}", "답".repeat(682)));
    }
}
