//! Finds and runs compilers and interpreters.

use std::{
    ffi::OsString,
    path::{self, Path},
};

use judge2048_host::{Ending, Error, Run, ShouldStop, ToolError};

use crate::{capture::Keep, job::Job, language::Language, scratch::Scratch, supervisor, template};

const STACK_BYTES: u64 = 64 << 20;

/// What `{tool}` stands for. It is empty for a language that has none.
#[derive(Clone, Debug, Default)]
pub struct Tool {
    pub(crate) path: OsString,
    /// What it says about its version.
    pub version: String,
}

impl Tool {
    /// Finds a language's tool on this machine.
    pub fn identify(language: &Language, should_stop: ShouldStop<'_>) -> Result<Self, Error> {
        let mut tool = Self::default();
        if language.tool.is_empty() {
            return Ok(tool);
        }
        tool.path = find(&language.tool, language)?;
        let located = tool.ask(&language.locate, language, should_stop)?.stdout;
        if Path::new(located.trim()).is_file() {
            tool.path = located.trim().into();
        }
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
        let run = run(words, Scratch::new()?.path(), language, should_stop)?;
        let Some(mut error) = error_of(&run) else { return Ok(run) };
        if let ToolError::Message(message) = &mut error {
            *message = message.lines().take(3).collect::<Vec<_>>().join(" ");
        }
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

pub(crate) fn run(
    words: Vec<OsString>,
    folder: &Path,
    language: &Language,
    should_stop: ShouldStop<'_>,
) -> Result<Run, Error> {
    let job = Job {
        stack_bytes: STACK_BYTES,
        keep_stderr: Keep::Start,
        ..Job::new(words, folder, language.build_limits())
    };
    Ok(supervisor::sharing(|| supervisor::execute(&job, should_stop))?.run)
}

/// How a tool failed, if it did.
pub(crate) fn error_of(run: &Run) -> Option<ToolError> {
    let message = format!("{}{}", run.stderr, run.stdout).trim().to_owned();
    match run.ending {
        Ending::Success => None,
        Ending::Crash(crash) if message.is_empty() => Some(ToolError::Crash(crash)),
        Ending::Crash(_) | Ending::Flood => Some(ToolError::Message(message)),
        Ending::Timeout | Ending::Waiting => Some(ToolError::Timeout),
        Ending::OutOfMemory => Some(ToolError::OutOfMemory),
    }
}
