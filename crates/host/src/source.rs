//! A source, and the copies that are made of it.

use std::ops::Range;

use serde::Serialize;

/// A program's source, as it was built. Each line has the number that it has in the user's file.
#[derive(Clone, Debug, Default)]
pub struct Source {
    /// The name of its language in the settings, such as `python`.
    pub language: String,
    /// What the user calls the file.
    pub name: String,
    /// What the compiler calls it, and so a sanitizer or a JVM does.
    pub copy_name: String,
    pub text: String,
    /// What was put right to build it.
    pub warnings: Vec<Warning>,
}

/// Something that was put right to build a source, and may stop it on another judge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Warning {
    /// The file is in this encoding, and not in UTF-8.
    Encoding(&'static str),
    /// The Java class has this name, and not `Main`.
    JavaClass(String),
    JavaPackage(String),
    /// The Go source is in this package, and not in `main`.
    GoPackage(String),
    /// It builds only with these further flags. The usual build gave this error first.
    OtherFlags {
        flags: String,
        error: String,
    },
}

/// How a copy differs from its source.
#[derive(Clone, Debug, Default)]
pub struct Build {
    pub edits: Vec<Edit>,
    /// Files that lie beside the copy. It may import or include them, and a `.c` file is linked in.
    pub side_files: Vec<SideFile>,
    pub mode: BuildMode,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct SideFile {
    /// A plain file name.
    pub name: &'static str,
    pub text: &'static str,
}

/// How C and C++ are compiled. Other languages have only one way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BuildMode {
    /// As for a verdict.
    #[default]
    Plain,
    /// Quick to build, and slow to run.
    Unoptimised,
    /// It ends with a report at a bad access to memory.
    Sanitized,
    /// The same, but the report names no line, since that takes far longer than the run.
    Guarded,
    /// The compiler refuses it for a warning that nearly always tells of a fault.
    Strict,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    /// The bytes that go. It is empty for an insertion.
    pub range: Range<usize>,
    pub replacement: String,
}

impl Edit {
    /// Puts `text` before the byte at `offset`.
    pub fn insertion(offset: usize, text: String) -> Self {
        Self { range: offset..offset, replacement: text }
    }
}

/// The text with the edits made. They must not overlap. Insertions at one place keep their order.
pub fn edited(text: &str, edits: &[Edit]) -> String {
    let mut edits = Vec::from_iter(edits);
    edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
    let mut copy = String::new();
    let mut copied = 0;
    for edit in edits {
        copy += &text[copied..edit.range.start];
        copy += &edit.replacement;
        copied = edit.range.end;
    }
    copy + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_apply_by_their_place_in_the_old_text() {
        let edits = [
            Edit { range: 4..5, replacement: "2048".into() },
            Edit::insertion(4, "-".into()),
            Edit::insertion(0, "let ".into()),
            Edit::insertion(0, "mut ".into()),
        ];
        assert_eq!(edited("a = 1;", &edits), "let mut a = -2048;");
    }
}
