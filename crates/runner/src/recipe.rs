//! Builds one source into the cache.

use std::{
    ffi::{OsStr, OsString},
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{MAIN_SEPARATOR, Path, PathBuf},
    sync::OnceLock,
};

use crate::{
    Action, Complaint, Language, Program, Scratch, ShouldStop, Trouble,
    cache::{self, Entry},
    language::BuiltIn,
    source::Source,
    template,
    tool::{self, Tool},
    warm::{Harness, Pool},
};

/// All that goes into one build.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub(crate) source: Source,
    /// What the user calls the file.
    pub(crate) name: String,
    pub(crate) language: Language,
    pub(crate) language_name: String,
    pub(crate) tool: Tool,
    pub(crate) cache: PathBuf,
    /// Added to the build command.
    pub(crate) flags: Vec<OsString>,
    /// Set once the canary has run well.
    pub(crate) is_machine_fit: OnceLock<()>,
}

impl Recipe {
    pub(crate) fn build(self, should_stop: ShouldStop<'_>) -> Result<Program, Trouble> {
        let build = match self.language.build() {
            "" => Vec::new(),
            template => [self.command(template, Path::new("."))?, self.flags.clone()].concat(),
        };
        // Messages show the real path, which is then replaced by the user's own file name.
        let cache = fs::create_dir_all(&self.cache).and_then(|()| dunce::canonicalize(&self.cache));
        let folder = cache.map_err(self.unwritable())?.join(self.key(&build));
        let command = self.command(self.language.run(), &folder)?;
        let copy = folder.join(&self.source.file_name);
        let compile = || self.compile(&build, &folder, should_stop);
        Ok(Program {
            entry: Entry::open(&folder).map_or_else(compile, Ok)?.into(),
            command,
            limits: self.language.limits(),
            variables: Vec::new(),
            local_file_line: self.source.local_file_line(),
            warnings: self.source.warnings.iter().map(ToString::to_string).collect(),
            origin: Some((copy.display().to_string(), self.into())),
            pool: None,
        })
    }

    /// Fails if the tools cannot build and run even a program that only prints a number.
    pub(crate) fn check_machine(&self, should_stop: ShouldStop<'_>) -> Result<(), Trouble> {
        let (built_in, path) = (self.built_in(), Path::new(&self.source.file_name));
        // Under the user's own commands, the canary might fail for good reasons.
        if self.is_machine_fit.get().is_some()
            || !self.is_usual(Language::build)
            || !self.is_usual(Language::run)
        {
            return Ok(());
        }
        let source = Source::prepare(path, built_in.canary.as_bytes());
        let canary =
            Self { source, name: self.source.file_name.clone(), flags: Vec::new(), ..self.clone() };
        let (tool, complaint) = match canary.build(should_stop) {
            Err(Trouble::Compile(complaint)) => (self.language.tool.clone(), Some(complaint)),
            Err(trouble) => return Err(trouble),
            Ok(canary) => {
                let limits = built_in.language().map_or(canary.limits, Language::limits);
                let name = Path::new(&canary.command[0]).file_stem().unwrap_or_default();
                let tool = if name == "program" {
                    self.language.tool.clone()
                } else {
                    name.display().to_string()
                };
                (tool, tool::complaint(&Program { limits, ..canary }.run_once(&[], should_stop)?))
            }
        };
        if let Some(complaint) = complaint {
            return Err(Trouble::Unfit { tool, complaint });
        }
        self.is_machine_fit.get_or_init(|| ());
        Ok(())
    }

    fn built_in(&self) -> &'static BuiltIn {
        BuiltIn::of_file(Path::new(&self.source.file_name))
    }

    /// Whether the user has left this command as it is built in.
    fn is_usual(&self, command: fn(&Language) -> &str) -> bool {
        self.built_in().language().is_some_and(|usual| command(usual) == command(&self.language))
    }

    /// Warm processes for the program at `copy`, or `None` if it does not suit them.
    pub(crate) fn pool(&self, copy: &Path, should_stop: ShouldStop<'_>) -> Option<Pool> {
        let &Harness { file: (name, text), build, run, arguments, unsuited, random } =
            self.built_in().harness.filter(|_| cfg!(target_os = "linux"))?;
        let has_any = |words: &[&str]| words.iter().any(|word| self.source.code.contains(word));
        // A harness stands in for the built-in command, and knows nothing of the user's own.
        if !self.is_usual(Language::run) || has_any(unsuited) {
            return None;
        }
        let recipe = Self {
            source: Source::prepare(Path::new(name), text.as_bytes()),
            language: self.language.with_commands(build, run),
            ..self.clone()
        };
        let command = recipe.build(should_stop).ok()?.command;
        let arguments = self.fill(arguments, copy.parent()?).ok()?;
        Some(Pool::new([command, arguments].concat(), has_any(random)))
    }

    /// The words of a command that works on the copy in `folder`.
    fn command(&self, template: &str, folder: &Path) -> Result<Vec<OsString>, Trouble> {
        let mut words = self.fill(template, folder)?;
        if !Path::new(&words[0]).starts_with(folder) {
            words[0] = tool::find(&words[0].to_string_lossy(), &self.language)?;
        }
        Ok(words)
    }

    fn fill(&self, template: &str, folder: &Path) -> Result<Vec<OsString>, Trouble> {
        let copy = folder.join(&self.source.file_name);
        let values = [
            ("{tool}", &*self.tool.path),
            ("{source}", copy.as_ref()),
            ("{dir}", folder.as_ref()),
            ("{class}", OsStr::new(&self.source.class)),
        ];
        template::fill(template, &values)
    }

    /// A name that changes with the source, the command and the compiler.
    fn key(&self, build: &[OsString]) -> String {
        let mut key = DefaultHasher::new();
        (self.source.bytes(), &self.source.file_name, build, &self.tool.version).hash(&mut key);
        (self.built_in().companions)(&self.tool.version).hash(&mut key);
        if let Some(Ok(compiler)) = build.first().map(fs::metadata) {
            (compiler.len(), compiler.modified().ok()).hash(&mut key);
        }
        format!("{:016x}", key.finish())
    }

    fn compile(
        &self,
        build: &[OsString],
        folder: &Path,
        should_stop: ShouldStop<'_>,
    ) -> Result<Entry, Trouble> {
        let draft = cache::draft(&folder.with_file_name("")).map_err(self.unwritable())?;
        self.lay_out(draft.path()).map_err(self.unwritable())?;
        let attempts = match self.is_usual(Language::build) {
            _ if build.is_empty() => &[][..],
            true => (self.built_in().attempts)(&self.tool.version),
            false => &[""],
        };
        let mut refusals = Vec::new();
        for flags in attempts {
            let flags = flags.split_whitespace().map(OsString::from);
            let command: Vec<OsString> = build.iter().cloned().chain(flags).collect();
            let run = tool::run(&command, draft.path(), &self.language, should_stop)?;
            match tool::complaint(&run) {
                _ if !draft.path().join(&self.source.file_name).exists() => {
                    return Err(Trouble::CacheChanged);
                }
                Some(Complaint::Said(text)) => refusals.push(text),
                Some(other) => return Err(Trouble::Compile(other)),
                None => {
                    refusals.clear();
                    break;
                }
            }
        }
        // The attempt with the fewest errors is the one that the author had in mind.
        match refusals.iter().min_by_key(|text| text.matches("error").count()) {
            Some(text) => Err(Trouble::Compile(Complaint::Said(self.in_users_terms(text, &draft)))),
            None => Entry::keep(&draft, folder).map_err(self.unwritable()),
        }
    }

    fn lay_out(&self, folder: &Path) -> io::Result<()> {
        for (name, text) in (self.built_in().companions)(&self.tool.version) {
            fs::create_dir_all(folder.join(name).with_file_name(""))?;
            fs::write(folder.join(name), text)?;
        }
        fs::write(folder.join(&self.source.file_name), self.source.bytes())
    }

    fn in_users_terms(&self, message: &str, draft: &Scratch) -> String {
        let message = message.replace(&draft.path().display().to_string(), ".");
        message.replace(&format!(".{MAIN_SEPARATOR}{}", self.source.file_name), &self.name)
    }

    fn unwritable(&self) -> impl FnOnce(io::Error) -> Trouble {
        Action::WriteCache { folder: self.cache.display().to_string() }.failed()
    }
}
