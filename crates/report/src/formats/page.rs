//! The verdicts as one web page. The templates escape every value.

use std::collections::HashMap;

use askama::Template;
use judge2048_attempt::Verdict;
use judge2048_judge::Verdicts;
use similar::ChangeTag;

use super::drawing::{Drawing, Frame};
use crate::{
    block::{Block, Exhibit},
    catalogue::Words,
    describe::{
        class::{self, Entry},
        errors, faulty_case,
        finding::Length,
        fix, roster, subject,
    },
    draw::Pen,
    layout::one_line,
    say,
};

#[derive(Template)]
#[template(path = "verdicts.html")]
struct Page<'a> {
    words: &'a Words,
    pen: Pen<'a>,
    verdicts: &'a Verdicts,
    /// Empty unless it is the page of a class.
    entries: &'a [&'a Entry],
    notes: &'a [String],
    date: &'a str,
    /// A student should be able to try first.
    folds_fixes: bool,
}

/// The result of `judge` or `stress`. `notes` tell what the command left out.
pub fn verdicts(
    words: &Words,
    verdicts: &Verdicts,
    class: &[&Entry],
    notes: &[String],
    date: &str,
) -> askama::Result<String> {
    let entries = if class::is_class(verdicts) { class } else { &[] };
    Page { words, pen: Pen::plain(words), verdicts, entries, notes, date, folds_fixes: false }
        .render()
}

/// The page of one student.
pub(super) fn feedback(words: &Words, verdicts: &Verdicts, date: &str) -> askama::Result<String> {
    let pen = Pen::plain(words);
    Page { words, pen, verdicts, entries: &[], notes: &[], date, folds_fixes: true }.render()
}

impl Page<'_> {
    fn title(&self) -> String {
        match (&self.verdicts.subjects[..], &self.verdicts.not_judged[..]) {
            ([only], []) => format!("{} ({})", one_line(&only.name), only.verdict()),
            ([], [only]) => one_line(&only.name),
            _ => say!(self.words, "page.verdicts"),
        }
    }

    /// Where each entry leads: to its section, or to the reasons why some were not judged.
    fn links(&self) -> Vec<String> {
        let subjects = (1..).zip(&self.verdicts.subjects);
        let numbers: HashMap<String, usize> =
            subjects.map(|(number, subject)| (one_line(&subject.name), number)).collect();
        let link = |entry: &&Entry| match numbers.get(entry.cell(0)) {
            Some(number) => format!("#subject-{number}"),
            None => "#not-judged".into(),
        };
        self.entries.iter().map(link).collect()
    }
}

/// All evidence of a subject. It shares one box of source.
pub(super) fn exhibits(blocks: &[Block]) -> Vec<&Exhibit> {
    let mut exhibits = Vec::new();
    for block in blocks {
        if let Block::Evidence(exhibit) = block {
            exhibits.push(exhibit);
        }
    }
    exhibits
}

pub(super) fn source<'a>(exhibits: &[&'a Exhibit]) -> &'a [String] {
    exhibits
        .iter()
        .map(|exhibit| &exhibit.source[..])
        .max_by_key(|source| source.len())
        .unwrap_or_default()
}

pub(super) fn marks<'a>(exhibits: &[&'a Exhibit]) -> impl Iterator<Item = &'a (usize, String)> {
    exhibits.iter().flat_map(|exhibit| &exhibit.marks)
}

pub(super) fn is_first(exhibits: &[&Exhibit], line: &usize) -> bool {
    marks(exhibits).next().is_some_and(|(marked, _)| marked == line)
}

pub(super) fn mark<'a>(exhibits: &[&'a Exhibit], line: &usize) -> Option<&'a str> {
    marks(exhibits).find(|(marked, _)| marked == line).map(|(_, label)| label.as_str())
}

pub(super) fn has_replay(blocks: &[Block]) -> bool {
    blocks.iter().any(|block| matches!(block, Block::Replay(_)))
}

fn tone(verdict: Verdict) -> &'static str {
    if verdict == Verdict::Accepted { "good" } else { "bad" }
}
