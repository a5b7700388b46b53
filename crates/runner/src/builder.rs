//! Turns a file into a program, building it at most once.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Read},
    path::{self, Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use judge2048_host::{Action, Error, ShouldStop, ToolError};

use crate::{
    language::Language, packaging::Package, program::LocalProgram, recipe::Recipe,
    settings::Languages, tool::Tool,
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
    pub fn new(languages: Languages, cache: PathBuf) -> Self {
        Self { languages, cache, tools: Mutex::default() }
    }

    /// The program in a source file or an executable.
    pub fn build(&self, path: &Path, should_stop: ShouldStop<'_>) -> Result<LocalProgram, Error> {
        let file = File::open(path).map_err(Action::Open.failed())?;
        let Some((name, language)) = self.languages.of_file(path) else {
            return self.executable(path);
        };
        let recipe = Recipe {
            package: Package::new(path, name, &read_source(file)?),
            tool: self.tool(name, language, should_stop)?,
            language: language.clone(),
            cache: self.cache.clone(),
            side_files: Vec::new(),
            flags: Vec::new(),
        };
        let built = recipe.build(should_stop);
        if let Err(Error::Compile(ToolError::Message(_) | ToolError::Crash(_))) = built {
            recipe.check_machine(should_stop)?;
        }
        Ok(LocalProgram::new(built?, Some(recipe)))
    }

    fn executable(&self, path: &Path) -> Result<LocalProgram, Error> {
        if let Ok(Ok(executable)) = path::absolute(path).map(which::which) {
            return Ok(LocalProgram::from_words(vec![executable.into()]));
        }
        let known = self.languages.iter().flat_map(|(_, language)| language.extensions.clone());
        Err(Error::UnknownKind(known.collect()))
    }

    fn tool(
        &self,
        name: &str,
        language: &Language,
        should_stop: ShouldStop<'_>,
    ) -> Result<Tool, Error> {
        let tools = || self.tools.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = tools().get(name) {
            return Ok(known.clone());
        }
        let tool = Tool::identify(language, should_stop)?;
        tools().insert(name.into(), tool.clone());
        Ok(tool)
    }
}

fn read_source(file: File) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    file.take(MOST_SOURCE_BYTES + 1).read_to_end(&mut bytes).map_err(Action::Read.failed())?;
    if bytes.len() as u64 > MOST_SOURCE_BYTES {
        return Err(Action::ReadPastLimit.failed()(io::ErrorKind::FileTooLarge.into()));
    }
    Ok(bytes)
}
