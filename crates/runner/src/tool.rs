//! Finds and runs compilers and interpreters.

use std::{
    ffi::OsString,
    path::{self, Path},
};

use crate::{
    Complaint, End, Language, Run, Scratch, ShouldStop, Trouble,
    capture::Keep,
    supervisor::{self, Job},
    template,
};

/// What `{tool}` stands for. Both fields are empty for a language that has none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tool {
    pub(crate) path: OsString,
    pub(crate) version: String,
}

impl Tool {
    pub(crate) fn identify(language: &Language, stop: ShouldStop<'_>) -> Result<Self, Trouble> {
        let mut tool = Self::default();
        if !language.tool.is_empty() {
            tool.path = find(&language.tool, language)?;
            if let Some(run) = tool.ask(&language.locate, language, stop)?
                && Path::new(run.stdout.trim()).is_file()
            {
                tool.path = run.stdout.trim().into();
            }
            if let Some(run) = tool.ask(&language.identify, language, stop)? {
                tool.version = run.stdout + &run.stderr;
            }
        }
        Ok(tool)
    }

    /// A tool that cannot answer is broken, which is not the program's fault.
    fn ask(
        &self,
        template: &str,
        language: &Language,
        should_stop: ShouldStop<'_>,
    ) -> Result<Option<Run>, Trouble> {
        if template.is_empty() {
            return Ok(None);
        }
        let command = template::fill(template, &[("{tool}", &self.path)])?;
        let run = run(&command, Scratch::new()?.path(), language, should_stop)?;
        let complaint = match complaint(&run) {
            None => return Ok(Some(run)),
            Some(Complaint::Said(text)) => {
                Complaint::Said(text.lines().take(3).collect::<Vec<_>>().join(" "))
            }
            Some(other) => other,
        };
        Err(unusable(&language.tool, Some(complaint), language))
    }
}

/// The absolute path of a command.
pub(crate) fn find(tool: &str, language: &Language) -> Result<OsString, Trouble> {
    // Not every Python for Windows comes with its launcher.
    let names = [Some(tool), (tool == "py").then_some("python")];
    let found =
        names.into_iter().flatten().find_map(|it| path::absolute(which::which(it).ok()?).ok());
    found.map(Into::into).ok_or_else(|| unusable(tool, None, language))
}

fn unusable(tool: &str, complaint: Option<Complaint>, language: &Language) -> Trouble {
    let install = (!language.install.is_empty()).then(|| language.install.clone());
    Trouble::Toolchain { tool: tool.into(), complaint, install }
}

pub(crate) fn run(
    command: &[OsString],
    folder: &Path,
    language: &Language,
    should_stop: ShouldStop<'_>,
) -> Result<Run, Trouble> {
    let (limits, stack_bytes) = (language.build_limits(), 64 << 20);
    let (variables, keep_stderr, channel) = (&[], Keep::Start, None);
    let job =
        Job { command, folder, variables, input: &[], limits, stack_bytes, keep_stderr, channel };
    supervisor::sharing(|| supervisor::execute(&job, should_stop))
}

/// How a tool failed, if it did.
pub(crate) fn complaint(run: &Run) -> Option<Complaint> {
    let said = format!("{}{}", run.stderr, run.stdout).trim().to_owned();
    match run.end {
        End::Success => None,
        End::Crash(_) if said.is_empty() => run.crash.map(Complaint::Crash),
        End::Crash(_) | End::Flood => Some(Complaint::Said(said)),
        End::Time | End::Waiting => Some(Complaint::Time),
        End::Memory => Some(Complaint::Memory),
    }
}
