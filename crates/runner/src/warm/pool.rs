//! The warm processes of one program.

use std::{
    ffi::OsString,
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
};

use judge2048_host::{Error, Run, ShouldStop};

use super::{
    harness::Harness,
    worker::{Weight, Worker},
};
use crate::{job::Variable, language::Limits, recipe::Recipe, supervisor};

const RUNS_PER_HASH_SEED: usize = 8;

pub(crate) struct Pool {
    words: Vec<OsString>,
    sets_variables: bool,
    /// After this many runs, a process is replaced.
    most_runs: usize,
    /// Those that are waiting for an input. `None` once the pool is closed.
    idle: Mutex<Option<Vec<Worker>>>,
}

impl Pool {
    /// For the program that was built in `folder`. `None` if it does not suit warm processes.
    pub(crate) fn new(
        program: &Recipe,
        folder: &Path,
        should_stop: ShouldStop<'_>,
    ) -> Option<Self> {
        let harness = Harness::of(program.package.written_in)?;
        let code = program.package.code();
        let has_any = |words: &[&str]| words.iter().any(|word| code.contains(word));
        // A harness stands in for the built-in command, and knows nothing of the user's own.
        let is_usual = program.usual_language()?.run == program.language.run;
        if !cfg!(target_os = "linux") || !is_usual || has_any(harness.unsuited) {
            return None;
        }

        let mut recipe = program.for_helper(harness.file_name, harness.text);
        recipe.language.build = harness.build.into();
        recipe.language.run = harness.run.into();
        let mut words = recipe.build(should_stop).ok()?.words;
        words.extend(program.fill(harness.arguments, folder).ok()?);
        Some(Self {
            words,
            sets_variables: harness.sets_variables,
            most_runs: if has_any(harness.hash_ordered) { RUNS_PER_HASH_SEED } else { usize::MAX },
            idle: Mutex::new(Some(Vec::new())),
        })
    }

    /// `None` if a warm run would tell nothing of how one in a new process ends.
    pub(crate) fn run(
        &self,
        input: &str,
        variables: &[Variable],
        limits: Limits,
        should_stop: ShouldStop<'_>,
    ) -> Result<Option<(Run, Weight)>, Error> {
        if !self.is_open() || !variables.is_empty() && !self.sets_variables {
            return Ok(None);
        }
        let mut worker = self.idle().as_mut().and_then(Vec::pop);
        if worker.is_none() {
            worker = Worker::start(&self.words, limits, should_stop)?;
        }
        let Some(mut worker) = worker else { return Ok(None) };

        let run = supervisor::sharing(|| worker.run(input, variables, should_stop))?;
        let is_reusable = run.is_some() && worker.runs < self.most_runs && worker.is_as_new();
        if is_reusable && let Some(idle) = self.idle().as_mut() {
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
