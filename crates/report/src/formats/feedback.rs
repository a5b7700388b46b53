//! A page to send to each student, and one that lists them all.

use askama::Template;
use judge2048_judge::Verdicts;

use super::page;
use crate::{block::Table, catalogue::Words, describe::roster, say};

#[derive(Template)]
#[template(path = "class.html")]
struct Index<'a> {
    words: &'a Words,
    table: Table,
    /// For each row but the headings.
    links: &'a [String],
}

/// Each submission's name with its page, which tells of nobody else.
pub fn pages(
    words: &Words,
    verdicts: &Verdicts,
) -> impl Iterator<Item = (String, askama::Result<String>)> {
    let with_page = |row: roster::Row| {
        let page = page::verdicts(words, &verdicts.only(&row.name), &[]);
        (row.name, page)
    };
    roster::rows(words, verdicts).into_iter().map(with_page)
}

/// `files` are the names that the pages were given, in the order of [`pages`].
pub fn index(words: &Words, verdicts: &Verdicts, files: &[String]) -> askama::Result<String> {
    Index { words, table: roster::table(words, verdicts), links: files }.render()
}
