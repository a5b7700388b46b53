//! A page to send to each student, and one that lists them all.

use askama::Template;
use judge2048_judge::Verdicts;

use super::{drawing::Drawing, page};
use crate::{
    catalogue::Words,
    describe::{
        class::{self, Entry},
        errors, roster,
    },
    say,
};

#[derive(Template)]
#[template(path = "class.html")]
struct Index<'a> {
    words: &'a Words,
    date: &'a str,
    faulty_cases: Vec<String>,
    headings: Vec<String>,
    links: Vec<&'a str>,
    entries: Vec<&'a Entry>,
}

/// The page of the submission with this name. It tells of nobody else.
pub fn page(words: &Words, verdicts: &Verdicts, name: &str, date: &str) -> askama::Result<String> {
    page::feedback(words, &verdicts.only(name), date)
}

/// Each row is the file name of a page, and its entry, whose last cell is a date. It may be from an
/// earlier run than `verdicts`.
pub fn index(
    words: &Words,
    verdicts: &Verdicts,
    rows: &[(&str, &Entry)],
    date: &str,
) -> askama::Result<String> {
    let faulty_cases =
        verdicts.faulty_cases.iter().map(|case| errors::of_case(words, case)).collect();
    let mut headings = roster::headings(words);
    headings.push(say!(words, "class.date"));
    let (links, entries) = rows.iter().copied().unzip();
    Index { words, date, faulty_cases, headings, links, entries }.render()
}
