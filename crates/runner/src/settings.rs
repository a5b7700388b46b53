//! The table of languages, and the user's changes to it.

use std::{collections::BTreeMap, fs, io, path::Path, sync::LazyLock};

use judge2048_text::decode;
use serde::Deserialize;
use toml::{Table, Value};

use crate::{
    built_in::BUILT_IN,
    language::{Language, LanguageError, Limits},
    template,
};

const VERSION: i64 = 1;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Languages {
    #[serde(rename = "version")]
    _version: Option<i64>,
    #[serde(default)]
    language: BTreeMap<String, Language>,
}

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum SettingsError {
    Unreadable(#[from] io::Error),
    /// It is no TOML, or has a key that does not exist.
    Toml(#[from] toml::de::Error),
    /// It has this format version, which is not known.
    Version(i64),
    /// The language of this name cannot be used.
    Language(String, LanguageError),
}

impl Languages {
    pub fn built_in() -> &'static Self {
        static TABLE: LazyLock<Languages> =
            LazyLock::new(|| Languages::changed_by("").expect("a test reads the built-in table"));
        &TABLE
    }

    /// The built-in table, with each key in a settings file in place of its twin.
    pub fn load(settings: &Path) -> Result<Self, SettingsError> {
        Self::changed_by(&decode(&fs::read(settings)?).0)
    }

    fn changed_by(settings: &str) -> Result<Self, SettingsError> {
        let changes: Table = settings.parse()?;
        let version = changes.get("version").and_then(Value::as_integer).unwrap_or(VERSION);
        if version != VERSION {
            return Err(SettingsError::Version(version));
        }
        // Reading the file alone first gives errors that show its lines.
        let own: Self = toml::from_str(settings)?;

        let mut built_in = Table::new();
        for (name, language) in BUILT_IN.iter() {
            built_in.insert(name.clone(), language.settings().into());
        }
        let mut table = Table::from_iter([("language".into(), built_in.into())]);
        overlay(&mut table, changes);

        let mut all: Self = table.try_into()?;
        for (name, language) in &mut all.language {
            let in_language = |error| SettingsError::Language(name.clone(), error);
            language.check().map_err(in_language)?;
            // An extension that the user gave to another language belongs to that one.
            let is_taken = |extension: &String| {
                own.iter().any(|(other, its)| other != name && its.extensions.contains(extension))
            };
            if own.named(name).is_some_and(|own| own.extensions.iter().any(is_taken)) {
                return Err(in_language(LanguageError::SharedExtension));
            }
            language.extensions.retain(|extension| !is_taken(extension));
        }
        Ok(all)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Language)> {
        self.language.iter().map(|(name, language)| (name.as_str(), language))
    }

    /// The language that a file's name ends in, with its name.
    pub fn of_file(&self, path: &Path) -> Option<(&str, &Language)> {
        self.iter().find(|(_, language)| language.claims(path))
    }

    /// The limits of the language that a command line is in, going by its first word or its files.
    pub fn limits_of_command(&self, command: &str) -> Option<Limits> {
        let words = template::words(command).ok()?;
        let by_files = || words.iter().find_map(|word| self.of_file(Path::new(word)));
        let (_, language) = self.of_launcher(Path::new(&words[0])).or_else(by_files)?;
        Some(language.limits())
    }

    /// The language whose programs a command such as `pypy3` runs, with its name.
    pub(crate) fn of_launcher(&self, command: &Path) -> Option<(&str, &Language)> {
        let launcher = command.file_stem()?.to_str()?.to_lowercase();
        let launcher = launcher.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        let (name, _) = BUILT_IN
            .iter()
            .find(|(_, language)| language.launchers.iter().any(|known| known == launcher))?;
        Some((name, self.named(name)?))
    }

    pub(crate) fn named(&self, name: &str) -> Option<&Language> {
        self.language.get(name)
    }
}

fn overlay(table: &mut Table, changes: Table) {
    for (key, change) in changes {
        match (table.get_mut(&key), change) {
            (Some(Value::Table(inner)), Value::Table(change)) => overlay(inner, change),
            (_, change) => {
                table.insert(key, change);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name_of_file<'a>(languages: &'a Languages, file: &str) -> Option<&'a str> {
        languages.of_file(Path::new(file)).map(|(name, _)| name)
    }

    #[test]
    fn a_change_replaces_one_key_and_takes_an_extension_away() {
        let settings = "language.python.time_limit = 7\n\
                        language.toy = { extensions = ['cc'], run = 'toy {source}' }";
        let languages = Languages::changed_by(settings).unwrap();
        let limits = languages.named("python").unwrap().limits();
        assert_eq!((limits.time.as_secs(), limits.megabytes), (7, 1056));
        assert_eq!(name_of_file(&languages, "a.CC"), Some("toy"));
        assert_eq!(name_of_file(&languages, "a.cpp"), Some("cpp"));
        assert_eq!(name_of_file(Languages::built_in(), "a.cc"), Some("cpp"));
    }

    #[test]
    fn unusable_settings_name_their_error() {
        for (keys, expected) in [
            ("new.run = 'x'", LanguageError::Incomplete),
            ("c.time_limit = nan", LanguageError::TimeLimit),
            ("c.memory_limit = 0", LanguageError::MemoryLimit),
            ("c.read = ['~/a', 'lib']", LanguageError::RelativePath("lib".into())),
            ("c.tool = ''", LanguageError::NoTool),
            ("c.run = '\"'", LanguageError::Command("\"".into())),
            ("c.extensions = ['x']\ngo.extensions = ['x']", LanguageError::SharedExtension),
        ] {
            let error = Languages::changed_by(&format!("[language]\n{keys}")).unwrap_err();
            assert!(
                matches!(error, SettingsError::Language(_, error) if error == expected),
                "{keys}"
            );
        }
    }

    #[test]
    fn a_command_shows_its_language_by_its_launcher_or_by_a_file() {
        let megabytes =
            |command| Languages::built_in().limits_of_command(command).map(|found| found.megabytes);
        assert_eq!(megabytes("/opt/pypy3 -m mine"), Some(1056));
        assert_eq!(megabytes("env A=1 deno run mine.js"), Some(1024));
        assert_eq!(megabytes("./a.out"), None);
    }
}
