//! From the command line's files, folders and commands to programs that are ready to run.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};
use judge2048_attempt::{Entrant, Subject};
use judge2048_host::{Error, Program};
use judge2048_report::{Label, errors, quoted, quoted_path};
use judge2048_runner::{Builder, Languages, LocalProgram};
use judge2048_submissions::{Content, NoProgramIn, Submission};
use rayon::prelude::*;

use crate::{
    arguments,
    checkout::command_name,
    confinement,
    progress::StatusLine,
    settings::{Settings, cache_folder},
    stop, terminal,
    words::{WORDS, say},
};

#[derive(clap::Args)]
#[command(next_help_heading = say!("help.heading"))]
pub(crate) struct Options {
    #[arg(long = "command", value_name = "COMMAND")]
    commands: Vec<String>,
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = arguments::up_to::<{ 1 << 20 }>)]
    memory_limit: Option<u32>,
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    pub(crate) settings: Settings,
}

/// How a command uses its programs.
pub(crate) struct Use<'a> {
    /// The command's name, and its own options that a line to run a program again needs.
    pub(crate) command: &'a str,
    pub(crate) options: &'a str,
    pub(crate) is_warm: bool,
}

impl Options {
    pub(crate) fn names_any(&self, paths: &[PathBuf]) -> bool {
        !paths.is_empty() || !self.commands.is_empty()
    }

    /// What the files and folders hold.
    pub(crate) fn submissions(&self, paths: &[PathBuf]) -> Result<Vec<Submission>> {
        if paths.is_empty() {
            return Ok(Vec::new());
        }
        let languages = self.settings.load()?;
        let found = judge2048_submissions::find(paths, &|file| languages.of_file(file).is_some())
            .map_err(|NoProgramIn(folder)| {
            anyhow!(say!("usage.no-program", folder = folder.display()))
        })?;
        for names in found.left_out {
            terminal::omit(say!("usage.not-programs", names = WORDS.some_of(&names)));
        }
        Ok(found.all)
    }

    /// Builds the programs in these files and folders. Those who handed in none only get a note.
    pub(crate) fn entrants_at(&self, paths: &[PathBuf], usage: &Use<'_>) -> Result<Vec<Entrant>> {
        let mut programs = Vec::new();
        for submission in self.submissions(paths)? {
            if let Content::EmptyHanded(error) = &submission.content {
                let reason = errors::of_host(&WORDS, error);
                terminal::omit(say!("result.why-not-judged", name = submission.name, reason));
            } else {
                programs.push(submission);
            }
        }
        self.entrants(&programs, usage)
    }

    /// One for each submission, and then one for each `--command`. A program that cannot be built
    /// does not stop the rest.
    pub(crate) fn entrants(
        &self,
        submissions: &[Submission],
        usage: &Use<'_>,
    ) -> Result<Vec<Entrant>> {
        let mut entrants = Vec::new();
        for (submission, built) in submissions.iter().zip(self.build_all(submissions, usage)?) {
            let command = self.again(&quoted_path(&submission.path), usage);
            entrants.push(self.entrant(&submission.name, command, built));
        }
        for line in &self.commands {
            // A command runs whatever the state of the settings.
            let languages = self.settings.load().unwrap_or_else(|_| Languages::built_in().clone());
            let limits = languages.limits_of_command(line);
            let (time, megabytes) = limits.map(|limits| (limits.time, limits.megabytes)).unzip();
            let built = LocalProgram::from_command(line)
                .map(|program| program.with_limits(time, megabytes));
            let command = self.again(&format!("--command {}", quoted(line)), usage);
            entrants.push(self.entrant(line, command, built));
        }
        Ok(entrants)
    }

    /// The line that runs a program again in the same way. `argument` names the program.
    pub(crate) fn again(&self, argument: &str, usage: &Use<'_>) -> String {
        let mut line = format!("{} {} {argument}", command_name(), usage.command);
        if let Some(time) = self.time_limit {
            line += &format!(" --time-limit {}", time.as_secs_f64());
        }
        if let Some(megabytes) = self.memory_limit {
            line += &format!(" --memory-limit {megabytes}");
        }
        if self.unconfined {
            line += " --unconfined";
        }
        if let Some(file) = &self.settings.languages {
            line += &format!(" --languages {}", quoted_path(file));
        }
        line + usage.options
    }

    fn build_all(
        &self,
        submissions: &[Submission],
        usage: &Use<'_>,
    ) -> Result<Vec<Result<LocalProgram, Error>>> {
        if submissions.is_empty() {
            return Ok(Vec::new());
        }
        let programs = submissions.iter().filter(|found| found.is_program());
        let confinement =
            if self.unconfined { None } else { confinement::for_programs(programs.count())? };
        let builder = Builder::new(self.settings.load()?, cache_folder()?, confinement);
        let status = StatusLine::new();
        let left = AtomicUsize::new(submissions.len());
        let build = |Submission { path, content, .. }: &Submission| {
            let left = left.fetch_sub(1, Relaxed) - 1;
            if let Content::EmptyHanded(error) = content {
                return Err(error.clone());
            }
            status.spin(say!("progress.building", name = path.display(), left));
            let program = builder.build(path, &stop::is_requested)?;
            Ok(if usage.is_warm { program.warmed(&stop::is_requested) } else { program })
        };
        let built = submissions.par_iter().with_max_len(1).map(build).collect();
        ensure!(!stop::is_requested(), judge2048_attempt::Error::Stopped);
        Ok(built)
    }

    fn entrant(&self, name: &str, command: String, built: Result<LocalProgram, Error>) -> Entrant {
        let source = built.as_ref().ok().and_then(Program::source);
        for warning in source.iter().flat_map(|source| &source.warnings) {
            terminal::note(Label::Warning, format!("{name}: {}", WORDS.fact("warning", warning)));
        }
        let limited = built.map(|program| program.with_limits(self.time_limit, self.memory_limit));
        let subject = limited.map(|program| Subject::Program(Arc::new(program)));
        Entrant { name: name.into(), command, subject }
    }
}
