//! Builds one source into a cache.

use std::{
    ffi::{OsStr, OsString},
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{self, MAIN_SEPARATOR, Path, PathBuf},
};

use judge2048_host::{Error, ShouldStop, SideFile, Source, ToolError, Warning, compilers};

use crate::{
    built_in::BUILT_IN,
    cache::{self, Entry},
    executable::Executable,
    isolation::Isolation,
    job::Job,
    language::Language,
    packaging::Package,
    settings::Languages,
    system::Confinement,
    template,
    tool::{self, Tool},
};

/// Go compiles its standard library once, into a cache. A confined build cannot reach the user's.
const GO_CACHE: &str = "judge2048-go";
/// Unless the first attempt worked: the index of the one that did, and below it the first error.
const ATTEMPT_FILE: &str = "attempt";
/// Raise it when a build's folder gets other content, so that older builds are not used.
const CACHE_LAYOUT: u32 = 2;

/// All that goes into one build.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub(crate) package: Package,
    pub(crate) language: Language,
    pub(crate) tool: Tool,
    pub(crate) confinement: Option<Confinement>,
    pub(crate) cache: PathBuf,
    pub(crate) side_files: Vec<SideFile>,
    /// Added to the build command.
    pub(crate) flags: Vec<&'static str>,
    /// The index of the one attempt to make, where it is known which suits the source.
    pub(crate) only_attempt: Option<usize>,
}

/// The index of the attempt that made the build in this folder, and what the first one said.
pub(crate) fn attempt_of(folder: &Path) -> (usize, String) {
    let text = fs::read_to_string(folder.join(ATTEMPT_FILE)).unwrap_or_default();
    let (index, message) = text.split_once('\n').unwrap_or((&text, ""));
    (index.parse().unwrap_or(0), message.into())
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
        let attempts = self.attempts()?;
        fs::create_dir_all(cache).map_err(cache::unwritable(cache))?;
        // Messages show the real path, which is then replaced by the user's own file name.
        let cache = dunce::canonicalize(cache).map_err(cache::unwritable(cache))?;
        let folder = cache.join(self.key(&attempts));
        let words = self.command(&self.language.run, &folder)?;
        let isolation = self.isolation(attempts.first().into_iter().chain([&words]), &folder);

        let entry = match Entry::open(&folder) {
            Some(entry) => entry,
            None => {
                let draft = cache::draft(&cache).map_err(cache::unwritable(&cache))?;
                self.lay_out(draft.path()).map_err(cache::unwritable(&cache))?;
                if let Some(error) =
                    self.compile(attempts, draft.path(), &isolation, should_stop)?
                {
                    // On a full disk, a compiler fails whatever the source.
                    cache::check_room(&cache).map_err(cache::unwritable(&cache))?;
                    return Err(Error::Compile(error));
                }
                Entry::keep(&draft, &folder).map_err(cache::unwritable(&cache))?
            }
        };
        Ok(Executable {
            words,
            isolation: isolation.reading(&folder),
            variables: Vec::new(),
            input_file: self.package.input_file(),
            folder,
            entry,
        })
    }

    /// For the build in this folder, if the usual command refused the source.
    pub(crate) fn other_flags(&self, folder: &Path) -> Option<Warning> {
        let (index, message) = attempt_of(folder);
        let Source { name, copy_name, .. } = &self.package.source;
        let attempts = BUILT_IN.get(self.package.written_in)?.attempts(&self.tool.version);
        compilers::other_flags(
            &attempts[0],
            attempts.get(index)?,
            &message.replace(copy_name, name),
        )
    }

    /// The same tools for another source, of the judge's own.
    pub(crate) fn for_helper(&self, file_name: &str, text: &str) -> Self {
        let package = Package::new(Path::new(file_name), "", text.as_bytes());
        Self {
            package,
            side_files: Vec::new(),
            flags: Vec::new(),
            only_attempt: None,
            ..self.clone()
        }
    }

    /// The built-in settings of the language that the source is written in.
    pub(crate) fn usual_language(&self) -> Option<&'static Language> {
        Languages::built_in().named(self.package.written_in)
    }

    /// Whether the user has left `build` as it is. Our further flags suit only that command.
    pub(crate) fn has_usual_build(&self) -> bool {
        self.usual_language().is_some_and(|usual| usual.build == self.language.build)
    }

    pub(crate) fn has_usual_run(&self) -> bool {
        self.usual_language().is_some_and(|usual| usual.run == self.language.run)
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
        if !self.has_usual_build() {
            return Ok(vec![build]);
        }
        let mut attempts = Vec::new();
        for flags in BUILT_IN[self.package.written_in].attempts(&self.tool.version) {
            let flags = Vec::from_iter(flags.split_whitespace().map(OsString::from));
            let mut words = build.clone();
            if let Some(index) = words.iter().position(|word| Some(word) == flags.first()) {
                words.drain(index..index + 2);
            }
            attempts.push([words, flags].concat());
        }
        Ok(self
            .only_attempt
            .and_then(|index| attempts.get(index))
            .map_or(attempts.clone(), |only| vec![only.clone()]))
    }

    /// For these command lines, which build into `folder` or run from it.
    fn isolation<'a>(
        &self,
        lines: impl Iterator<Item = &'a Vec<OsString>>,
        folder: &Path,
    ) -> Isolation {
        let mut commands = Vec::from_iter(lines.map(|words| PathBuf::from(&words[0])));
        commands.retain(|command| command.is_absolute() && !command.starts_with(folder));
        if let Some(built_in) = BUILT_IN.get(self.package.written_in) {
            commands.extend(built_in.helpers.iter().flat_map(which::which));
        }
        let paths = self.language.named_paths();
        Isolation::new(self.confinement.as_ref(), &self.tool, &commands, &paths)
    }

    /// A name that changes with the source, the command and the compiler.
    fn key(&self, attempts: &[Vec<OsString>]) -> String {
        let mut key = DefaultHasher::new();
        self.package.files(&self.tool.version).hash(&mut key);
        (&self.side_files, attempts, &self.tool.version, CACHE_LAYOUT).hash(&mut key);
        // An unconfined build may have taken in any file.
        self.confinement.is_some().hash(&mut key);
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

    /// Gives the compiler's error, if no attempt works.
    fn compile(
        &self,
        attempts: Vec<Vec<OsString>>,
        folder: &Path,
        isolation: &Isolation,
        should_stop: ShouldStop<'_>,
    ) -> Result<Option<ToolError>, Error> {
        let mut isolation = isolation.clone();
        let mut variables = Vec::new();
        if self.package.written_in == "go" && isolation.is_confined() {
            let shared = path::absolute(self.cache.join(GO_CACHE))
                .and_then(|shared| fs::create_dir_all(&shared).map(|()| shared))
                .map_err(cache::unwritable(&self.cache))?;
            isolation = isolation.writing(&shared);
            // Without C, no text of a source can name a file in that cache.
            variables = vec![("GOCACHE", shared.into()), ("CGO_ENABLED", "0".into())];
        }

        let source = &self.package.source;
        let mut errors = Vec::new();
        for words in attempts {
            let job = Job::new(words, folder, &isolation, self.language.build_limits());
            let run = tool::run(Job { variables: variables.clone(), ..job }, should_stop)?;
            if !folder.join(&source.copy_name).exists() {
                return Err(Error::CacheChanged);
            }
            match tool::error_of(&run) {
                Some(error @ ToolError::Message(_)) => errors.push(error),
                Some(error) => return Ok(Some(self.for_user(error, folder))),
                None if errors.is_empty() => return Ok(None),
                None => {
                    let message = errors[0].message().unwrap_or_default();
                    let text = format!("{}\n{message}", errors.len());
                    let written = fs::write(folder.join(ATTEMPT_FILE), text);
                    return written.map(|()| None).map_err(cache::unwritable(&self.cache));
                }
            }
        }
        Ok(compilers::closest_error(errors, &source.copy_name)
            .map(|error| self.for_user(error, folder)))
    }

    /// The error with the user's name for the source, and without Go's name for our package.
    fn for_user(&self, error: ToolError, folder: &Path) -> ToolError {
        let source = &self.package.source;
        error.reworded(|message| {
            message
                .trim_start_matches("# command-line-arguments\n")
                .replace(&folder.display().to_string(), ".")
                .replace(&format!(".{MAIN_SEPARATOR}{}", source.copy_name), &source.name)
        })
    }
}
