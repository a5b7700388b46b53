//! A copy that only counts, and so runs about as fast as the program.

use std::ops::Range;

use judge2048_host::{Build, BuildMode, Edit, ShouldStop};

use super::{loading_probe, needs_braces, separator};
use crate::{
    dialect::Dialect,
    node::{form, is_arrow_result},
    probe,
    tree::{Tree, Unread},
};

/// The copy has one site, which is marked before each of the statements at these bytes.
pub fn counting(
    dialect: Dialect,
    source: &str,
    statements: &[Range<usize>],
    should_stop: ShouldStop<'_>,
) -> Result<Build, Unread> {
    let tree = Tree::parse(dialect, source, should_stop)?;
    let [before, after] = loading_probe(dialect, tree.top(), source);
    let mark = probe::mark(dialect, 0);
    let mut edits = vec![before];
    for node in tree.top().descendants() {
        if form(node).is_none() || !statements.contains(&node.bytes()) {
            continue;
        }
        let (opening, closing) = if is_arrow_result(node) {
            (format!("{{{mark} return "), "}")
        } else if needs_braces(dialect, node) {
            // With no semicolon, a statement takes in the comment after it.
            (format!("{{{mark} "), "\n}")
        } else {
            (mark.clone() + &separator(dialect, source, node), "")
        };
        edits.push(Edit::insertion(node.bytes().start, opening));
        edits.push(Edit::insertion(node.bytes().end, closing.into()));
    }
    edits.push(after);
    Ok(Build { edits, side_files: probe::side_files(dialect), mode: BuildMode::Plain })
}
