//! Turns a file into a program, building it at most once.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Read},
    path::{self, Path, PathBuf},
    sync::{Mutex, PoisonError},
    thread,
};

use judge2048_host::{Action, Error, ShouldStop, ToolError, compilers::closest_error};

use crate::{
    canary::check_machine, executable::Executable, isolation::Isolation, language::Language,
    packaging::Package, prebuilt, program::LocalProgram, recipe::Recipe, settings::Languages,
    stand_ins, system::Confinement, tool::Tool, warm,
};

const MOST_SOURCE_BYTES: u64 = 64 << 20;

/// Builds programs into a cache folder. It never writes beside a source file.
#[derive(Debug)]
pub struct Builder {
    languages: Languages,
    cache: PathBuf,
    confinement: Option<Confinement>,
    /// Asking a tool for its version takes longer than many a build, so it is asked once.
    tools: Mutex<HashMap<String, Tool>>,
}

impl Builder {
    /// With no `confinement`, a program and its compiler can do all that the user can.
    pub fn new(languages: Languages, cache: PathBuf, confinement: Option<Confinement>) -> Self {
        Self { languages, cache, confinement, tools: Mutex::default() }
    }

    /// The program in a source file or an executable.
    pub fn build(&self, path: &Path, should_stop: ShouldStop<'_>) -> Result<LocalProgram, Error> {
        let file = File::open(path).map_err(Action::Open.failed())?;
        if self.languages.of_file(path).is_none() {
            return self.executable(path, should_stop);
        }
        let bytes = read_source(file)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // To GCC, `.C` means C++. On Windows it is C.
        let mut readings = vec![path.to_owned()];
        if path.extension().is_some_and(|ending| ending == "C") {
            readings.push(path.with_extension("cpp"));
        }

        let mut errors = Vec::new();
        for reading in readings {
            let Some((language_name, language)) = self.languages.of_file(&reading) else {
                continue;
            };
            let mut package = Package::new(&reading, language_name, &bytes);
            package.source.name = name.clone().into();
            match self.source(package, language, should_stop) {
                Err(Error::Compile(error)) => errors.push(error),
                built => return built,
            }
        }
        Err(Error::Compile(closest_error(errors, &name).expect("each attempt has failed")))
    }

    fn source(
        &self,
        package: Package,
        language: &Language,
        should_stop: ShouldStop<'_>,
    ) -> Result<LocalProgram, Error> {
        let mut recipe = Recipe {
            tool: self.tool(&package.source.language, language, should_stop)?,
            package,
            language: language.clone(),
            confinement: self.confinement.clone(),
            cache: self.cache.clone(),
            side_files: Vec::new(),
            flags: Vec::new(),
            only_attempt: None,
        };
        stand_ins::add_to(&mut recipe);
        let built = thread::scope(|scope| {
            // A compiler leaves a core free, and the harness is usually wanted next.
            scope.spawn(|| warm::build_harness(&recipe, should_stop));
            recipe.build(should_stop)
        });
        if let Err(Error::Compile(error)) = &built
            && !matches!(error, ToolError::Timeout | ToolError::OutOfMemory)
        {
            check_machine(&recipe, should_stop)?;
            if recipe.has_usual_build() && recipe.package.needs_newer_java(&recipe.tool.version) {
                return Err(Error::OldJava);
            }
        }
        let executable = built?;
        let warning = recipe.other_flags(&executable.folder);
        recipe.package.source.warnings.extend(warning);
        Ok(LocalProgram::new(executable, Some(recipe)))
    }

    fn executable(&self, path: &Path, should_stop: ShouldStop<'_>) -> Result<LocalProgram, Error> {
        let Ok(Ok(file)) = path::absolute(path).map(which::which) else {
            let known = self.languages.iter().flat_map(|(_, language)| language.extensions.clone());
            return Err(Error::UnknownKind(known.collect()));
        };
        let Some(confinement) = &self.confinement else {
            let words = vec![file.into()];
            let isolation = Isolation::Variables;
            let executable = Executable { words, isolation, ..Executable::default() };
            return Ok(LocalProgram::new(executable, None));
        };

        // Asking a tool runs it unconfined, so a script chooses only among the user's own tools.
        let mut tool = Tool::default();
        if let Some((name, language)) =
            prebuilt::interpreter(&file).and_then(|command| self.languages.of_launcher(&command))
        {
            tool = self.tool(name, language, should_stop).unwrap_or_default();
        }
        let (executable, scratch) = prebuilt::confined(&file, confinement, &tool, &self.cache)?;
        Ok(LocalProgram::new(executable, None).keeping(scratch))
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
