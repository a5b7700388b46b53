//! Turns a file into a program, building it at most once.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Read},
    path::{self, Path, PathBuf},
    sync::{Mutex, OnceLock, PoisonError},
};

use crate::{
    Action, Complaint, Error, Language, Languages, Program, ShouldStop, Trouble, recipe::Recipe,
    source::Source, tool::Tool,
};

const MOST_SOURCE_BYTES: u64 = 64 << 20;

/// Builds programs into a cache folder. It never writes beside a source file.
#[derive(Debug)]
pub struct Builder {
    languages: Languages,
    cache: PathBuf,
    /// Asking a tool for its version takes longer than many a build, so it is asked once.
    tools: Mutex<HashMap<String, Tool>>,
}

impl Builder {
    /// The folder `cache` is made when it is first needed.
    pub fn new(languages: Languages, cache: PathBuf) -> Self {
        Self { languages, cache, tools: Mutex::default() }
    }

    /// Whether a file found in a folder is a program: a source, or an executable that starts like one.
    pub fn recognises(&self, path: &Path) -> bool {
        // Windows drives mark every file as executable, so the mark alone proves nothing.
        let mut start = [0; 4];
        let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
        let starts_like_one = read.is_ok()
            && matches!(
                &start,
                b"\x7fELF" | b"\xcf\xfa\xed\xfe" | [b'#', b'!', ..] | [b'M', b'Z', ..]
            );
        self.is_source(path) || starts_like_one && executable(path).is_some()
    }

    /// Whether the name ends as those of a known language do.
    #[doc(hidden)]
    pub fn is_source(&self, path: &Path) -> bool {
        self.languages.of_file(path).is_some()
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
                tool: self.tool(language_name, language, should_stop)?,
                language: language.clone(),
                language_name: language_name.into(),
                cache: self.cache.clone(),
                flags: Vec::new(),
                is_machine_fit: OnceLock::new(),
            };
            let built = recipe.clone().build(should_stop);
            if let Err(Trouble::Compile(Complaint::Said(_) | Complaint::Crash(_))) = built {
                recipe.check_machine(should_stop)?;
            }
            return built;
        } else if let Some(path) = executable(path) {
            return Ok(Program::from_words(path, [""; 0]));
        }
        let known = self.languages.iter().flat_map(|(_, language)| language.extensions());
        let known: Vec<String> = known.map(|ending| format!(".{ending}")).collect();
        Err(Trouble::UnknownKind(known.join(" ")))
    }

    fn tool(&self, name: &str, language: &Language, stop: ShouldStop<'_>) -> Result<Tool, Trouble> {
        let tools = || self.tools.lock().unwrap_or_else(PoisonError::into_inner);
        let known = tools().get(name).cloned();
        let tool = known.map_or_else(|| Tool::identify(language, stop), Ok)?;
        tools().insert(name.into(), tool.clone());
        Ok(tool)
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
