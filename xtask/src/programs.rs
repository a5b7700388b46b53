//! From the command line's files, folders and commands to programs that are ready to run.

use std::{
    env,
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use etcetera::{BaseStrategy, base_strategy::Xdg, choose_base_strategy};
use judge2048_judge::{Watch, commands::Entrant};
use judge2048_report::{commands::warnings, errors, quoted, quoted_path, say};
use judge2048_runner::{Builder, Languages, Program, Trouble};
use rayon::prelude::*;

use crate::{
    arguments,
    selection::command_name,
    submissions::Submissions,
    terminal::{self, StatusLine},
};

#[derive(clap::Args)]
pub(crate) struct Settings {
    #[arg(long, value_name = "FILE")]
    languages: Option<PathBuf>,
}

impl Settings {
    pub(crate) fn file(&self) -> Option<PathBuf> {
        let file_in = |folder: PathBuf| folder.join("judge2048").join("languages.toml");
        // On Windows these differ, and a file in `~/.config` keeps working.
        let dotted = Xdg::new().map(|it| file_in(it.config_dir())).ok().filter(|it| it.exists());
        let usual = || dotted.or(Some(file_in(choose_base_strategy().ok()?.config_dir())));
        self.languages.clone().or_else(usual)
    }

    pub(crate) fn load(&self) -> Result<Languages> {
        let file = self.file().filter(|file| self.languages.is_some() || file.exists());
        Languages::open(file.as_deref()).map_err(|trouble| anyhow!(errors::trouble(&trouble)))
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = say!("help.heading"))]
pub(crate) struct Options {
    #[arg(long = "command", value_name = "COMMAND")]
    commands: Vec<String>,
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = arguments::up_to::<{ 1 << 20 }>)]
    memory_limit: Option<u32>,
    #[command(flatten)]
    settings: Settings,
}

impl Options {
    pub(crate) fn names_any(&self, paths: &[PathBuf]) -> bool {
        !paths.is_empty() || !self.commands.is_empty()
    }

    /// Builds every program. One that cannot be built does not stop the rest.
    ///
    /// Each gets a line that runs it again: `command`, the program, these options, and `more`.
    pub(crate) fn build(
        &self,
        paths: &[PathBuf],
        command: &str,
        more: &str,
        start: Start,
    ) -> Result<Vec<Entrant>> {
        self.build_class(paths, command, more, start, None)
    }

    /// The same. With `copies`, a file that is identical to another goes there and is not built.
    pub(crate) fn build_class(
        &self,
        paths: &[PathBuf],
        command: &str,
        more: &str,
        start: Start,
        copies: Option<&mut Vec<Duplicate>>,
    ) -> Result<Vec<Entrant>> {
        let mut entrants = Vec::new();
        let again =
            |argument| format!("{} {command} {argument}{}{more}", command_name(), self.as_typed());
        let mut enter = |name: &str, argument: String, built: Result<Program, Trouble>| {
            built.iter().flat_map(|it| warnings(name, it)).for_each(|it| terminal::tell(&it));
            let built = built.map(|it| it.with_limits(self.time_limit, self.memory_limit));
            entrants.push(Entrant::program(name, again(argument), built));
        };
        if !paths.is_empty() {
            let builder = Builder::new(self.settings.load()?, cache_folder()?);
            let mut found = Submissions::at(paths, &builder)?;
            let names = found.names();
            let name = |file: &Path| names[file].clone();
            if let Some(copies) = copies {
                copies.extend(found.take_copies(&builder).iter().map(|(file, original)| {
                    Duplicate {
                        name: name(file),
                        original: name(original),
                        command: again(quoted_path(file)),
                    }
                }));
                for (path, trouble) in found.empty_handed {
                    enter(&name(&path), quoted_path(&path), Err(trouble));
                }
            } else {
                for (path, trouble) in &found.empty_handed {
                    terminal::omit(say!(
                        "result.why-not-judged",
                        name = name(path),
                        reason = errors::trouble(trouble)
                    ));
                }
            }
            for (file, built) in
                found.programs.iter().zip(build_all(&builder, &found.programs, start)?)
            {
                enter(&name(file), quoted_path(file), built);
            }
        }
        for line in &self.commands {
            // A command runs whatever the state of the settings.
            let languages = self.settings.load().ok().or_else(|| Languages::open(None).ok());
            let limits = languages.and_then(|languages| languages.limits_of_command(line));
            let (time, megabytes) = limits.map(|it| (it.time, it.megabytes)).unzip();
            let program = Program::parse(line).map(|it| it.with_limits(time, megabytes));
            enter(line, format!("--command {}", quoted(line)), program);
        }
        Ok(entrants)
    }

    fn as_typed(&self) -> String {
        let mut typed = String::new();
        if let Some(time) = self.time_limit {
            typed += &format!(" --time-limit {}", time.as_secs_f64());
        }
        if let Some(megabytes) = self.memory_limit {
            typed += &format!(" --memory-limit {megabytes}");
        }
        if let Some(file) = &self.settings.languages {
            typed += &format!(" --languages {}", quoted_path(file));
        }
        typed
    }
}

/// A file that is identical to another, and is not judged itself.
pub(crate) struct Duplicate {
    pub(crate) name: String,
    pub(crate) original: String,
    pub(crate) command: String,
}

/// How a program is started for a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    Fresh,
    Warm,
}

fn build_all(
    builder: &Builder,
    files: &[PathBuf],
    start: Start,
) -> Result<Vec<Result<Program, Trouble>>> {
    let (status, left) = (StatusLine::new(), AtomicUsize::new(files.len()));
    let should_stop = || status.should_stop();
    let build = |file: &PathBuf| {
        let left = left.fetch_sub(1, Relaxed) - 1;
        status.spin(say!("progress.building", name = file.display(), left));
        let program = builder.prepare(file, &should_stop)?;
        Ok(if start == Start::Warm { program.warmed(&should_stop) } else { program })
    };
    let built = files.par_iter().with_max_len(1).map(build).collect();
    ensure!(!should_stop(), judge2048_judge::Error::Stopped);
    Ok(built)
}

pub(crate) fn cache_folder() -> Result<PathBuf> {
    match env::var_os("JUDGE2048_CACHE") {
        Some(folder) if !folder.is_empty() => Ok(folder.into()),
        _ => Ok(choose_base_strategy()
            .with_context(|| say!("usage.no-home"))?
            .cache_dir()
            .join("judge2048")),
    }
}
