//! A page to send to each student, and one that lists them all.

use askama::Template;
use judge2048_judge::Verdicts;

use super::page;
use crate::{
    catalogue::Words,
    describe::{errors, roster},
    say,
};

/// What one submission gets.
pub struct Feedback {
    pub name: String,
    /// Its row in the index, from its name to its date.
    pub cells: Vec<String>,
    /// It tells of nobody else.
    pub page: String,
}

#[derive(Template)]
#[template(path = "class.html")]
struct Index<'a> {
    words: &'a Words,
    date: &'a str,
    faulty_cases: Vec<String>,
    headings: Vec<String>,
    rows: &'a [(&'a str, &'a [String])],
}

pub fn pages(
    words: &Words,
    verdicts: &Verdicts,
    date: &str,
) -> impl Iterator<Item = askama::Result<Feedback>> {
    roster::submissions(words, verdicts).into_iter().map(move |row| {
        let name = row.name.clone();
        let page = page::feedback(words, &verdicts.only(&name), date)?;
        let mut cells = roster::cells(words, row);
        cells.push(date.into());
        Ok(Feedback { name, cells, page })
    })
}

/// Each row is the file name of a page, and its cells. It may be from an earlier run than `verdicts`.
pub fn index(
    words: &Words,
    verdicts: &Verdicts,
    rows: &[(&str, &[String])],
    date: &str,
) -> askama::Result<String> {
    let faulty_cases =
        verdicts.faulty_cases.iter().map(|case| errors::of_case(words, case)).collect();
    let mut headings = roster::headings(words);
    headings.push(say!(words, "class.date"));
    Index { words, date, faulty_cases, headings, rows }.render()
}
