//! Builds and runs somebody's program under limits, in processes on this machine. It implements
//! [`judge2048_host::Program`], and knows nothing of 2048.
//!
//! ```
//! # #[cfg(unix)] {
//! use judge2048_host::{Batch, Ending, Program, Request};
//! use judge2048_runner::LocalProgram;
//!
//! let program = LocalProgram::from_command("tr a-z A-Z")?;
//! let runs = program.run(&Batch::new(&[Request::new("hello".into())], &|| false))?;
//! assert_eq!((runs[0].ending, runs[0].stdout.as_str()), (Ending::Success, "HELLO"));
//! # }
//! # Ok::<(), judge2048_host::Error>(())
//! ```
//!
//! It guards against accidents: endless loops, floods of output, runaway memory, stray children.
//! It is **no sandbox**. A program can do whatever the user can do.
//!
//! A child inherits its stack limit, so running a program changes this process's own soft limits
//! for the stack and for core dumps. On Unix it also starts one idle shell, which cleans up if this
//! process is killed.

mod builder;
mod built_in;
mod cache;
mod capture;
mod executable;
mod job;
mod language;
mod packaging;
mod program;
mod recipe;
mod scratch;
mod settings;
mod supervisor;
mod system;
mod template;
mod tool;
mod warm;

pub use builder::Builder;
pub use language::{Language, LanguageError, Limits};
pub use program::LocalProgram;
pub use settings::{Languages, SettingsError};
pub use tool::Tool;
