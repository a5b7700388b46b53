//! The seam between thinking and running.
//!
//! Judging, tracing and sanitizing all come down to a copy of a source, some inputs, and what came of
//! them. This crate has that plain data, and the one trait, [`Program`], that a machine implements.
//! Processes, folders and CPU clocks lie behind it.

mod batch;
pub mod compilers;
mod error;
mod parallel;
mod program;
mod run;
mod source;

pub use batch::{Batch, Request, RunTest, Start};
pub use error::{Action, Error, Lack, ToolError};
pub use parallel::map_until;
pub use program::{Built, Program};
pub use run::{Crash, Ending, Refusal, Run, Usage};
pub use source::{Build, BuildMode, Edit, SideFile, Source, Warning, edited};

/// Asked many times a second. Once it is true, the work ends with [`Error::Stopped`].
pub type ShouldStop<'a> = &'a (dyn Fn() -> bool + Sync);
