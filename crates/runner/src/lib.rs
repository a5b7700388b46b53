//! Builds and runs somebody's program under limits. It knows nothing of 2048.
//!
//! ```
//! # #[cfg(unix)] {
//! use judge2048_runner::{End, Program};
//!
//! let program = Program::from_command("tr a-z A-Z")?;
//! let run = program.run(b"hello", &|| false)?;
//! assert_eq!((run.end, run.stdout.as_str()), (End::Success, "HELLO"));
//! # }
//! # Ok::<(), judge2048_runner::Error>(())
//! ```
//!
//! It guards against accidents: endless loops, floods of output, runaway memory, stray children.
//! It is **no sandbox**. A program can do whatever the user can do.
//!
//! A child inherits its stack limit, so running a program changes this process's own soft limits
//! for the stack and for core dumps. On Unix it also starts one idle shell, which cleans up if this
//! process is killed.

mod build;
mod cache;
mod capture;
mod environment;
mod error;
mod language;
mod program;
mod recipe;
mod run;
mod scratch;
mod settings;
mod source;
mod supervisor;
mod system;
mod template;
mod tool;
mod trouble;
mod warm;

pub use build::Builder;
pub use error::Error;
pub use language::Language;
pub use program::{Listing, Program, tells_of_missing_file, tells_of_missing_import};
/// The released name of [`RunLimits`].
#[doc(hidden)]
pub use run::RunLimits as Limits;
pub use run::{Crash, End, Run, RunLimits};
pub use scratch::Scratch;
pub use settings::Languages;
pub use source::Warning;
pub use trouble::{Action, Complaint, LanguageFault, SettingsFault, Trouble};

/// Asked many times a second. Once it is true, the program is killed and the call fails with
/// [`Error::Stopped`].
pub type ShouldStop<'a> = &'a dyn Fn() -> bool;
