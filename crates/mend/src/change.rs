//! A change as plain data.

use judge2048_host::Edit;
use serde::Serialize;

/// One change at one place. Its edits refer to the user's own text, so any set of changes that do
/// not [`overlap`] makes a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub genre: Genre,
    pub edits: Vec<Edit>,
    /// Its place without the names, numbers and signs. Pasted copies have the same.
    pub pattern: String,
}

/// What a change does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Genre {
    Sign,
    /// `break`, `continue` or `return`.
    Jump,
    Number,
    Variable,
    Call,
    Condition,
    Remove,
    Add,
    Move,
    /// A loop runs the other way.
    Order,
    /// A type holds larger numbers.
    Type,
    VoidMain,
    /// The size of an array.
    Size,
    /// Values are compared, and not objects.
    Equality,
    /// A copy shares nothing with its original.
    Copy,
    /// A function changes the board itself, and not a copy.
    Reference,
    /// The board is put back after a branch of the search.
    Restore,
    /// A global becomes a variable of each call.
    Local,
    /// The flags of merged tiles are cleared.
    Reset,
    /// The largest number is kept, and not some other.
    Largest,
    /// Boards before the last move are scored too.
    ScoreAll,
    Prints,
    File,
    Rewrite,
}

impl Change {
    /// All such changes of one genre count as copies of each other.
    pub(crate) fn plain(genre: Genre, edit: Edit) -> Self {
        Self { genre, edits: vec![edit], pattern: String::new() }
    }

    /// Whether it only takes out a print or a file.
    pub fn is_cleanup(&self) -> bool {
        matches!(self.genre, Genre::Prints | Genre::File)
    }

    /// Whether the two are the same change in two pasted copies.
    pub fn is_like(&self, other: &Self) -> bool {
        self.genre == other.genre && self.pattern == other.pattern
    }
}

pub fn edits_of<'a>(changes: impl IntoIterator<Item = &'a Change>) -> Vec<Edit> {
    changes.into_iter().flat_map(|change| change.edits.clone()).collect()
}

/// Whether a change touches bytes that one of the others replaces.
pub fn overlap(others: &[Change], change: &Change) -> bool {
    let mut taken = others.iter().flat_map(|other| &other.edits);
    taken.any(|other| change.edits.iter().any(|edit| clash(edit, other)))
}

/// Whether all of them can be made together.
pub(crate) fn are_apart(edits: &[Edit]) -> bool {
    (0..edits.len()).all(|index| !edits[..index].iter().any(|other| clash(&edits[index], other)))
}

fn clash(one: &Edit, other: &Edit) -> bool {
    one == other || (one.range.start < other.range.end && other.range.start < one.range.end)
}

/// The same edit, for the text in which the others are made already. It must not overlap them.
pub(crate) fn moved(edit: Edit, others: &[Edit]) -> Edit {
    let before = || others.iter().filter(|other| other.range.end <= edit.range.start);
    let added: usize = before().map(|other| other.replacement.len()).sum();
    let removed: usize = before().map(|other| other.range.len()).sum();
    let start = edit.range.start + added - removed;
    Edit { range: start..start + edit.range.len(), ..edit }
}

/// Where a byte lay before these edits were made. A byte of a replacement goes to the start of what that replaced.
pub fn original_offset(offset: usize, edits: &[Edit]) -> usize {
    let mut edits = Vec::from_iter(edits);
    edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
    let mut offset = offset;
    for edit in edits {
        if offset < edit.range.start {
            break;
        } else if offset < edit.range.start + edit.replacement.len() {
            return edit.range.start;
        }
        offset = offset + edit.range.len() - edit.replacement.len();
    }
    offset
}

#[cfg(test)]
mod tests {
    use judge2048_host::edited;

    use super::*;

    #[test]
    fn offsets_go_both_ways() {
        let edits = [
            Edit { range: 5..8, replacement: String::new() },
            Edit { range: 1..2, replacement: "xyz".into() },
        ];
        let old = "abcdefghij";
        let new = edited(old, &edits);
        for offset in [0, 2, 4, 8, 9] {
            let start = moved(Edit::insertion(offset, String::new()), &edits).range.start;
            assert_eq!(new.as_bytes()[start], old.as_bytes()[offset]);
            assert_eq!(original_offset(start, &edits), offset);
        }
        assert_eq!(original_offset(3, &edits), 1);
    }
}
