//! The languages that a browser can run. Their flags and limits are the command line's.

use std::{collections::HashMap, sync::LazyLock};

use judge2048_host::Source;
use serde::{Deserialize, Serialize};

static BUILT_IN: LazyLock<HashMap<String, BuiltIn>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../runner/languages.toml")).expect("a test reads this file")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    Python,
    C,
    Cpp,
}

#[derive(Deserialize)]
pub(crate) struct BuiltIn {
    /// Flags to add to the build, tried in turn until it works.
    #[serde(default)]
    pub(crate) attempts: Vec<String>,
    /// What its runtime says when it gives up for lack of memory.
    #[serde(default)]
    pub(crate) out_of_memory: Vec<String>,
    pub(crate) settings: Settings,
}

#[derive(Deserialize)]
pub(crate) struct Settings {
    extensions: Vec<String>,
    pub(crate) build: String,
    /// In seconds, on a desktop.
    pub(crate) time_limit: f64,
    /// In MB.
    pub(crate) memory_limit: u32,
}

impl Language {
    /// By the ending of a file's name.
    pub(crate) fn of_file(name: &str) -> Option<Self> {
        let (_, ending) = name.rsplit_once('.')?;
        let claims = |language: &Self| {
            let extensions = &language.built_in().settings.extensions;
            extensions.iter().any(|own| own.eq_ignore_ascii_case(ending))
        };
        [Self::Python, Self::C, Self::Cpp].into_iter().find(claims)
    }

    pub(crate) fn built_in(self) -> &'static BuiltIn {
        &BUILT_IN[self.name()]
    }

    pub(crate) fn file_name(self) -> &'static str {
        match self {
            Self::Python => "main.py",
            Self::C => "main.c",
            Self::Cpp => "main.cpp",
        }
    }

    pub(crate) fn source(self, text: &str) -> Source {
        Source {
            language: self.name().into(),
            name: self.file_name().into(),
            copy_name: self.file_name().into(),
            text: text.into(),
            warnings: Vec::new(),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::C => "c",
            Self::Cpp => "cpp",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_known_by_the_command_lines_endings() {
        let names = ["풀이.PY", "a.b.c", "a.cc", "Main.java", "py"];
        let expected = [Some(Language::Python), Some(Language::C), Some(Language::Cpp), None, None];
        assert_eq!(names.map(Language::of_file), expected);
    }
}
