//! The facts behind an [`Error`](crate::Error), from which a report builds its own sentences.

use std::{io, path::PathBuf};

use serde::Serialize;

use crate::Crash;

/// Why a program could not be built or started. Each variant is that of [`Error`](crate::Error).
#[doc(hidden)]
#[derive(Debug)]
#[non_exhaustive]
pub enum Trouble {
    Compile(Complaint),
    /// With no complaint, the tool was not found.
    Toolchain {
        tool: String,
        complaint: Option<Complaint>,
        install: Option<String>,
    },
    /// Even a program that only prints a number fails under this tool.
    Unfit {
        tool: String,
        complaint: Complaint,
    },
    /// A build was deleted or changed while it was in use.
    CacheChanged,
    UnknownKind(String),
    /// Somebody handed in only these files, if any.
    NoProgram(String),
    /// A link to a folder, found inside another, is not followed.
    LinkedFolder,
    Command(String),
    Settings(PathBuf, SettingsFault),
    Io(Action, io::Error),
    Stopped,
}

/// How a compiler or an interpreter failed.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Complaint {
    #[error("{0}")]
    Said(String),
    #[error("it ended with {0}")]
    Crash(Crash),
    #[error("the compiler went past its time limit (`build_time_limit`)")]
    Time,
    #[error("the compiler went past its memory limit")]
    Memory,
}

/// What the system refused.
#[doc(hidden)]
#[derive(Debug, Serialize, thiserror::Error)]
#[non_exhaustive]
pub enum Action {
    #[error("open the file")]
    Open,
    #[error("read the file")]
    Read,
    #[error("read the folder")]
    ReadFolder,
    #[error("read past the limit of 64 MiB")]
    ReadPastLimit,
    #[error("write to the cache folder {folder}")]
    WriteCache { folder: String },
    #[error("make a scratch folder")]
    MakeScratchFolder,
    #[error("run `{command}`")]
    Run { command: String },
}

impl Action {
    /// For `map_err`.
    pub(crate) fn failed(self) -> impl FnOnce(io::Error) -> Trouble {
        |cause| Trouble::Io(self, cause)
    }
}

/// What is wrong with a settings file.
#[doc(hidden)]
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsFault {
    #[error("cannot read it: {0}")]
    Unreadable(io::Error),
    #[error("{}", .0.to_string().trim_end())]
    Toml(#[from] toml::de::Error),
    #[error("this file has format version {found}, but this judge2048 reads version {known}")]
    Version { found: i64, known: i64 },
    #[error("in [language.{0}], {1}")]
    Language(String, LanguageFault),
}

/// What is wrong with the settings of one language.
#[doc(hidden)]
#[derive(Debug, Serialize, thiserror::Error)]
#[non_exhaustive]
pub enum LanguageFault {
    #[error("`extensions` and `run` are needed")]
    Incomplete,
    #[error("a time limit is a number of seconds above 0 and up to 1000000")]
    TimeLimit,
    #[error("`memory_limit` is a number of MB above 0")]
    MemoryLimit,
    #[error("a command has `{{tool}}`, but `tool` is not set")]
    NoTool,
    #[error("the command `{command}` is empty or has a quote that is not closed")]
    Command { command: String },
    #[error("{name} is not one of {known}")]
    Placeholder { name: String, known: String },
    #[error("an extension is shared with another language")]
    SharedExtension,
}
