//! One build or run in a worker of the page. Jobs go on side by side while the judge thinks.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use judge2048_host::{Error, ShouldStop};
use serde::{Deserialize, Serialize};

use crate::bridge::{Message, ask, tell};

/// The text of each file, by its path.
pub(crate) type Files<'a> = BTreeMap<&'a str, &'a str>;

#[derive(Serialize)]
pub(crate) struct Task<'a> {
    #[serde(flatten)]
    pub(crate) work: Work<'a>,
    /// Earlier jobs. This one waits for them, and finds the files that they wrote.
    pub(crate) after: Vec<u32>,
    pub(crate) seconds: f64,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Work<'a> {
    /// A command line for Clang, or for another tool of LLVM.
    Llvm {
        words: Vec<&'a str>,
        files: Files<'a>,
        /// The file that it writes, if any.
        output: &'a str,
    },
    /// Compiles each file to bytecode.
    CompilePython {
        files: Files<'a>,
    },
    RunPython(Feed<'a>),
    RunWasm(Feed<'a>),
}

#[derive(Serialize)]
pub(crate) struct Feed<'a> {
    pub(crate) input: &'a str,
    pub(crate) probe: Option<&'a str>,
    pub(crate) megabytes: u32,
}

#[derive(Debug, Default, Deserialize)]
pub(crate) struct Outcome {
    pub(crate) end: End,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    pub(crate) trace: String,
    pub(crate) seconds: f64,
    /// At a signal: the address of each call on the stack, the innermost first.
    pub(crate) calls: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum End {
    Exit(i32),
    /// WebAssembly has no signals. This is the one that Linux sends for the same fault.
    Signal(i32),
    #[default]
    Timeout,
    OutOfMemory,
    Flood,
    FullFolder,
    StackOverflow,
    /// It asked for memory in vain, and is not known to have used its limit.
    MemoryRefused,
}

/// Dropping it cancels the work, and frees its files.
pub(crate) struct Job {
    pub(crate) id: u32,
}

impl Job {
    pub(crate) fn start(task: &Task<'_>) -> Self {
        static STARTED: AtomicU32 = AtomicU32::new(0);
        let id = STARTED.fetch_add(1, Relaxed);
        tell(&Message::Start { job: id, task });
        Self { id }
    }

    pub(crate) fn wait(&self, should_stop: ShouldStop<'_>) -> Result<Outcome, Error> {
        while !should_stop() {
            if let Some(outcome) = ask(&Message::Wait { job: self.id }) {
                return Ok(outcome);
            }
        }
        Err(Error::Stopped)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        tell(&Message::Forget { job: self.id });
    }
}
