use std::{io, path::PathBuf};

use crate::{Complaint, Trouble};

/// Why a program could not be built or started.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The compiler refused the source, with this message. Only this error is the program's fault.
    #[error("{0}")]
    Compile(String),
    /// A compiler or interpreter is missing or broken.
    #[error("`{tool}` {problem}; install {install}")]
    Toolchain {
        /// The command.
        tool: String,
        /// What is wrong with it.
        problem: String,
        /// What to install.
        install: String,
    },
    /// The file is neither in a known language nor executable.
    #[error("the file is not executable, and its name does not end in one of: {extensions}")]
    UnknownKind {
        /// The extensions of the known languages.
        extensions: String,
    },
    /// A command is empty, or leaves a quote open.
    #[error("the command `{0}` is empty or has a quote that is not closed")]
    Command(String),
    /// The user's language settings are faulty.
    #[error("{}: {message}", file.display())]
    Settings {
        /// The settings file.
        file: PathBuf,
        /// What is wrong in it.
        message: String,
    },
    /// The system refused something.
    #[error("cannot {action}: {cause}")]
    Io {
        /// What was tried.
        action: String,
        /// The system's answer.
        cause: io::Error,
    },
    /// The caller asked to stop.
    #[error("stopped before the end")]
    Stopped,
    #[doc(hidden)]
    #[error("`{tool}` cannot run any program on this machine: {complaint}")]
    Unfit { tool: String, complaint: Complaint },
    #[doc(hidden)]
    #[error("the build in the cache was deleted or changed during the run")]
    CacheChanged,
}

/// Puts the facts into English.
impl From<Trouble> for Error {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::Compile(complaint) => Self::Compile(complaint.to_string()),
            Trouble::Toolchain { tool, complaint, install } => Self::Toolchain {
                tool,
                problem: complaint
                    .map_or("was not found".into(), |it| format!("does not work ({it})")),
                install: install.unwrap_or("it, or correct the command".into()),
            },
            Trouble::Unfit { tool, complaint } => Self::Unfit { tool, complaint },
            Trouble::CacheChanged => Self::CacheChanged,
            Trouble::UnknownKind(extensions) => Self::UnknownKind { extensions },
            Trouble::NoProgram(_) | Trouble::LinkedFolder => {
                Self::UnknownKind { extensions: String::new() }
            }
            Trouble::Command(command) => Self::Command(command),
            Trouble::Settings(file, fault) => Self::Settings { file, message: fault.to_string() },
            Trouble::Io(action, cause) => Self::Io { action: action.to_string(), cause },
            Trouble::Stopped => Self::Stopped,
        }
    }
}
