//! The host's trait, by jobs in the workers of the page.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use judge2048_host::{
    Batch, Build, BuildMode, Built, Crash, Ending, Error, Lack, Program, Request, Run, ShouldStop,
    Source, Usage, edited,
};

use crate::{
    compile::{Recipe, refusal},
    job::{End, Feed, Job, Outcome, Task, Work},
    lacks,
    language::Language,
    original, stack, wide_long,
};

/// This many runs are started ahead, so that every worker has one.
const RUNS_AHEAD: usize = 8;
/// A verdict's run may go on for this many times its limit, to tell whether it is only just too slow.
const GRACE: f64 = 1.5;
const SIGNALS: [(i32, &str); 4] = [(4, "SIGILL"), (6, "SIGABRT"), (8, "SIGFPE"), (11, "SIGSEGV")];

/// Each of its runs starts from nothing, so all count as fresh.
pub(crate) struct BrowserProgram {
    source: Source,
    recipe: Recipe,
    /// The job that made its files.
    build: Arc<Job>,
    time_limit: Duration,
    /// `None` for a copy. A copy that meets a limit of the browser only crashes, as many do anyway.
    original: Option<Original>,
}

/// What only the user's own program has.
struct Original {
    /// See [`wide_long`].
    twin: Option<Job>,
    /// Nearly every report on C or C++ needs this copy, so it is built beside the others.
    sanitized: Option<Arc<Job>>,
}

impl BrowserProgram {
    /// Builds a source. Its time limit is the usual one, times the `slowdown`.
    pub(crate) fn of_user(language: Language, text: &str, slowdown: f64) -> Result<Self, Error> {
        let seconds = language.built_in().settings.time_limit * slowdown;
        let mut source = language.source(text);
        let (recipe, build) = original::first_that_builds(language, &mut source)?;
        Ok(Self {
            original: Some(Original { twin: original::twin(&recipe, &source)?, sanitized: None }),
            source,
            recipe,
            build: build.into(),
            time_limit: Duration::from_secs_f64(seconds),
        })
    }

    /// The same program, while its sanitized copy is built in the background.
    pub(crate) fn foreseeing_checks(mut self) -> Self {
        if let Some(original) = &mut self.original
            && self.recipe.language != Language::Python
        {
            let recipe = Recipe { mode: BuildMode::Sanitized, ..self.recipe.clone() };
            original.sanitized = Some(recipe.start().into());
        }
        self
    }

    fn start(&self, build: &Job, request: &Request, seconds: f64) -> Job {
        let language = self.recipe.language;
        let feed = Feed {
            input: &request.input,
            probe: request.probe.as_deref(),
            megabytes: language.built_in().settings.memory_limit,
        };
        let is_python = language == Language::Python;
        let work = if is_python { Work::RunPython(feed) } else { Work::RunWasm(feed) };
        Job::start(&Task { work, after: vec![build.id], seconds })
    }

    fn foreseen(&self) -> Option<&Arc<Job>> {
        self.original.as_ref()?.sanitized.as_ref()
    }

    /// Fails if the outcome may be the browser's doing.
    fn excuse(&self, outcome: &Outcome, twin: Option<&Outcome>, limit: f64) -> Result<(), Error> {
        if let Some(lack) = lacks::of_run(&self.source, outcome) {
            Err(Error::Unsupported(lack))
        } else if twin.is_some_and(|twin| wide_long::matters(outcome, twin, limit)) {
            Err(Error::Unsupported(Lack::WideLong))
        } else {
            Ok(())
        }
    }

    fn as_run(&self, outcome: Outcome, should_stop: ShouldStop<'_>) -> Result<Run, Error> {
        let mut stderr = outcome.stderr;
        // As with GCC's sanitizers, an error that names its own line has no stack.
        let wants_stack =
            self.recipe.mode == BuildMode::Sanitized && !stderr.contains("runtime error");
        if wants_stack && !outcome.calls.is_empty() {
            stderr += &stack::trace(&self.build, &outcome.calls, should_stop)?;
        }
        let mut ending = ending(outcome.end);
        let signs = &self.recipe.language.built_in().out_of_memory;
        if matches!(ending, Ending::Crash(_)) && signs.iter().any(|sign| stderr.contains(sign)) {
            ending = Ending::OutOfMemory;
        }
        Ok(Run {
            ending,
            stdout: outcome.stdout,
            stderr,
            trace: outcome.trace,
            // The memory of WebAssembly says little of what a program needs elsewhere.
            usage: Some(Usage { time: Duration::from_secs_f64(outcome.seconds), memory: None }),
            refusal: None,
        })
    }
}

impl Program for BrowserProgram {
    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    fn time_limit(&self) -> Duration {
        self.time_limit
    }

    fn build(&self, build: &Build, should_stop: ShouldStop<'_>) -> Result<Built, Error> {
        let mut recipe = Recipe { mode: build.mode, ..self.recipe.clone() };
        recipe.text = edited(&recipe.text, &build.edits);
        recipe.side_files.extend(&build.side_files);

        let is_unchanged = build.edits.is_empty() && build.side_files.is_empty();
        let job = match self.foreseen() {
            Some(foreseen) if is_unchanged && recipe.is_sanitized() => foreseen.clone(),
            _ => recipe.start().into(),
        };
        if let Some(error) = refusal(&job.wait(should_stop)?) {
            return Ok(Err(error.message().unwrap_or_default().into()));
        }
        Ok(Ok(Box::new(Self {
            source: Source { text: recipe.text.clone(), ..self.source.clone() },
            recipe,
            build: job,
            time_limit: self.time_limit,
            original: None,
        })))
    }

    fn run(&self, batch: &Batch<'_>) -> Result<Vec<Run>, Error> {
        let limit = batch.time_limit.unwrap_or(self.time_limit).as_secs_f64();
        let is_for_verdict = self.original.is_some() && batch.time_limit.is_none();
        let seconds = if is_for_verdict { GRACE * limit } else { limit };
        let is_too_slow = |outcome: &Outcome| is_for_verdict && outcome.seconds > limit;
        let twin = self.original.as_ref().and_then(|original| original.twin.as_ref());
        let mut waiting = batch.requests.iter().map(|request| {
            let start = |build| self.start(build, request, seconds);
            (request, start(&self.build), twin.map(start))
        });

        let mut started = VecDeque::from_iter(waiting.by_ref().take(RUNS_AHEAD));
        let mut runs = Vec::new();
        let mut has_close_call = false;
        while let Some((request, job, twin)) = started.pop_front() {
            let mut outcome = job.wait(batch.should_stop)?;
            let is_first_slow_run = is_too_slow(&outcome) && !has_close_call;
            if is_first_slow_run && let Some(compiling) = self.foreseen() {
                // The compiler may have taken the core that the run needed.
                compiling.wait(batch.should_stop)?;
                outcome = self.start(&self.build, request, seconds).wait(batch.should_stop)?;
            }
            has_close_call |= is_too_slow(&outcome);
            started.extend(waiting.next());
            if self.original.is_some() {
                let twin = twin.map(|twin| twin.wait(batch.should_stop)).transpose()?;
                self.excuse(&outcome, twin.as_ref(), limit)?;
            }

            let run = self.as_run(outcome, batch.should_stop)?;
            let run = if batch.keeps_all_output { run } else { run.shortened() };
            let is_last = (batch.is_last)(runs.len(), &run);
            runs.push(run);
            if is_last {
                return Ok(runs);
            }
        }
        // A clear failure gives a verdict, however close an earlier run was.
        if has_close_call && runs.iter().all(|run| run.ending == Ending::Success) {
            return Err(Error::Unsupported(Lack::Clock));
        }
        Ok(runs)
    }
}

fn ending(end: End) -> Ending {
    let signal = |number| {
        let name = SIGNALS.into_iter().find(|&(known, _)| known == number).map(|(_, name)| name);
        Ending::Crash(Crash::Signal(number, name))
    };
    match end {
        End::Exit(0) => Ending::Success,
        End::Exit(code) => Ending::Crash(Crash::ExitCode(code)),
        End::Signal(number) => signal(number),
        End::StackOverflow => signal(11),
        End::Timeout => Ending::Timeout,
        End::OutOfMemory | End::MemoryRefused => Ending::OutOfMemory,
        End::Flood => Ending::Flood,
        End::FullFolder => Ending::FullFolder,
    }
}
