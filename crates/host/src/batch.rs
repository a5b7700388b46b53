//! What to run.

use std::time::Duration;

use crate::{ShouldStop, run::Run};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Request {
    pub input: String,
    /// For an instrumented copy: the settings of its probe. The host adds a space and the path of
    /// a file, sets `JUDGE2048_PROBE` to that, and gives the file back as [`Run::trace`].
    pub probe: Option<String>,
}

impl Request {
    pub fn new(input: String) -> Self {
        Self { input, probe: None }
    }
}

/// A question about the run for the request with this index.
pub type RunTest<'a> = &'a (dyn Fn(usize, &Run) -> bool + Sync);

/// How a program may be started. A *warm* process saves the start of a runtime, such as the JVM's.
///
/// Whenever a new process contradicts a warm one, the batch fails with
/// [`Error::Contradicted`](crate::Error::Contradicted).
#[derive(Clone, Copy)]
pub enum Start<'a> {
    /// Each run is a new process.
    Fresh,
    /// A run may be warm. It serves for a search, whose result is then run fresh.
    Warm,
    /// The same for a program that is likely to fail. A warm run that ends badly is not made again,
    /// and counts as a crash.
    Hasty,
    /// A run may be warm, but those that pass this test, and the heaviest, are from new processes.
    Confirmed(RunTest<'a>),
}

/// Runs of one program, which a host may make side by side.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub requests: &'a [Request],
    pub start: Start<'a>,
    /// In place of the program's own limit.
    pub time_limit: Option<Duration>,
    /// Otherwise each run is [shortened](Run::shortened), so that a long batch needs little memory.
    pub keeps_all_output: bool,
    /// Asked once of each run, as soon as it is over. No run after a last one counts.
    pub is_last: RunTest<'a>,
    /// Ends the batch with an error.
    pub should_stop: ShouldStop<'a>,
}

impl<'a> Batch<'a> {
    /// All the requests, each in a new process, with all of its output.
    pub fn new(requests: &'a [Request], should_stop: ShouldStop<'a>) -> Self {
        Self {
            requests,
            start: Start::Fresh,
            time_limit: None,
            keeps_all_output: true,
            is_last: &|_, _| false,
            should_stop,
        }
    }
}
