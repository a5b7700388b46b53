use std::{
    ffi::OsString,
    path::{self, Path},
    sync::Arc,
    time::Duration,
};

use crate::{
    End, Error, Language, Run, RunLimits, Scratch, ShouldStop, Trouble, Warning,
    cache::Entry,
    capture::Keep,
    language::BuiltIn,
    recipe::Recipe,
    supervisor::{self, Job},
    system, template, tool,
    warm::Pool,
};

/// A program that is ready to run, as often as needed.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) command: Vec<OsString>,
    pub(crate) limits: RunLimits,
    pub(crate) variables: Vec<(&'static str, OsString)>,
    pub(crate) warnings: Vec<String>,
    pub(crate) local_file_line: Option<(usize, String)>,
    /// For a source: the path of the copy that runs, and how that was built.
    pub(crate) origin: Option<(String, Arc<Recipe>)>,
    pub(crate) entry: Arc<Entry>,
    pub(crate) pool: Option<Arc<Pool>>,
}

/// A program's source, as it was built. Each line has the number that it has in the user's file.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Listing<'a> {
    /// The name of its language in the settings.
    pub language: &'a str,
    /// What the user calls the file, and what the compiler does.
    pub name: &'a str,
    pub copy_name: &'a str,
    pub text: &'a str,
}

impl Program {
    /// Any command line, split as a shell would split it, with the limits of a C program.
    ///
    /// Each run has a folder of its own, so a word that names a file is made an absolute path.
    pub fn from_command(command: &str) -> Result<Self, Error> {
        Ok(Self::parse(command)?)
    }

    /// [`Self::from_command`], with a typed error.
    #[doc(hidden)]
    pub fn parse(command: &str) -> Result<Self, Trouble> {
        let mut words = template::words(command)?.into_iter();
        let tool = tool::find(&words.next().unwrap_or_default(), &Language::default())?;
        let anchor = |word: String| match path::absolute(&word) {
            Ok(path) if path.exists() => path.into(),
            _ => OsString::from(word),
        };
        Ok(Self::from_words(tool, words.map(anchor)))
    }

    /// An executable with its arguments, taken as they are, with the limits of a C program.
    pub fn from_words(
        executable: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let mut command = vec![executable.into()];
        command.extend(arguments.into_iter().map(Into::into));
        Self {
            command,
            limits: Language::default().limits(),
            warnings: Vec::new(),
            variables: Vec::new(),
            local_file_line: None,
            origin: None,
            entry: Arc::default(),
            pool: None,
        }
    }

    /// The same program with each limit that is given.
    #[must_use]
    pub fn with_limits(self, time: Option<Duration>, megabytes: Option<u32>) -> Self {
        let limits = RunLimits {
            time: time.unwrap_or(self.limits.time),
            megabytes: megabytes.unwrap_or(self.limits.megabytes),
        };
        Self { limits, ..self }
    }

    /// The limits of one run.
    pub fn limits(&self) -> RunLimits {
        self.limits
    }

    /// What was put right to build the source, and may stop it on another judge.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// [`Self::warnings`], typed.
    #[doc(hidden)]
    pub fn typed_warnings(&self) -> &[Warning] {
        self.origin.as_ref().map_or(&[], |(_, recipe)| &recipe.source.warnings)
    }

    /// `None` for an executable or a command.
    #[doc(hidden)]
    pub fn listing(&self) -> Option<Listing<'_>> {
        let (_, recipe) = self.origin.as_ref()?;
        let Recipe { source, name, language_name: language, .. } = &**recipe;
        Some(Listing { language, name, copy_name: &source.file_name, text: &source.text })
    }

    /// Builds the source again with more `flags` and the same limits, or gives `None` if there is no
    /// source. With `other`, another text is built in its place, in a folder outside the cache.
    #[doc(hidden)]
    pub fn rebuilt(
        &self,
        flags: Vec<OsString>,
        other: Option<(String, &Path)>,
        should_stop: ShouldStop<'_>,
    ) -> Result<Option<Self>, Trouble> {
        let Some((_, recipe)) = &self.origin else { return Ok(None) };
        let mut recipe = Recipe::clone(recipe);
        recipe.flags = flags;
        if let Some((text, folder)) = other {
            (recipe.source, recipe.cache) = (recipe.source.with_text(text), folder.into());
        }
        Ok(Some(Self { limits: self.limits, ..recipe.build(should_stop)? }))
    }

    /// The MB of stack that this machine allows, if they are under a quarter of what is due.
    #[doc(hidden)]
    pub fn small_stack(&self) -> Option<u64> {
        let bytes = system::stack_limit().filter(|bytes| *bytes < self.stack_bytes() / 4)?;
        Some(bytes >> 20)
    }

    /// Each thread reserves this much, and the system refuses sizes past its memory.
    fn stack_bytes(&self) -> u64 {
        self.limits.bytes().min(4 << 30)
    }

    /// The same program with one more variable in its environment.
    #[doc(hidden)]
    #[must_use]
    pub fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    /// The number and text of a line that seems to open a local file. This is a guess from the
    /// source, so it is only worth showing for a program that never works.
    pub fn local_file_line(&self) -> Option<(usize, &str)> {
        self.local_file_line.as_ref().map(|(number, text)| (*number, text.as_str()))
    }

    /// Runs the program in a new scratch folder, with `input` as standard input.
    ///
    /// A run that is only just too slow is repeated alone. One that fails through no fault of the
    /// program, as when its runtime cannot start, is an error.
    pub fn run(&self, input: &[u8], should_stop: ShouldStop<'_>) -> Result<Run, Error> {
        let mut run = self.run_once(input, should_stop)?;
        if run.is_close_call {
            run = supervisor::alone(|| self.execute(input, should_stop))?;
        }
        if let Some((_, recipe)) = self.origin.as_ref().filter(|_| run.end != End::Success) {
            recipe.check_machine(should_stop)?;
        }

        let lacks_memory = |text| BuiltIn::any_says(text, |language| language.out_of_memory);
        if run.crash.is_some() && (lacks_memory(&run.stderr) || lacks_memory(&run.stdout)) {
            (run.end, run.crash) = (End::Memory, None);
        }
        if let Some((copy, recipe)) = &self.origin {
            run.stderr = run.stderr.replace(copy, &recipe.name);
        }
        Ok(run)
    }

    pub(crate) fn run_once(&self, input: &[u8], stop: ShouldStop<'_>) -> Result<Run, Trouble> {
        supervisor::sharing(|| self.execute(input, stop))
    }

    fn execute(&self, input: &[u8], should_stop: ShouldStop<'_>) -> Result<Run, Trouble> {
        let (scratch, command) = (Scratch::new()?, self.with_memory(&self.command));
        let run = supervisor::execute(&self.job(&command, &scratch, input), should_stop);
        if self.entry.is_whole() { run } else { Err(Trouble::CacheChanged) }
    }

    /// The same program with warm processes for [`Self::run_warm`], if it suits them.
    #[doc(hidden)]
    #[must_use]
    pub fn warmed(self, should_stop: ShouldStop<'_>) -> Self {
        let pool =
            self.origin.as_ref().and_then(|(copy, it)| it.pool(Path::new(copy), should_stop));
        Self { pool: pool.map(Arc::new), ..self }
    }

    /// [`Self::run`], in a warm process if that ends well. A wrong output needs confirming.
    #[doc(hidden)]
    pub fn run_warm(&self, input: &[u8], should_stop: ShouldStop<'_>) -> Result<Run, Error> {
        if let Some(pool) = &self.pool
            && let Some(run) = pool.run(self, input, should_stop)?
        {
            return Ok(run);
        }
        let run = self.run(input, should_stop)?;
        // Any other end means that the program is slow or large, or that the harness is in its way.
        if run.crash.is_none() {
            self.cool_down();
        }
        Ok(run)
    }

    #[doc(hidden)]
    pub fn is_warm(&self) -> bool {
        self.pool.as_ref().is_some_and(|pool| pool.is_open())
    }

    /// From now on, each run is a new process.
    #[doc(hidden)]
    pub fn cool_down(&self) {
        if let Some(pool) = &self.pool {
            pool.close();
        }
    }

    pub(crate) fn with_memory(&self, command: &[OsString]) -> Vec<OsString> {
        let megabytes = self.limits.megabytes.to_string();
        let fill = |word: &OsString| {
            word.to_str().map_or(word.clone(), |word| word.replace("{memory}", &megabytes).into())
        };
        command.iter().map(fill).collect()
    }

    pub(crate) fn job<'a>(
        &'a self,
        command: &'a [OsString],
        scratch: &'a Scratch,
        input: &'a [u8],
    ) -> Job<'a> {
        Job {
            command,
            folder: scratch.path(),
            variables: &self.variables,
            input,
            limits: self.limits,
            stack_bytes: self.stack_bytes(),
            keep_stderr: Keep::End,
            channel: None,
        }
    }
}

/// Whether a runtime's last words are about a file that is not there.
#[doc(hidden)]
pub fn tells_of_missing_file(stderr: &str) -> bool {
    BuiltIn::any_says(stderr, |language| language.missing_file)
}

/// Whether a compiler or a runtime misses a header or a module.
#[doc(hidden)]
pub fn tells_of_missing_import(message: &str) -> bool {
    BuiltIn::any_says(message, |language| language.missing_import)
}
