//! Turns a file into a program, building it at most once.

use std::{
    ffi::{OsStr, OsString},
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Read},
    path::{self, Path, PathBuf},
};

use crate::{
    Action, Complaint, Error, Language, Languages, Program, ShouldStop, Trouble,
    language::BuiltIn,
    source::Source,
    template,
    tool::{self, Tool},
    warm::{Harness, Pool},
};

const MOST_SOURCE_BYTES: u64 = 64 << 20;

/// Builds programs into a cache folder. It never writes beside a source file.
#[derive(Debug)]
pub struct Builder {
    languages: Languages,
    cache: PathBuf,
}

impl Builder {
    /// The folder `cache` is made when it is first needed.
    pub fn new(languages: Languages, cache: PathBuf) -> Self {
        Self { languages, cache }
    }

    /// Whether a file found in a folder is a program: a source, or an executable that starts like one.
    pub fn recognises(&self, path: &Path) -> bool {
        // Windows drives mark every file as executable, so the mark alone proves nothing.
        let mut start = [0; 4];
        let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
        let starts_like_one =
            read.is_ok() && matches!(&start, b"\x7fELF" | b"\xcf\xfa\xed\xfe" | [b'#', b'!', ..]);
        self.languages.of_file(path).is_some() || starts_like_one && executable(path).is_some()
    }

    /// The program in a source file or an executable.
    pub fn build(&self, path: &Path, should_stop: ShouldStop<'_>) -> Result<Program, Error> {
        Ok(self.prepare(path, should_stop)?)
    }

    /// [`Self::build`], with a typed error.
    #[doc(hidden)]
    pub fn prepare(&self, path: &Path, should_stop: ShouldStop<'_>) -> Result<Program, Trouble> {
        let file = File::open(path).map_err(Action::Open.failed())?;
        if let Some((language_name, language)) = self.languages.of_file(path) {
            let recipe = Recipe {
                source: Source::prepare(path, &read_source(file)?),
                name: path.file_name().unwrap_or_default().to_string_lossy().into(),
                tool: Tool::identify(language, should_stop)?,
                language: language.clone(),
                language_name: language_name.into(),
                cache: self.cache.clone(),
                flags: Vec::new(),
            };
            return recipe.build(should_stop);
        } else if let Some(path) = executable(path) {
            return Ok(Program::from_words(path, [""; 0]));
        }
        let known = self.languages.iter().flat_map(|(_, language)| language.extensions());
        let known: Vec<String> = known.map(|ending| format!(".{ending}")).collect();
        Err(Trouble::UnknownKind(known.join(" ")))
    }
}

/// All that goes into one build.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub(crate) source: Source,
    /// What the user calls the file.
    pub(crate) name: String,
    language: Language,
    pub(crate) language_name: String,
    tool: Tool,
    pub(crate) cache: PathBuf,
    /// Added to the build command.
    pub(crate) flags: Vec<OsString>,
}

impl Recipe {
    pub(crate) fn build(self, should_stop: ShouldStop<'_>) -> Result<Program, Trouble> {
        let build = match self.language.build() {
            "" => Vec::new(),
            template => [self.command(template, Path::new("."))?, self.flags.clone()].concat(),
        };
        // Messages show the real path, which is then replaced by the user's own file name.
        let cache = fs::create_dir_all(&self.cache).and_then(|()| self.cache.canonicalize());
        let folder = cache.map_err(self.unwritable())?.join(self.key(&build));
        let command = self.command(self.language.run(), &folder)?;
        let copy = folder.join(&self.source.file_name);
        if !copy.exists() {
            self.compile(&build, &folder, should_stop)?;
        }
        Ok(Program {
            command,
            limits: self.language.limits(),
            variables: Vec::new(),
            local_file_line: self.source.local_file_line(),
            warnings: self.source.warnings.iter().map(ToString::to_string).collect(),
            origin: Some((copy.display().to_string(), self.into())),
            pool: None,
        })
    }

    /// Warm processes for the program at `copy`, or `None` if it does not suit them.
    pub(crate) fn pool(&self, copy: &Path, should_stop: ShouldStop<'_>) -> Option<Pool> {
        let built_in = BuiltIn::of_file(copy);
        let &Harness { file: (name, text), build, run, arguments, unsuited, random } =
            built_in.harness?;
        // A harness stands in for the built-in command, and knows nothing of the user's own.
        let is_usual = built_in.language_of(copy)?.run() == self.language.run();
        let has_any = |words: &[&str]| words.iter().any(|word| self.source.code.contains(word));
        if !is_usual || has_any(unsuited) {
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
        if let Some(Ok(compiler)) = build.first().map(fs::metadata) {
            (compiler.len(), compiler.modified().ok()).hash(&mut key);
        }
        format!("{:016x}", key.finish())
    }

    /// The folder gets its real name only when it is whole, so other judges never see half of it.
    fn compile(
        &self,
        build: &[OsString],
        folder: &Path,
        should_stop: ShouldStop<'_>,
    ) -> Result<(), Trouble> {
        let file_name = &self.source.file_name;
        let draft = tempfile::tempdir_in(folder.with_file_name("")).map_err(self.unwritable())?;
        fs::write(draft.path().join(file_name), self.source.bytes()).map_err(self.unwritable())?;
        if !build.is_empty() {
            let run = tool::run(build, draft.path(), &self.language, should_stop)?;
            if let Some(mut complaint) = tool::complaint(&run) {
                if let Complaint::Said(text) = &mut complaint {
                    *text = text.replace(&format!("{}/", draft.path().display()), "./");
                    *text = text.replace(&format!("./{file_name}"), &self.name);
                }
                return Err(Trouble::Compile(complaint));
            }
        }
        // Only an emptied folder, as a cleaner of old files leaves it, can be in the way.
        if fs::rename(draft.path(), folder).is_err() && !folder.join(file_name).exists() {
            fs::remove_dir_all(folder).map_err(self.unwritable())?;
            fs::rename(draft.path(), folder).map_err(self.unwritable())?;
        }
        Ok(())
    }

    fn unwritable(&self) -> impl FnOnce(io::Error) -> Trouble {
        Action::WriteCache { folder: self.cache.display().to_string() }.failed()
    }
}

fn executable(path: &Path) -> Option<PathBuf> {
    which::which(path::absolute(path).ok()?).ok()
}

fn read_source(file: File) -> Result<Vec<u8>, Trouble> {
    let mut bytes = Vec::new();
    file.take(MOST_SOURCE_BYTES + 1).read_to_end(&mut bytes).map_err(Action::Read.failed())?;
    if bytes.len() as u64 > MOST_SOURCE_BYTES {
        return Err(Trouble::Io(Action::ReadPastLimit, io::ErrorKind::FileTooLarge.into()));
    }
    Ok(bytes)
}
