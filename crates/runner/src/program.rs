//! The host's trait, by processes on this machine.

use std::{
    ffi::OsString,
    path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use judge2048_host::{
    Batch, Build, BuildMode, Built, Crash, Ending, Error, Program, Request, Run, ShouldStop,
    Source, Start,
    compilers::{STRICT, UNOPTIMISED},
    edited, map_until,
};

use crate::{
    canary::check_machine,
    executable::Executable,
    language::{Language, Limits},
    recipe::{Recipe, attempt_of},
    scratch::Scratch,
    system, template, tool,
    warm::{self, Confirmation, Pool, Warmed, Weight},
};

/// Leaks and overflows that wrap are left out: they do not make a solution fail.
const SANITIZED: [&str; 5] = [
    "-O0",
    "-g",
    "-fsanitize=address,bounds,null,return,integer-divide-by-zero",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:color=never"),
    ("UBSAN_OPTIONS", "color=never"),
];

/// A program that is ready to run on this machine, as often as needed.
pub struct LocalProgram {
    executable: Executable,
    /// `None` for an executable or a command.
    recipe: Option<Recipe>,
    limits: Limits,
    pool: Option<Pool>,
    confirmation: Confirmation,
    /// Set once the canary has run well.
    is_machine_fit: AtomicBool,
    /// The folder of a copy that is used only once, and so is not kept in the cache.
    _scratch: Option<Scratch>,
}

impl LocalProgram {
    pub(crate) fn new(executable: Executable, recipe: Option<Recipe>) -> Self {
        let language = recipe.as_ref().map(|recipe| &recipe.language);
        Self {
            executable,
            limits: language.unwrap_or(&Language::default()).limits(),
            recipe,
            pool: None,
            confirmation: Confirmation::new(),
            is_machine_fit: AtomicBool::new(false),
            _scratch: None,
        }
    }

    /// The same program, which removes this folder when it is dropped.
    pub(crate) fn keeping(self, scratch: Scratch) -> Self {
        Self { _scratch: Some(scratch), ..self }
    }

    /// Any command line, split as a shell would split it, with the limits of a C program. It is the
    /// user's own, so it is not confined.
    ///
    /// Each run has a folder of its own, so a word that names a file is made an absolute path.
    pub fn from_command(command: &str) -> Result<Self, Error> {
        let typed = template::words(command)?;
        let mut words = vec![tool::find(&typed[0], &Language::default())?];
        for word in &typed[1..] {
            let file = path::absolute(word).ok().filter(|path| path.exists());
            words.push(file.map_or_else(|| word.into(), OsString::from));
        }
        Ok(Self::from_words(words))
    }

    /// An executable and then its arguments, taken as they are, with the limits of a C program.
    pub fn from_words(words: Vec<OsString>) -> Self {
        Self::new(Executable { words, ..Executable::default() }, None)
    }

    /// The same program with each limit that is given.
    #[must_use]
    pub fn with_limits(mut self, time: Option<Duration>, megabytes: Option<u32>) -> Self {
        self.limits.time = time.unwrap_or(self.limits.time);
        self.limits.megabytes = megabytes.unwrap_or(self.limits.megabytes);
        self
    }

    /// The same program with warm processes, if it suits them.
    #[must_use]
    pub fn warmed(mut self, should_stop: ShouldStop<'_>) -> Self {
        if let Some(recipe) = &self.recipe {
            self.pool = Pool::new(recipe, &self.executable.folder, should_stop);
        }
        self
    }

    /// One run of a batch. It has a weight if it was warm.
    fn run_request(
        &self,
        request: &Request,
        batch: &Batch<'_>,
        should_stop: ShouldStop<'_>,
    ) -> Result<(Run, Option<Weight>), Error> {
        let limits = Limits { time: batch.time_limit.unwrap_or(self.limits.time), ..self.limits };
        if let Start::Hasty = batch.start {
            return Ok((self.run_hastily(request, limits, should_stop)?.shortened(), None));
        }
        let is_fresh = matches!(batch.start, Start::Fresh);
        let mut warm_run = None;
        if let Some(pool) = &self.pool
            && !is_fresh
            && batch.time_limit.is_none()
        {
            // A warm run is cheaper than a new one, so trust it only under half of each limit.
            let half = Limits { time: limits.time / 2, megabytes: limits.megabytes / 2 };
            if let Warmed::Well(run, weight) = pool.run(request, limits, half, should_stop)? {
                warm_run = Some((run, weight));
            }
        }
        let (mut run, weight) = match warm_run {
            Some((run, weight)) => (run, Some(weight)),
            None => (self.run_fresh(request, limits, should_stop)?, None),
        };

        if weight.is_some() {
            self.confirmation.remember(request, &run);
        } else if is_fresh && self.confirmation.is_contradicted_by(request, &run) {
            self.cool_down();
            return Err(Error::Contradicted);
        } else if !is_fresh && !matches!(run.ending, Ending::Crash(_)) {
            // The program is slow or large, or the harness is in its way.
            self.cool_down();
        }
        if let Some(source) = self.source() {
            let copy = self.executable.folder.join(&source.copy_name);
            run.stderr = run.stderr.replace(&copy.display().to_string(), &source.name);
        } else if self.executable.isolation.is_confined() {
            let folder = format!("{}/", self.executable.folder.display());
            run.stderr = run.stderr.replace(&folder, "");
        }
        Ok((if batch.keeps_all_output { run } else { run.shortened() }, weight))
    }

    fn run_hastily(
        &self,
        request: &Request,
        limits: Limits,
        should_stop: ShouldStop<'_>,
    ) -> Result<Run, Error> {
        let warmed =
            self.pool.as_ref().map(|pool| pool.run(request, self.limits, limits, should_stop));
        match warmed.transpose()? {
            Some(Warmed::Well(run, _)) => Ok(run),
            Some(Warmed::Badly) => {
                Ok(Run { ending: Ending::Crash(Crash::ExitCode(1)), ..Run::default() })
            }
            Some(Warmed::Not) | None => self.run_fresh(request, limits, should_stop),
        }
    }

    fn run_fresh(
        &self,
        request: &Request,
        limits: Limits,
        should_stop: ShouldStop<'_>,
    ) -> Result<Run, Error> {
        let run = self.executable.run(request, limits, should_stop)?;
        if let Some(recipe) = &self.recipe
            && run.ending != Ending::Success
            && !self.is_machine_fit.load(Relaxed)
        {
            check_machine(recipe, should_stop)?;
            self.is_machine_fit.store(true, Relaxed);
        }
        Ok(run)
    }

    /// From now on, each run is a new process.
    fn cool_down(&self) {
        if let Some(pool) = &self.pool {
            pool.close();
        }
    }
}

impl Program for LocalProgram {
    fn source(&self) -> Option<&Source> {
        self.recipe.as_ref().map(|recipe| &recipe.package.source)
    }

    fn time_limit(&self) -> Duration {
        self.limits.time
    }

    fn small_stack(&self) -> Option<u64> {
        let bytes = system::stack_limit()?;
        (bytes < self.limits.stack_bytes() / 4).then_some(bytes >> 20)
    }

    fn build(&self, build: &Build, should_stop: ShouldStop<'_>) -> Result<Built, Error> {
        let Some(mut recipe) = self.recipe.clone() else { return Ok(Err(String::new())) };
        recipe.side_files.extend(&build.side_files);
        let mut variables = Vec::new();
        if ["c", "cpp"].contains(&recipe.package.source.language.as_str()) {
            match build.mode {
                BuildMode::Plain => {}
                BuildMode::Unoptimised => recipe.flags.extend(UNOPTIMISED),
                BuildMode::Strict => recipe.flags.extend(STRICT),
                BuildMode::Sanitized | BuildMode::Guarded => {
                    recipe.flags.extend(SANITIZED);
                    let symbolize = build.mode == BuildMode::Sanitized;
                    for (name, options) in SANITIZER_OPTIONS {
                        variables.push((name, format!("{options}:symbolize={symbolize}").into()));
                    }
                }
            }
            // Many copies are refused, and each further attempt would take as long again.
            if build.mode != BuildMode::Plain {
                recipe.only_attempt.get_or_insert(attempt_of(&self.executable.folder).0);
            }
        }
        // Python cannot write where it runs, so it would compile a module again for each run.
        let is_compiled = |name: &&str| {
            name.ends_with(".c") || (name.ends_with(".py") && recipe.has_usual_build())
        };
        let names =
            Vec::from_iter(build.side_files.iter().map(|file| file.name).filter(is_compiled));
        recipe.flags.extend(names);
        let mut scratch = None;
        if !build.edits.is_empty() {
            recipe.package.source.text = edited(&recipe.package.source.text, &build.edits);
            scratch = Some(Scratch::new()?);
        }

        let cache = scratch.as_ref().map_or(&*recipe.cache, Scratch::path);
        let executable = match recipe.build_in(cache, should_stop) {
            Err(Error::Compile(error)) => {
                return Ok(Err(error.message().unwrap_or_default().into()));
            }
            built => Executable { variables, ..built? },
        };
        let pool = self.pool.as_ref();
        Ok(Ok(Box::new(Self {
            limits: self.limits,
            pool: pool.and_then(|pool| pool.for_copy(&recipe, &executable.folder, should_stop)),
            is_machine_fit: self.is_machine_fit.load(Relaxed).into(),
            _scratch: scratch,
            ..Self::new(executable, Some(recipe))
        })))
    }

    fn run(&self, batch: &Batch<'_>) -> Result<Vec<Run>, Error> {
        let results = map_until(
            batch.requests.iter(),
            batch.should_stop,
            |request, should_stop| self.run_request(request, batch, should_stop),
            |index, (run, _)| (batch.is_last)(index, run),
        )?;
        let (mut runs, weights): (Vec<_>, Vec<_>) = results.into_iter().unzip();
        let Start::Confirmed(is_wanted) = batch.start else { return Ok(runs) };

        let chosen = warm::to_confirm(&weights, |index| is_wanted(index, &runs[index]));
        let requests: Vec<Request> =
            chosen.iter().map(|&index| batch.requests[index].clone()).collect();
        let again =
            Batch { requests: &requests, start: Start::Fresh, is_last: &|_, _| false, ..*batch };
        for (index, run) in chosen.into_iter().zip(self.run(&again)?) {
            runs[index] = run;
        }
        self.confirmation.forget(batch.requests);
        Ok(runs)
    }
}
