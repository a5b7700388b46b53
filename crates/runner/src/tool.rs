//! Finds and runs compilers and interpreters.

use std::{
    ffi::OsString,
    path::{self, Path, PathBuf},
};

use judge2048_host::{Action, Ending, Error, Refusal, Run, ShouldStop, ToolError};

use crate::{
    isolation::Isolation,
    job::{Job, Purpose},
    language::Language,
    scratch::Scratch,
    supervisor, template,
};

/// What `{tool}` stands for. It is empty for a language that has none.
#[derive(Clone, Debug, Default)]
pub struct Tool {
    pub(crate) path: OsString,
    /// What it says about its version.
    pub version: String,
    /// What it needs to read, by its own word.
    pub(crate) folders: Vec<PathBuf>,
}

impl Tool {
    /// Finds a language's tool on this machine.
    pub fn identify(language: &Language, should_stop: ShouldStop<'_>) -> Result<Self, Error> {
        let mut tool = Self::default();
        if language.tool.is_empty() {
            return Ok(tool);
        }
        tool.path = find(&language.tool, language)?;
        // A tool that is truly broken fails the next question too.
        let located = tool.ask(&language.locate, language, should_stop).unwrap_or_default().stdout;
        let mut paths = located.lines().map(PathBuf::from).filter(|path| path.is_absolute());
        if let Some(place) = paths.next() {
            let in_bin =
                place.join("bin").join(Path::new(&tool.path).file_name().unwrap_or_default());
            if let Some(real) = [place, in_bin].into_iter().find(|path| path.is_file()) {
                tool.path = real.into();
            }
        }
        tool.folders = paths.collect();

        let identified = tool.ask(&language.identify, language, should_stop)?;
        tool.version = identified.stdout + &identified.stderr;
        Ok(tool)
    }

    /// A tool that cannot answer is broken, which is not the program's fault.
    fn ask(
        &self,
        template: &str,
        language: &Language,
        should_stop: ShouldStop<'_>,
    ) -> Result<Run, Error> {
        if template.is_empty() {
            return Ok(Run::default());
        }
        let words = template::fill(template, &[("{tool}", &self.path)])?;
        let scratch = Scratch::new()?;
        let job = Job::new(words, scratch.path(), &Isolation::None, language.build_limits());
        let run = run(job, should_stop)?;
        let Some(error) = error_of(&run) else { return Ok(run) };
        let error = error.reworded(|message| message.lines().take(3).collect::<Vec<_>>().join(" "));
        Err(unusable(&language.tool, Some(error), language))
    }
}

/// The absolute path of a command.
pub(crate) fn find(tool: &str, language: &Language) -> Result<OsString, Error> {
    let mut found = which::which(tool);
    // Not every Python for Windows comes with its launcher.
    if found.is_err() && tool == "py" {
        found = which::which("python");
    }
    let path = found.ok().and_then(|path| path::absolute(path).ok());
    path.map(OsString::from).ok_or_else(|| unusable(tool, None, language))
}

fn unusable(tool: &str, error: Option<ToolError>, language: &Language) -> Error {
    let install = (!language.install.is_empty()).then(|| language.install.clone());
    Error::Toolchain { tool: tool.into(), error, install }
}

/// Runs a job as a build.
pub(crate) fn run(job: Job<'_>, should_stop: ShouldStop<'_>) -> Result<Run, Error> {
    // Go ignores a `go.mod` that lies in the temporary folder itself.
    let temporary =
        Scratch::inside(job.folder, ".tmp-").map_err(Action::MakeScratchFolder.failed())?;
    let job = Job { purpose: Purpose::Build, temporary: temporary.path(), ..job };
    Ok(supervisor::sharing(|| supervisor::execute(&job, should_stop))?.run)
}

/// How a tool failed, if it did.
pub(crate) fn error_of(run: &Run) -> Option<ToolError> {
    let message = format!("{}{}", run.stderr, run.stdout).trim().to_owned();
    match run.ending {
        Ending::Success => None,
        Ending::Crash(crash) if message.is_empty() => Some(ToolError::Crash(crash)),
        Ending::Crash(_) if run.refusal == Some(Refusal::File) => Some(ToolError::Refused(message)),
        Ending::Crash(_) | Ending::Flood => Some(ToolError::Message(message)),
        Ending::Timeout | Ending::Waiting => Some(ToolError::Timeout),
        Ending::OutOfMemory => Some(ToolError::OutOfMemory),
        Ending::FullFolder => Some(ToolError::FullFolder),
    }
}
