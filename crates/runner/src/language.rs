//! What is known about a language. Each built-in one has a file of its own.

mod c;
mod cpp;
mod go;
mod java;
mod javascript;
mod kotlin;
mod python;
mod rust;

use std::{path::Path, sync::LazyLock, time::Duration};

use serde::Deserialize;

use crate::{
    LanguageFault, Languages, RunLimits, ShouldStop, Trouble, source::Source, template, tool::Tool,
    warm::Harness,
};

pub(crate) static BUILT_IN: [BuiltIn; 8] = [
    c::C,
    cpp::CPP,
    go::GO,
    java::JAVA,
    javascript::JAVASCRIPT,
    kotlin::KOTLIN,
    python::PYTHON,
    rust::RUST,
];

pub(crate) struct BuiltIn {
    pub(crate) name: &'static str,
    /// A [`Language`] as a settings file would have it, modelled on the site's.
    pub(crate) settings: &'static str,
    /// The keys that differ on this system.
    pub(crate) local_settings: &'static str,
    /// Given the tool's version: flags to add to the built-in build, tried in turn until it works.
    pub(crate) attempts: fn(&str) -> &'static [&'static str],
    /// Given the tool's version: the files that go beside the source, each with its text.
    pub(crate) companions: fn(&str) -> Vec<(&'static str, String)>,
    /// A program that prints 1. If even that fails, the machine is at fault.
    pub(crate) canary: &'static str,
    /// The commands that run a program in it, without their version numbers.
    pub(crate) launchers: &'static [&'static str],
    /// The variables that change how its tools start or print. `*` stands for any ending.
    pub(crate) unsettling: &'static [&'static str],
    /// What its runtime says when it gives up for lack of memory, before the limit catches it.
    pub(crate) out_of_memory: &'static [&'static str],
    /// What its runtime says about a file that is not there.
    pub(crate) missing_file: &'static [&'static str],
    /// What the compiler or the runtime says of a header or a module that is not there.
    pub(crate) missing_import: &'static [&'static str],
    /// The functions and types that take the name of a file to open.
    pub(crate) file_openers: &'static [&'static str],
    /// How a comment starts and ends. A text in triple quotes counts as one.
    pub(crate) comments: &'static [(&'static str, &'static str)],
    /// Puts right what is only a matter of packaging. Every line keeps its number.
    pub(crate) adapt: fn(&mut Source),
    /// For a runtime that is slow to start.
    pub(crate) harness: Option<&'static Harness>,
}

impl BuiltIn {
    const PLAIN: Self = Self {
        name: "",
        settings: "",
        local_settings: "",
        attempts: |_| &[""],
        companions: |_| Vec::new(),
        canary: "",
        launchers: &[],
        unsettling: &[],
        out_of_memory: &[],
        missing_file: &[],
        missing_import: &[],
        file_openers: &[],
        comments: &[("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\"")],
        adapt: |_| {},
        harness: None,
    };

    /// The language that a file is written in, whatever the user's settings build it with.
    pub(crate) fn of_file(path: &Path) -> &'static Self {
        BUILT_IN
            .iter()
            .find(|own| own.language().is_some_and(|it| it.claims(path)))
            .unwrap_or(&Self::PLAIN)
    }

    /// Its settings, without the user's changes.
    pub(crate) fn language(&self) -> Option<&'static Language> {
        static USUAL: LazyLock<Option<Languages>> = LazyLock::new(|| Languages::open(None).ok());
        USUAL.as_ref()?.named(self.name)
    }

    /// Whether `text` holds a sign of any language: a command may be in any of them.
    pub(crate) fn any_says(text: &str, signs: fn(&Self) -> &'static [&'static str]) -> bool {
        BUILT_IN.iter().flat_map(signs).any(|sign| text.contains(sign))
    }
}

/// How to build and run one language. The commands are templates, with words such as `{source}`.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    pub(crate) extensions: Vec<String>,
    pub(crate) tool: String,
    /// Prints the real tool's path. A version manager's wrapper would slow every run down.
    pub(crate) locate: String,
    /// Prints the tool's version, for the key of the cache.
    pub(crate) identify: String,
    build: String,
    build_time_limit: f64,
    run: String,
    time_limit: f64,
    memory_limit: u32,
    pub(crate) install: String,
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
        }
    }
}

impl Language {
    /// The endings of its file names, without the dot.
    pub fn extensions(&self) -> &[String] {
        &self.extensions
    }

    /// The compiler or interpreter that `{tool}` stands for.
    pub fn tool(&self) -> &str {
        &self.tool
    }

    /// The command that builds a source or checks its syntax. It may be empty.
    pub fn build(&self) -> &str {
        &self.build
    }

    /// The command that runs the result.
    pub fn run(&self) -> &str {
        &self.run
    }

    /// The limits of one run.
    pub fn limits(&self) -> RunLimits {
        RunLimits { time: Duration::from_secs_f64(self.time_limit), megabytes: self.memory_limit }
    }

    /// What its tool says about its version. Empty if it has none to ask.
    #[doc(hidden)]
    pub fn version(&self, should_stop: ShouldStop<'_>) -> Result<String, Trouble> {
        Ok(Tool::identify(self, should_stop)?.version)
    }

    pub(crate) fn with_commands(&self, build: &str, run: &str) -> Self {
        Self { build: build.into(), run: run.into(), ..self.clone() }
    }

    pub(crate) fn build_limits(&self) -> RunLimits {
        RunLimits { time: Duration::from_secs_f64(self.build_time_limit), megabytes: 4096 }
    }

    pub(crate) fn check(&self) -> Result<(), LanguageFault> {
        let is_time = |seconds: f64| seconds > 0.0 && seconds <= 1e6;
        if self.extensions.is_empty() || self.run.is_empty() {
            return Err(LanguageFault::Incomplete);
        } else if !is_time(self.time_limit) || !is_time(self.build_time_limit) {
            return Err(LanguageFault::TimeLimit);
        } else if self.memory_limit == 0 {
            return Err(LanguageFault::MemoryLimit);
        }
        for command in [&self.locate, &self.identify, &self.build, &self.run] {
            if self.tool.is_empty() && command.contains("{tool}") {
                return Err(LanguageFault::NoTool);
            } else if !command.is_empty() {
                template::check(command)?;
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
