//! How a copy in each language loads its probe, and calls it.

use judge2048_host::SideFile;

use crate::dialect::Dialect::{self, C, Cpp, Java, JavaScript, Python};

/// The size of the tables in `probe.c`.
pub(crate) const MOST_SITES: usize = 20_000;

const C_HEADER: SideFile = SideFile { name: "probe.h", text: include_str!("../probes/probe.h") };
const C_PROBE: SideFile = SideFile { name: "probe.c", text: include_str!("../probes/probe.c") };
const PYTHON_PROBE: SideFile =
    SideFile { name: "judge2048_probe.py", text: include_str!("../probes/probe.py") };

pub(crate) fn side_files(dialect: Dialect) -> Vec<SideFile> {
    match dialect {
        C | Cpp => vec![C_PROBE, C_HEADER],
        Python => vec![PYTHON_PROBE],
        Java | JavaScript => Vec::new(),
    }
}

/// The text that goes before a copy, and the text that goes after it.
pub(crate) fn surroundings(dialect: Dialect) -> (&'static str, &'static str) {
    match dialect {
        C | Cpp => (C_HEADER.text, ""),
        Java => ("", include_str!("../probes/JudgeProbe.java")),
        JavaScript => (include_str!("../probes/probe.js"), ""),
        Python => ("\n_j = __import__('judge2048_probe').Probe(); _j_on = _j.on\n", ""),
    }
}

/// A statement that shows a value to the probe. C needs to be told whether it has rows.
pub(crate) fn see(dialect: Dialect, site: usize, value: &str, has_rows: bool) -> String {
    match dialect {
        C if has_rows => format!("if (judge_on[{site}]) judge_see_rows({site}, {value});"),
        C => format!("if (judge_on[{site}]) judge_see_flat({site}, {value});"),
        Cpp => format!("if (judge_on[{site}]) judge_probe::see({site}, {value});"),
        Java => format!(
            "if (JudgeProbe.ON[{site}]) try {{ JudgeProbe.see({site}, {value}); }} \
             catch (RuntimeException _j{site}) {{}}"
        ),
        JavaScript => format!("_j.on[{site}] && _j.see({site}, () => {value});"),
        Python => format!("_j_on[{site}] and _j.see({site}, lambda: {value})"),
    }
}

/// A statement that tells the probe that it was reached.
pub(crate) fn mark(dialect: Dialect, site: usize) -> String {
    match dialect {
        C | Cpp => format!("judge_mark({site});"),
        Java => format!("JudgeProbe.mark({site});"),
        JavaScript => format!("_j.mark({site});"),
        Python => format!("_j_on[{site}] and _j.mark({site})"),
    }
}

/// What goes before a statement, so that it is skipped if this site is on.
pub(crate) fn unless_on(dialect: Dialect, site: usize) -> String {
    match dialect {
        C | Cpp => format!("if (!judge_on[{site}]) "),
        Java => format!("if (!JudgeProbe.ON[{site}]) "),
        JavaScript => format!("if (!_j.on[{site}]) "),
        Python => format!("_j_on[{site}] or "),
    }
}

/// What opens and what closes a function's body, so that the probe knows of each call and its
/// end. For Python it is a decorator.
pub(crate) fn frame(dialect: Dialect, site: usize) -> (String, &'static str) {
    match dialect {
        C | Cpp => (
            format!("__attribute__((cleanup(judge_leave))) int judge_in = judge_mark({site});"),
            "",
        ),
        Java => (
            format!("boolean _jIn = JudgeProbe.mark({site}); try {{"),
            "} finally { JudgeProbe.leave(_jIn); }",
        ),
        JavaScript => {
            (format!("const _jIn = _j.mark({site}); try {{"), "} finally { _j.leave(_jIn); }")
        }
        Python => (format!("@_j.frame({site})"), ""),
    }
}
