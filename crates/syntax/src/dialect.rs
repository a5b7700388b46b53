//! The languages that we have a grammar for.

use tree_sitter::Language;

/// A language that can be outlined and instrumented.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

impl Dialect {
    /// From the name of a language in the settings.
    pub fn named(language: &str) -> Option<Self> {
        match language {
            "c" => Some(Self::C),
            "cpp" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "javascript" => Some(Self::JavaScript),
            "python" => Some(Self::Python),
            _ => None,
        }
    }

    /// Whether it compiles to machine code, where a bad access to memory may go unnoticed.
    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether naming a variable that is not there fails only when that code runs.
    pub fn is_dynamic(self) -> bool {
        matches!(self, Self::JavaScript | Self::Python)
    }

    pub(crate) fn grammar(self) -> Language {
        match self {
            // The C that learners write parses as C++, which saves building a grammar.
            Self::C | Self::Cpp => tree_sitter_cpp::LANGUAGE.into(),
            Self::Java => tree_sitter_java::LANGUAGE.into(),
            Self::JavaScript => tree_sitter_javascript::LANGUAGE.into(),
            Self::Python => tree_sitter_python::LANGUAGE.into(),
        }
    }
}
