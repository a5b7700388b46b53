//! From the command line's files, folders and commands to programs that are ready to run.

use std::{
    env,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use judge2048_casefile::files_in;
use judge2048_judge::Watch;
use judge2048_runner::{Builder, Error, Languages, Program};

use crate::{
    commands::seconds,
    render::quoted,
    terminal::{self, Progress},
};

#[derive(clap::Args)]
pub(crate) struct Settings {
    /// Language settings that replace built-in ones [default: ~/.config/judge2048/languages.toml]
    #[arg(long, value_name = "FILE")]
    languages: Option<PathBuf>,
}

impl Settings {
    pub(crate) fn file(&self) -> Option<PathBuf> {
        self.languages
            .clone()
            .or_else(|| Some(user_folder("XDG_CONFIG_HOME", ".config")?.join("languages.toml")))
    }

    pub(crate) fn load(&self) -> Result<Languages> {
        let file = self.file().filter(|file| self.languages.is_some() || file.exists());
        Ok(Languages::load(file.as_deref())?)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Running programs")]
pub(crate) struct Options {
    /// Use this command line as a program, such as "pypy3 mine.py"
    #[arg(long = "command", value_name = "COMMAND")]
    commands: Vec<String>,

    /// CPU time for one run [default: by language]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Memory for one run [default: by language]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..=1 << 20))]
    memory_limit: Option<u32>,

    #[command(flatten)]
    settings: Settings,
}

/// A program that the user named, built or not.
pub(crate) struct Entry {
    pub(crate) name: String,
    /// The arguments that name it again, with the same settings.
    pub(crate) arguments: String,
    pub(crate) program: Result<Program, Error>,
}

impl Options {
    pub(crate) fn names_any(&self, paths: &[PathBuf]) -> bool {
        !paths.is_empty() || !self.commands.is_empty()
    }

    /// Builds every program. One that cannot be built does not stop the rest.
    pub(crate) fn build(&self, paths: &[PathBuf]) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        if !paths.is_empty() {
            let builder = Builder::new(self.settings.load()?, cache_folder()?);
            for file in files(paths, &builder)? {
                let name = file.to_string_lossy();
                let progress = Progress::spinner(&format!("building {name}"));
                let program = builder.build(&file, &|| progress.should_stop());
                ensure!(!progress.should_stop(), judge2048_judge::Error::Stopped);
                entries.push(self.entry(&name, quoted(&name), program));
            }
        }
        for command in &self.commands {
            entries.push(self.entry(
                command,
                format!("--command {}", quoted(command)),
                Program::from_command(command),
            ));
        }
        for Entry { name, program, .. } in &entries {
            for warning in program.iter().flat_map(Program::warnings) {
                terminal::warn(format_args!("{name}: {warning}"));
            }
        }
        Ok(entries)
    }

    fn entry(&self, name: &str, mut arguments: String, program: Result<Program, Error>) -> Entry {
        arguments
            .extend(self.time_limit.map(|time| format!(" --time-limit {}", time.as_secs_f64())));
        arguments.extend(self.memory_limit.map(|megabytes| format!(" --memory-limit {megabytes}")));
        arguments.extend(
            self.settings
                .languages
                .iter()
                .map(|file| format!(" --languages {}", quoted(&file.to_string_lossy()))),
        );
        let program =
            program.map(|program| program.with_limits(self.time_limit, self.memory_limit));
        Entry { name: name.into(), arguments, program }
    }
}

/// Each file, and the programs in each folder.
fn files(paths: &[PathBuf], builder: &Builder) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let (programs, others): (Vec<_>, Vec<_>) =
            files_in(path)?.into_iter().partition(|file| builder.recognises(file));
        ensure!(
            !programs.is_empty(),
            "the folder {} holds no program; `list languages` shows the known endings",
            path.display()
        );
        if !others.is_empty() {
            let mut names: Vec<_> =
                others.iter().take(5).map(|file| file.display().to_string()).collect();
            names.extend((others.len() > 5).then(|| format!("and {} more", others.len() - 5)));
            terminal::note("note", format_args!("left out, as not programs: {}", names.join(", ")));
        }
        files.extend(programs);
    }
    Ok(files)
}

fn cache_folder() -> Result<PathBuf> {
    let chosen =
        env::var_os("JUDGE2048_CACHE").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen
        .or_else(|| user_folder("XDG_CACHE_HOME", ".cache"))
        .context("there is no home folder; set JUDGE2048_CACHE to a folder for builds")
}

fn user_folder(variable: &str, in_home: impl AsRef<Path>) -> Option<PathBuf> {
    let chosen = env::var_os(variable).map(PathBuf::from).filter(|folder| folder.is_absolute());
    Some(chosen.or_else(|| Some(env::home_dir()?.join(in_home)))?.join("judge2048"))
}
