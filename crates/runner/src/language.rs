//! The settings of one language.

use std::{
    env,
    path::{Path, PathBuf},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use crate::template::{self, PLACEHOLDERS};

const BUILD_MEGABYTES: u32 = 4096;

/// How to build and run one language. The commands are templates, with words such as `{source}`.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    /// The endings of its file names, without the dot.
    pub extensions: Vec<String>,
    /// The compiler or interpreter that `{tool}` stands for.
    pub tool: String,
    /// Prints the path of the real tool behind a version manager's wrapper, or of the folder that
    /// has it in its `bin`. Each further line is a folder that the tool needs to read.
    pub(crate) locate: String,
    /// Prints the tool's version, for the key of the cache.
    pub(crate) identify: String,
    /// Builds a source or checks its syntax. It may be empty.
    pub build: String,
    build_time_limit: f64,
    pub run: String,
    time_limit: f64,
    memory_limit: u32,
    pub(crate) install: String,
    /// More files and folders that a confined build or run may read.
    read: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time. A program may also sleep or wait for twice as long.
    pub time: Duration,
    /// Memory, in MB of 2<sup>20</sup> bytes.
    pub megabytes: u32,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub enum LanguageError {
    /// It lacks `extensions` or `run`.
    Incomplete,
    TimeLimit,
    MemoryLimit,
    /// A command has `{tool}`, but `tool` is not set.
    NoTool,
    /// This command leaves a quote open.
    Command(String),
    /// A command has a placeholder that does not exist.
    Placeholder {
        /// As it was written.
        name: String,
        /// Those that exist.
        known: String,
    },
    /// This path in `read` is not absolute.
    RelativePath(String),
    /// The user gave one extension to two languages.
    SharedExtension,
}

impl Default for Language {
    fn default() -> Self {
        Self {
            extensions: Vec::new(),
            tool: String::new(),
            locate: String::new(),
            identify: String::new(),
            build: String::new(),
            build_time_limit: 30.0,
            run: String::new(),
            time_limit: 1.0,
            memory_limit: 512,
            install: String::new(),
            read: Vec::new(),
        }
    }
}

impl Language {
    pub fn limits(&self) -> Limits {
        Limits { time: Duration::from_secs_f64(self.time_limit), megabytes: self.memory_limit }
    }

    pub(crate) fn build_limits(&self) -> Limits {
        Limits { time: Duration::from_secs_f64(self.build_time_limit), megabytes: BUILD_MEGABYTES }
    }

    /// What the settings name: the paths in `read`, and the absolute ones in its commands.
    pub(crate) fn named_paths(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for path in &self.read {
            match (path.strip_prefix("~"), env::home_dir()) {
                (Ok(rest), Some(home)) => paths.push(home.join(rest)),
                _ => paths.push(path.clone()),
            }
        }
        for command in [&self.build, &self.run] {
            let words = template::words(command).unwrap_or_default().into_iter();
            paths.extend(words.map(PathBuf::from).filter(|word| word.is_absolute()));
        }
        paths
    }

    pub(crate) fn check(&self) -> Result<(), LanguageError> {
        let is_time = |seconds: f64| seconds > 0.0 && seconds <= 1e6;
        if self.extensions.is_empty() || self.run.is_empty() {
            return Err(LanguageError::Incomplete);
        }
        if !is_time(self.time_limit) || !is_time(self.build_time_limit) {
            return Err(LanguageError::TimeLimit);
        }
        if self.memory_limit == 0 {
            return Err(LanguageError::MemoryLimit);
        }
        if let Some(path) = self.read.iter().find(|path| !path.has_root() && !path.starts_with("~"))
        {
            return Err(LanguageError::RelativePath(path.display().to_string()));
        }
        for command in [&self.locate, &self.identify, &self.build, &self.run] {
            if self.tool.is_empty() && command.contains("{tool}") {
                return Err(LanguageError::NoTool);
            }
            if !command.is_empty() && template::words(command).is_err() {
                return Err(LanguageError::Command(command.clone()));
            }
            if let Some(name) = template::unknown_placeholder(command) {
                return Err(LanguageError::Placeholder { name, known: PLACEHOLDERS.join(", ") });
            }
        }
        Ok(())
    }

    /// Whether a file's name ends as this language's do, in either letter case.
    pub(crate) fn claims(&self, path: &Path) -> bool {
        let Some(ending) = path.extension() else { return false };
        self.extensions.iter().any(|own| ending.eq_ignore_ascii_case(own.trim_start_matches('.')))
    }
}

impl Limits {
    pub(crate) fn bytes(self) -> u64 {
        u64::from(self.megabytes) << 20
    }

    /// As much as the memory. But each thread reserves a whole stack, and the system refuses a size
    /// past its own memory.
    pub(crate) fn stack_bytes(self) -> u64 {
        self.bytes().min(4 << 30)
    }
}
