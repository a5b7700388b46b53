//! Builds one source into a cache.

use std::{
    ffi::{OsStr, OsString},
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{MAIN_SEPARATOR, Path, PathBuf},
};

use judge2048_host::{Action, Error, ShouldStop, SideFile, ToolError};

use crate::{
    built_in::BUILT_IN,
    cache::{self, Entry},
    executable::Executable,
    language::Language,
    packaging::Package,
    settings::Languages,
    template,
    tool::{self, Tool},
};

/// All that goes into one build.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub(crate) package: Package,
    pub(crate) language: Language,
    pub(crate) tool: Tool,
    pub(crate) cache: PathBuf,
    pub(crate) side_files: Vec<SideFile>,
    /// Added to the build command.
    pub(crate) flags: Vec<&'static str>,
}

impl Recipe {
    /// Builds it in the cache, unless it is there already.
    pub(crate) fn build(&self, should_stop: ShouldStop<'_>) -> Result<Executable, Error> {
        self.build_in(&self.cache, should_stop)
    }

    pub(crate) fn build_in(
        &self,
        cache: &Path,
        should_stop: ShouldStop<'_>,
    ) -> Result<Executable, Error> {
        let unwritable = |cause| Action::WriteCache(cache.display().to_string()).failed()(cause);
        let attempts = self.attempts()?;
        fs::create_dir_all(cache).map_err(unwritable)?;
        // Messages show the real path, which is then replaced by the user's own file name.
        let cache = dunce::canonicalize(cache).map_err(unwritable)?;
        let folder = cache.join(self.key(&attempts));
        let words = self.command(&self.language.run, &folder)?;
        if let Some(entry) = Entry::open(&folder) {
            return Ok(Executable { words, folder, entry });
        }

        let draft = cache::draft(&cache).map_err(unwritable)?;
        self.lay_out(draft.path()).map_err(unwritable)?;
        self.compile(attempts, draft.path(), should_stop)?;
        let entry = Entry::keep(&draft, &folder).map_err(unwritable)?;
        Ok(Executable { words, folder, entry })
    }

    /// The same tools for another source, of the judge's own.
    pub(crate) fn for_helper(&self, file_name: &str, text: &str) -> Self {
        let package = Package::new(Path::new(file_name), "", text.as_bytes());
        Self { package, side_files: Vec::new(), flags: Vec::new(), ..self.clone() }
    }

    /// The built-in settings of the language that the source is written in.
    pub(crate) fn usual_language(&self) -> Option<&'static Language> {
        Languages::built_in().named(self.package.written_in)
    }

    /// Fails if the tools cannot build and run even a program that only prints a number.
    pub(crate) fn check_machine(&self, should_stop: ShouldStop<'_>) -> Result<(), Error> {
        let Some(usual) = self.usual_language() else { return Ok(()) };
        // Under the user's own commands, the canary might fail for good reasons.
        if usual.build != self.language.build || usual.run != self.language.run {
            return Ok(());
        }
        let text = &BUILT_IN[self.package.written_in].canary;
        let mut tool = self.language.tool.clone();
        let canary = match self.for_helper(&self.package.source.copy_name, text).build(should_stop)
        {
            Err(Error::Compile(error)) => return Err(Error::Unfit { tool, error }),
            built => built?,
        };
        let run = canary.run("", &[], usual.limits(), should_stop)?;
        let Some(error) = tool::error_of(&run) else { return Ok(()) };
        let runtime = Path::new(&canary.words[0]).file_stem().unwrap_or_default();
        if runtime != "program" {
            tool = runtime.display().to_string();
        }
        Err(Error::Unfit { tool, error })
    }

    /// The words of a template that works on the copy in `folder`.
    pub(crate) fn fill(&self, template: &str, folder: &Path) -> Result<Vec<OsString>, Error> {
        let copy = folder.join(&self.package.source.copy_name);
        let values = [
            ("{tool}", &*self.tool.path),
            ("{source}", copy.as_ref()),
            ("{dir}", folder.as_ref()),
            ("{class}", OsStr::new(&self.package.class)),
        ];
        template::fill(template, &values)
    }

    /// The same for a whole command, whose first word must exist.
    fn command(&self, template: &str, folder: &Path) -> Result<Vec<OsString>, Error> {
        let mut words = self.fill(template, folder)?;
        if !Path::new(&words[0]).starts_with(folder) {
            words[0] = tool::find(&words[0].to_string_lossy(), &self.language)?;
        }
        Ok(words)
    }

    /// The build commands to try in turn. There is none for a language that needs no build.
    fn attempts(&self) -> Result<Vec<Vec<OsString>>, Error> {
        if self.language.build.is_empty() {
            return Ok(Vec::new());
        }
        let mut build = self.command(&self.language.build, Path::new("."))?;
        build.extend(self.flags.iter().map(OsString::from));
        // The further flags suit only the built-in command.
        if self.usual_language().is_none_or(|usual| usual.build != self.language.build) {
            return Ok(vec![build]);
        }
        let mut attempts = Vec::new();
        for flags in BUILT_IN[self.package.written_in].attempts(&self.tool.version) {
            let flags = flags.split_whitespace().map(OsString::from);
            attempts.push(build.iter().cloned().chain(flags).collect());
        }
        Ok(attempts)
    }

    /// A name that changes with the source, the command and the compiler.
    fn key(&self, attempts: &[Vec<OsString>]) -> String {
        let mut key = DefaultHasher::new();
        self.package.files(&self.tool.version).hash(&mut key);
        (&self.side_files, attempts, &self.tool.version).hash(&mut key);
        if let Some(Ok(compiler)) = attempts.first().map(|words| fs::metadata(&words[0])) {
            (compiler.len(), compiler.modified().ok()).hash(&mut key);
        }
        format!("{:016x}", key.finish())
    }

    fn lay_out(&self, folder: &Path) -> io::Result<()> {
        let mut files = self.package.files(&self.tool.version);
        files.extend(self.side_files.iter().map(|file| (file.name, file.text.into())));
        for (name, bytes) in files {
            fs::create_dir_all(folder.join(name).with_file_name(""))?;
            fs::write(folder.join(name), bytes)?;
        }
        Ok(())
    }

    fn compile(
        &self,
        attempts: Vec<Vec<OsString>>,
        folder: &Path,
        should_stop: ShouldStop<'_>,
    ) -> Result<(), Error> {
        let source = &self.package.source;
        let mut messages = Vec::new();
        for words in attempts {
            let run = tool::run(words, folder, &self.language, should_stop)?;
            if !folder.join(&source.copy_name).exists() {
                return Err(Error::CacheChanged);
            }
            match tool::error_of(&run) {
                None => return Ok(()),
                Some(ToolError::Message(message)) => messages.push(message),
                Some(error) => return Err(Error::Compile(error)),
            }
        }
        // The attempt with the fewest errors is the one that the author had in mind.
        let Some(message) = messages.iter().min_by_key(|text| text.matches("error").count()) else {
            return Ok(());
        };
        let message = message
            .replace(&folder.display().to_string(), ".")
            .replace(&format!(".{MAIN_SEPARATOR}{}", source.copy_name), &source.name);
        Err(Error::Compile(ToolError::Message(message)))
    }
}
