//! Edits as whole lines, which is how people read them.

use std::ops::Range;

use judge2048_host::{Edit, edited};

use crate::code::Code;

/// Lines that take the place of others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunk {
    /// The lines that go, counted from 1. If none does, the new ones come before its start.
    pub removed: Range<usize>,
    pub added: Vec<String>,
    pub function: Option<String>,
}

impl Hunk {
    /// The lines that change, or else the one that the new lines follow.
    pub fn lines(&self) -> Range<usize> {
        let start = self.removed.start;
        if self.removed.is_empty() {
            (start - 1).max(1)..start.max(2)
        } else {
            self.removed.clone()
        }
    }
}

impl Code {
    /// In the order of the source.
    pub fn hunks(&self, edits: &[Edit]) -> Vec<Hunk> {
        let mut edits = edits.to_vec();
        edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        let line_at = |offset: usize| self.source[..offset].matches('\n').count();
        let old = Vec::from_iter(self.source.lines());

        let mut hunks = Vec::new();
        for group in edits.chunk_by(|one, next| {
            line_at(one.range.end.saturating_sub(1)) + 1 >= line_at(next.range.start)
        }) {
            let text = edited(&self.source, group);
            let new = Vec::from_iter(text.lines());
            let pairs = old.iter().zip(&new);
            let same_before = pairs.take_while(|(old, new)| old == new).count();
            let pairs = old[same_before..].iter().rev().zip(new[same_before..].iter().rev());
            let same_after = pairs.take_while(|(old, new)| old == new).count();

            let added = &new[same_before..new.len() - same_after];
            let mut hunk = Hunk {
                removed: same_before + 1..old.len() - same_after + 1,
                added: added.iter().map(|&line| line.into()).collect(),
                function: None,
            };
            hunk.function =
                self.outline.function_at(hunk.lines().start).map(|function| function.name.clone());
            hunks.push(hunk);
        }
        hunks
    }
}

#[cfg(test)]
mod tests {
    use judge2048_syntax::Dialect;

    use super::*;

    #[test]
    fn edits_on_one_line_are_one_hunk_and_an_added_line_removes_none() {
        let text = "def f():\r\n    a = 1 + 2\r\n    b = 3\r\nc = 4";
        let code = Code::read(Dialect::Python, text, &|| false).expect("it is short");
        let at = |old: &str, new: &str| {
            let start = text.find(old).expect("it is there");
            Edit { range: start..start + old.len(), replacement: new.into() }
        };
        let hunks = code.hunks(&[at("2", "5"), at("1", "0"), at("4", "4\r\nd = 6")]);
        let expected = [
            Hunk { removed: 2..3, added: vec!["    a = 0 + 5".into()], function: Some("f".into()) },
            Hunk { removed: 5..5, added: vec!["d = 6".into()], function: None },
        ];
        assert_eq!(hunks, expected);
        assert_eq!(hunks[1].lines(), 4..5);
    }
}
