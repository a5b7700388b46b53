//! The warm processes of one program.

use std::{
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
};

use judge2048_host::{Error, Request, Run, ShouldStop};
use judge2048_syntax::lexer;

use super::{
    harness::{Harness, HashOrder},
    worker::{Weight, Worker},
};
use crate::{executable::Executable, language::Limits, recipe::Recipe, supervisor};

/// Where the order of hashes changes too seldom, a process is replaced after this many runs.
const RUNS_PER_SEED: usize = 16;

/// How a warm run went.
pub(crate) enum Warmed {
    Well(Run, Weight),
    /// It crashed or passed a limit, which tells nothing of how a run in a new process ends.
    Badly,
    /// No warm process could take it.
    Not,
}

pub(crate) struct Pool {
    /// `None` if the program cannot depend on it.
    hash_order: Option<HashOrder>,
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
        let has_any = |words: &[&str]| words.iter().any(|word| code.contains(word));
        let is_unsuited =
            !lexer::reads_all_of(&program.package.source) || has_any(harness.unsuited);
        if is_unsuited {
            return None;
        }
        let hash_order = has_any(harness.hashing).then_some(harness.hash_order);
        Self::start(program, folder, hash_order, should_stop)
    }

    /// For a copy of the program. What the judge adds to a copy suits warm processes.
    pub(crate) fn for_copy(
        &self,
        copy: &Recipe,
        folder: &Path,
        should_stop: ShouldStop<'_>,
    ) -> Option<Self> {
        self.is_open().then(|| Self::start(copy, folder, self.hash_order, should_stop))?
    }

    fn start(
        program: &Recipe,
        folder: &Path,
        hash_order: Option<HashOrder>,
        should_stop: ShouldStop<'_>,
    ) -> Option<Self> {
        let arguments = Harness::of(program.package.written_in)?.arguments;
        let mut executable = build_harness(program, should_stop)?;
        executable.words.extend(program.fill(arguments, folder).ok()?);
        executable.isolation = executable.isolation.reading(folder);
        Some(Self { hash_order, executable, idle: Mutex::new(Some(Vec::new())) })
    }

    /// A process is started with the program's own limits, and this run keeps to `limits`.
    pub(crate) fn run(
        &self,
        request: &Request,
        own_limits: Limits,
        limits: Limits,
        should_stop: ShouldStop<'_>,
    ) -> Result<Warmed, Error> {
        // An experiment counts on each run making its moves in the same order.
        let is_unrepeatable = self.hash_order == Some(HashOrder::ChangesTooOften);
        if !self.is_open() || (request.probe.is_some() && is_unrepeatable) {
            return Ok(Warmed::Not);
        }
        let mut worker = self.idle().as_mut().and_then(Vec::pop);
        if worker.is_none() {
            worker = Worker::start(&self.executable, own_limits, should_stop)?;
        }
        let Some(mut worker) = worker else { return Ok(Warmed::Not) };

        let run = supervisor::sharing(|| worker.run(request, limits, should_stop))?;
        let needs_new_seed =
            self.hash_order == Some(HashOrder::ChangesTooSeldom) && worker.runs >= RUNS_PER_SEED;
        let is_reusable = run.is_some() && !needs_new_seed && worker.is_as_new();
        if is_reusable && let Some(idle) = self.idle().as_mut() {
            idle.push(worker);
        }
        Ok(run.map_or(Warmed::Badly, |(run, weight)| Warmed::Well(run, weight)))
    }

    fn is_open(&self) -> bool {
        self.idle().is_some()
    }

    pub(crate) fn close(&self) {
        *self.idle() = None;
    }

    fn idle(&self) -> MutexGuard<'_, Option<Vec<Worker>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Builds it into the cache, unless it is there already. `None` if the language has none.
pub(crate) fn build_harness(program: &Recipe, should_stop: ShouldStop<'_>) -> Option<Executable> {
    let harness = Harness::of(program.package.written_in)?;
    // A harness stands in for the built-in command, and knows nothing of the user's own.
    if !cfg!(target_os = "linux") || !program.has_usual_run() {
        return None;
    }
    let mut recipe = program.for_helper(harness.file_name, harness.text);
    recipe.language.build = harness.build.into();
    recipe.language.run = harness.run.into();
    recipe.build(should_stop).ok()
}
