//! What differs between the languages that can be watched: the grammar, and how to call the probe.

use tree_sitter::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

impl Dialect {
    /// From the runner's name for a language.
    pub(crate) fn named(language: &str) -> Option<Self> {
        match language {
            "c" => Some(Self::C),
            "cpp" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "javascript" => Some(Self::JavaScript),
            "python" => Some(Self::Python),
            _ => None,
        }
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

    /// Whether naming a variable that is not there fails only when that code runs.
    pub(crate) fn is_dynamic(self) -> bool {
        matches!(self, Self::JavaScript | Self::Python)
    }

    pub(crate) fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// The files that a copy needs beside it: each name, with its text.
    pub(crate) fn probe_files(self) -> &'static [(&'static str, &'static str)] {
        const HEADER: &str = include_str!("../probes/probe.h");
        match self {
            Self::C | Self::Cpp => {
                &[("probe.c", include_str!("../probes/probe.c")), ("probe.h", HEADER)]
            }
            Self::Python => &[("judge2048_probe.py", include_str!("../probes/probe.py"))],
            Self::Java | Self::JavaScript => &[],
        }
    }

    /// The text that goes before a copy, and the text that goes after it.
    pub(crate) fn surroundings(self) -> (&'static str, &'static str) {
        match self {
            Self::C | Self::Cpp => (include_str!("../probes/probe.h"), ""),
            Self::Java => ("", include_str!("../probes/JudgeProbe.java")),
            Self::JavaScript => (include_str!("../probes/probe.js"), ""),
            Self::Python => ("\n_j = __import__('judge2048_probe').Probe(); _j_on = _j.left\n", ""),
        }
    }

    /// A statement that shows a value to the probe. C needs to be told whether it has rows.
    pub(crate) fn see(self, site: usize, value: &str, has_rows: bool) -> String {
        match self {
            Self::C if has_rows => {
                format!("if (judge_left[{site}]) judge_see_rows({site}, {value});")
            }
            Self::C => format!("if (judge_left[{site}]) judge_see_flat({site}, {value});"),
            Self::Cpp => format!("if (judge_left[{site}]) judge_probe::see({site}, {value});"),
            Self::Java => format!(
                "if (JudgeProbe.LEFT[{site}] > 0) try {{ JudgeProbe.see({site}, {value}); }} \
                 catch (RuntimeException _j{site}) {{}}"
            ),
            Self::JavaScript => format!("_j.left[{site}] && _j.see({site}, () => {value});"),
            Self::Python => format!("_j_on[{site}] and _j.see({site}, lambda: {value})"),
        }
    }

    /// A statement that tells the probe that it was reached.
    pub(crate) fn mark(self, site: usize) -> String {
        match self {
            Self::C | Self::Cpp => format!("judge_mark({site});"),
            Self::Java => format!("JudgeProbe.mark({site});"),
            Self::JavaScript => format!("_j.mark({site});"),
            Self::Python => format!("_j_on[{site}] and _j.mark({site})"),
        }
    }

    /// What opens and what closes a function's body, so that the probe knows of each call and its
    /// end. For Python it is a decorator.
    pub(crate) fn frame(self, site: usize) -> (String, &'static str) {
        match self {
            Self::C | Self::Cpp => (
                format!("__attribute__((cleanup(judge_leave))) int judge_in = judge_mark({site});"),
                "",
            ),
            Self::Java => (
                format!("boolean _jIn = JudgeProbe.mark({site}); try {{"),
                "} finally { JudgeProbe.leave(_jIn); }",
            ),
            Self::JavaScript => {
                (format!("const _jIn = _j.mark({site}); try {{"), "} finally { _j.leave(_jIn); }")
            }
            Self::Python => (format!("@_j.frame({site})"), ""),
        }
    }
}
