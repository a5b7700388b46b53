use std::time::Duration;

use crate::{
    ShouldStop,
    batch::Batch,
    error::Error,
    run::Run,
    source::{Build, Source},
};

/// A copy, or else what the compiler said as it refused it. That is empty if there is no source.
pub type Built = Result<Box<dyn Program>, String>;

/// Somebody's program, ready to run on a host.
pub trait Program: Send + Sync {
    /// `None` for an executable or a command.
    fn source(&self) -> Option<&Source>;

    /// The CPU time that one run may use.
    fn time_limit(&self) -> Duration;

    /// The MB of stack that this host allows, if they are far fewer than a program may expect.
    fn small_stack(&self) -> Option<u64> {
        None
    }

    /// Builds a copy of the source, with the same limits.
    fn build(&self, build: &Build, should_stop: ShouldStop<'_>) -> Result<Built, Error>;

    /// One run for each request, in order, up to and including the first that is the batch's last.
    ///
    /// A run that fails through no fault of the program, as when its runtime cannot start, is an
    /// error.
    fn run(&self, batch: &Batch<'_>) -> Result<Vec<Run>, Error>;
}
