//! The warm processes of one program.

use std::{
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
};

use judge2048_host::{Error, Request, Run, ShouldStop};
use judge2048_syntax::lexer;

use super::{
    harness::Harness,
    worker::{Weight, Worker},
};
use crate::{executable::Executable, language::Limits, recipe::Recipe, supervisor};

/// How a warm run went.
pub(crate) enum Warmed {
    Well(Run, Weight),
    /// It crashed or passed a limit, which tells nothing of how a run in a new process ends.
    Badly,
    /// No warm process could take it.
    Not,
}

pub(crate) struct Pool {
    harness: Harness,
    /// The harness as it was built, with the arguments that name the program.
    executable: Executable,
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
        let is_unsuited = !lexer::reads_all_of(&program.package.source)
            || harness.unsuited.iter().any(|word| code.contains(word));
        // A harness stands in for the built-in command, and knows nothing of the user's own.
        if !cfg!(target_os = "linux") || !program.has_usual_run() || is_unsuited {
            return None;
        }

        let mut recipe = program.for_helper(harness.file_name, harness.text);
        recipe.language.build = harness.build.into();
        recipe.language.run = harness.run.into();
        let mut executable = recipe.build(should_stop).ok()?;
        executable.words.extend(program.fill(harness.arguments, folder).ok()?);
        executable.isolation = executable.isolation.reading(folder);
        Some(Self { harness, executable, idle: Mutex::new(Some(Vec::new())) })
    }

    /// A process is started with the program's own limits, and this run keeps to `limits`.
    pub(crate) fn run(
        &self,
        request: &Request,
        own_limits: Limits,
        limits: Limits,
        should_stop: ShouldStop<'_>,
    ) -> Result<Warmed, Error> {
        if !self.is_open() || (request.probe.is_some() && !self.harness.sets_variables) {
            return Ok(Warmed::Not);
        }
        let mut worker = self.idle().as_mut().and_then(Vec::pop);
        if worker.is_none() {
            worker = Worker::start(&self.executable, own_limits, should_stop)?;
        }
        let Some(mut worker) = worker else { return Ok(Warmed::Not) };

        let run = supervisor::sharing(|| worker.run(request, limits, should_stop))?;
        let is_reusable =
            run.is_some() && worker.runs < self.harness.most_runs && worker.is_as_new();
        if is_reusable && let Some(idle) = self.idle().as_mut() {
            idle.push(worker);
        }
        Ok(run.map_or(Warmed::Badly, |(run, weight)| Warmed::Well(run, weight)))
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
