//! The table of languages, and the user's changes to it.

use std::{collections::BTreeMap, fs, path::Path};

use serde::Deserialize;
use toml::{Table, Value};

use crate::{
    Error, Language, LanguageFault, RunLimits, SettingsFault, Trouble, language::BUILT_IN, source,
    template,
};

const VERSION: i64 = 1;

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
    /// The built-in table. Each key in the `settings` file, if one is given, replaces its twin.
    pub fn load(settings: Option<&Path>) -> Result<Self, Error> {
        Ok(Self::open(settings)?)
    }

    /// [`Self::load`], with a typed error.
    #[doc(hidden)]
    pub fn open(settings: Option<&Path>) -> Result<Self, Trouble> {
        let file = settings.unwrap_or(Path::new("languages"));
        let bytes = settings.map_or(Ok(Vec::new()), fs::read).map_err(SettingsFault::Unreadable);
        let merged = bytes.and_then(|bytes| Self::merge(&source::decode(&bytes).0));
        merged.map_err(|fault| Trouble::Settings(file.into(), fault))
    }

    fn merge(settings: &str) -> Result<Self, SettingsFault> {
        let changes: Table = settings.parse()?;
        match changes.get("version").and_then(Value::as_integer) {
            None | Some(VERSION) => {}
            Some(found) => return Err(SettingsFault::Version { found, known: VERSION }),
        }
        // Reading the file alone first gives errors that show its lines.
        let own: Self = toml::from_str(settings)?;
        let mut table = Table::new();
        for language in &BUILT_IN {
            for keys in [language.settings, language.local_settings] {
                overlay(&mut table, format!("[language.{}]\n{keys}", language.name).parse()?);
            }
        }
        overlay(&mut table, changes);

        let mut all: Self = table.try_into()?;
        for (name, language) in &mut all.language {
            let fault = |fault| SettingsFault::Language(name.clone(), fault);
            language.check().map_err(fault)?;
            // An extension that the user gave to another language belongs to that one.
            let is_taken = |extension: &String| {
                own.iter().any(|(other, its)| other != name && its.extensions.contains(extension))
            };
            if own.language.get(name).is_some_and(|own| own.extensions.iter().any(is_taken)) {
                return Err(fault(LanguageFault::SharedExtension));
            }
            language.extensions.retain(|extension| !is_taken(extension));
        }
        Ok(all)
    }

    /// Each language with its name, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Language)> {
        self.language.iter().map(|(name, language)| (name.as_str(), language))
    }

    /// The limits of the language that a command line is in, going by its first word or its files.
    #[doc(hidden)]
    pub fn limits_of_command(&self, command: &str) -> Option<RunLimits> {
        let words = template::words(command).ok()?;
        let name = Path::new(&words[0]).file_stem()?.to_str()?.to_lowercase();
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        let by_launcher = BUILT_IN.iter().find(|language| language.launchers.contains(&name));
        let by_file = || words.iter().find_map(|word| Some(self.of_file(Path::new(word))?.1));
        Some(by_launcher.and_then(|it| self.named(it.name)).or_else(by_file)?.limits())
    }

    pub(crate) fn named(&self, name: &str) -> Option<&Language> {
        self.language.get(name)
    }

    #[doc(hidden)]
    pub fn of_file(&self, path: &Path) -> Option<(&str, &Language)> {
        self.iter().find(|(_, language)| language.claims(path))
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
