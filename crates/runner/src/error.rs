use std::{io, path::PathBuf};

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
}

/// For `map_err`.
pub(crate) fn cannot(action: impl Into<String>) -> impl FnOnce(io::Error) -> Error {
    |cause| Error::Io { action: action.into(), cause }
}
