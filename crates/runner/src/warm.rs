//! Runs a program on many inputs without starting its runtime for each.
//!
//! A *harness* in the program's own language stays alive, and gives the program a clean start for
//! each input. Standard input is a real file that is written anew, and the output goes to real
//! pipes. The harness's last argument is a folder with two named pipes:
//!
//! - `requests`: each line asks for one run. For Python it may set variables, as `NAME=value` parted
//!   by tabs; for the others it is empty.
//! - `replies`: one line when it is ready, and one after each run. The line is the run's peak
//!   memory in KiB, or 0 if that is the harness's own.
//!
//! At anything unusual the harness exits with an error, and a new process runs that input instead.

mod worker;

use std::{
    ffi::OsString,
    fmt,
    sync::{Mutex, MutexGuard, PoisonError},
};

use self::worker::Worker;
use crate::{Program, Run, ShouldStop, Trouble, supervisor};

const RUNS_FOR_ONE_DRAW: usize = 8;

/// How a built-in language is kept warm.
pub(crate) struct Harness {
    /// A file name with the right ending, and the source.
    pub(crate) file: (&'static str, &'static str),
    /// Templates for the harness's own copy.
    pub(crate) build: &'static str,
    pub(crate) run: &'static str,
    /// A template for the program's copy.
    pub(crate) arguments: &'static str,
    /// A program with any of these words may leave something behind that a clean start does not undo.
    pub(crate) unsuited: &'static [&'static str],
    /// One with any of these may depend on something that each process draws at random.
    pub(crate) random: &'static [&'static str],
}

/// The warm processes of one program.
pub(crate) struct Pool {
    command: Vec<OsString>,
    /// After this many runs, a process is replaced.
    most_runs: usize,
    /// Those that are waiting for an input. `None` once the pool is closed.
    idle: Mutex<Option<Vec<Worker>>>,
}

impl Pool {
    pub(crate) fn new(command: Vec<OsString>, may_vary: bool) -> Self {
        let most_runs = if may_vary { RUNS_FOR_ONE_DRAW } else { usize::MAX };
        Self { command, most_runs, idle: Mutex::new(Some(Vec::new())) }
    }

    /// `None` if the run tells nothing of how one in a new process would end.
    pub(crate) fn run(
        &self,
        program: &Program,
        input: &[u8],
        should_stop: ShouldStop<'_>,
    ) -> Result<Option<Run>, Trouble> {
        let Some(waiting) = self.idle().as_mut().map(Vec::pop) else { return Ok(None) };
        let started = || Worker::start(&self.command, program, should_stop);
        let Some(mut worker) = waiting.map_or_else(started, |worker| Ok(Some(worker)))? else {
            return Ok(None);
        };
        let run = supervisor::sharing(|| worker.run(program, input, should_stop))?;
        if run.is_some()
            && worker.runs < self.most_runs
            && worker.is_as_new()
            && let Some(idle) = self.idle().as_mut()
        {
            idle.push(worker);
        }
        Ok(run)
    }

    pub(crate) fn is_open(&self) -> bool {
        self.idle().is_some()
    }

    pub(crate) fn close(&self) {
        *self.idle() = None;
    }

    fn idle(&self) -> MutexGuard<'_, Option<Vec<Worker>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.command.fmt(f)
    }
}
