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
//! On Linux a program and its compiler can be [confined](Confinement): they then reach only their
//! toolchain and their own folder. Elsewhere a program can do whatever the user can do, and only
//! accidents are caught: endless loops, floods of output, runaway memory, stray children.
//!
//! A child inherits its stack limit, so running an unconfined one changes this process's own soft
//! limits for the stack and for core dumps. On Unix it also starts one idle shell, which cleans up
//! if this process is killed.

mod builder;
mod built_in;
mod cache;
mod canary;
mod capture;
mod environment;
mod executable;
mod isolation;
mod job;
mod language;
mod packaging;
mod prebuilt;
mod program;
mod recipe;
mod scratch;
mod settings;
mod stand_ins;
mod supervisor;
mod system;
mod template;
mod tool;
mod trace_file;
mod warm;

pub use builder::Builder;
pub use isolation::NoConfinement;
pub use language::{Language, LanguageError, Limits};
pub use program::LocalProgram;
pub use settings::{Languages, SettingsError};
pub use system::Confinement;
pub use tool::Tool;
