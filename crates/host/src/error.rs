//! Why a program could not be built or run. A report has the sentences for these facts.

use std::{io, sync::Arc};

use serde::Serialize;

use crate::run::Crash;

/// Why a program could not be built or run. Only `Compile` is the program's fault.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    Compile(ToolError),
    /// A compiler or an interpreter is missing or broken.
    Toolchain {
        /// Its command.
        tool: String,
        /// `None` if it was not found.
        error: Option<ToolError>,
        install: Option<String>,
    },
    /// Even a program that only prints a number fails on this machine.
    Unfit {
        /// The command that failed.
        tool: String,
        error: ToolError,
    },
    /// That program fails only when it is confined: the tool needs more than it was given.
    TooConfined {
        tool: String,
        error: ToolError,
    },
    /// A script's `#!` names this interpreter, which a confined program cannot use.
    ForeignInterpreter(String),
    /// The source is a compact source file, and the JDK is older than those.
    OldJava,
    /// A build was deleted or changed while it was in use.
    CacheChanged,
    /// The file is not executable, and has none of these extensions.
    UnknownKind(Vec<String>),
    /// Somebody handed in only these files, if any.
    NoProgram(Vec<String>),
    /// A link to a folder, found inside another, is not followed.
    LinkedFolder,
    /// This command is empty, or leaves a quote open.
    Command(String),
    /// The system refused something.
    Io(Action, Arc<io::Error>),
    /// This host would fail the program where a judge need not.
    Unsupported(Lack),
    /// A new process answered otherwise than a warm one had. The program gets no more warm ones, so
    /// work that relied on them can be done again, and will not end like this.
    Contradicted,
    Stopped,
}

/// What a browser lacks, and a program needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Lack {
    Threads,
    Processes,
    Exceptions,
    Stack,
    /// More than the browser gives, though the program may not use as much as its limit.
    Memory,
    /// A way to start a `main` that has no standard form.
    OtherMain,
    /// A `long` and a `size_t` of 8 bytes.
    WideLong,
    /// A pointer of 8 bytes, for which the allocation on this line seems too small.
    WidePointer(usize),
    /// A clock that can tell whether a run so near its limit is too slow.
    Clock,
    /// This module or function of Python's standard library.
    Library(String),
    /// A compiler with enough time and memory for this source.
    Compiler,
    /// GCC, which may accept what Clang objects to in these words.
    Gcc(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToolError {
    Message(String),
    /// This message tells that a confined tool was refused a file.
    Refused(String),
    /// It crashed without a word.
    Crash(Crash),
    Timeout,
    OutOfMemory,
    /// It wrote 64 MB of files.
    FullFolder,
}

impl ToolError {
    /// What the tool said, if anything.
    pub fn message(&self) -> Option<&str> {
        match self {
            Self::Message(message) | Self::Refused(message) => Some(message),
            Self::Crash(_) | Self::Timeout | Self::OutOfMemory | Self::FullFolder => None,
        }
    }

    /// The same error, with its message changed.
    #[must_use]
    pub fn reworded(mut self, change: impl FnOnce(&str) -> String) -> Self {
        if let Self::Message(message) | Self::Refused(message) = &mut self {
            *message = change(message);
        }
        self
    }
}

/// What the system refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Action {
    Open,
    Read,
    ReadFolder,
    /// To read a source of more than 64 MiB.
    ReadPastLimit,
    /// To write to the cache in this folder.
    WriteCache(String),
    MakeScratchFolder,
    /// To start this command.
    Run(String),
}

impl Action {
    /// For `map_err`.
    pub fn failed(self) -> impl FnOnce(io::Error) -> Error {
        |cause| Error::Io(self, cause.into())
    }
}
