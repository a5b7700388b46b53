//! The table of languages, and the user's changes to it.

use std::{collections::BTreeMap, fs, path::Path, time::Duration};

use serde::Deserialize;
use toml::{Table, Value};

use crate::{Error, Limits, source, template};

const VERSION: i64 = 1;

/// How to build and run one language. The commands are templates, with words such as `{source}`.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Language {
    extensions: Vec<String>,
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
            install: "it, or correct the language settings".into(),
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
    pub fn limits(&self) -> Limits {
        Limits { time: Duration::from_secs_f64(self.time_limit), megabytes: self.memory_limit }
    }

    pub(crate) fn build_limits(&self) -> Limits {
        Limits { time: Duration::from_secs_f64(self.build_time_limit), megabytes: 4096 }
    }

    fn check(&self) -> Result<(), String> {
        if self.extensions.is_empty() || self.run.is_empty() {
            return Err("`extensions` and `run` are needed".into());
        }
        if ![self.time_limit, self.build_time_limit]
            .iter()
            .all(|&limit| limit > 0.0 && limit <= 1e6)
        {
            return Err("a time limit is a number of seconds above 0 and up to 1000000".into());
        }
        if self.memory_limit == 0 {
            return Err("`memory_limit` is a number of MB above 0".into());
        }
        for command in [&self.locate, &self.identify, &self.build, &self.run] {
            if self.tool.is_empty() && command.contains("{tool}") {
                return Err("a command has `{tool}`, but `tool` is not set".into());
            }
            if !command.is_empty() {
                template::check(command)?;
            }
        }
        Ok(())
    }
}

/// All languages, by name.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Languages {
    #[serde(rename = "version")]
    _version: Option<i64>,
    #[serde(default)]
    language: BTreeMap<String, Language>,
}

impl Languages {
    /// The built-in table. Each key in the `settings` file, if one is given, replaces its built-in twin.
    pub fn load(settings: Option<&Path>) -> Result<Self, Error> {
        let fault = |message: String| Error::Settings {
            file: settings.unwrap_or(Path::new("languages")).into(),
            message,
        };
        let bytes = settings
            .map_or(Ok(Vec::new()), fs::read)
            .map_err(|error| fault(format!("cannot read it: {error}")))?;
        Self::merge(include_str!("languages.toml"), &source::decode(&bytes).0).map_err(fault)
    }

    fn merge(built_in: &str, settings: &str) -> Result<Self, String> {
        let describe = |error: toml::de::Error| error.to_string().trim_end().to_owned();
        let mut table: Table = built_in.parse().map_err(describe)?;
        let changes: Table = settings.parse().map_err(describe)?;
        if let Some(version) =
            changes.get("version").and_then(Value::as_integer).filter(|&v| v != VERSION)
        {
            return Err(format!(
                "this file has format version {version}, but this judge2048 reads version {VERSION}"
            ));
        }
        // Reading the file alone first gives errors that show its lines.
        let own: Self = toml::from_str(settings).map_err(describe)?;
        overlay(&mut table, changes);

        let mut all: Self = table.try_into().map_err(describe)?;
        for (name, language) in &mut all.language {
            language.check().map_err(|problem| format!("in [language.{name}], {problem}"))?;
            // An extension that the user gave to another language belongs to that one.
            let others = || own.language.iter().filter(|(other, _)| *other != name);
            let taken = |extension: &String| {
                others().any(|(_, other)| other.extensions.contains(extension))
            };
            if own.language.get(name).is_some_and(|own| own.extensions.iter().any(taken)) {
                return Err(format!("[language.{name}] shares an extension with another language"));
            }
            language.extensions.retain(|extension| !taken(extension));
        }
        Ok(all)
    }

    /// Each language with its name, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Language)> {
        self.language.iter().map(|(name, language)| (name.as_str(), language))
    }

    /// The language of a file, by its extension in either letter case.
    pub(crate) fn of_file(&self, path: &Path) -> Option<&Language> {
        let ending = path.extension()?;
        let matches =
            |extension: &String| ending.eq_ignore_ascii_case(extension.trim_start_matches('.'));
        self.language.values().find(|language| language.extensions.iter().any(matches))
    }
}

fn overlay(table: &mut Table, changes: Table) {
    for (key, change) in changes {
        match (table.get_mut(&key), change) {
            (Some(Value::Table(inner)), Value::Table(change)) => overlay(inner, change),
            (_, change) => drop(table.insert(key, change)),
        }
    }
}
