//! The verdicts as one web page. The templates escape every value.

use askama::Template;
use judge2048_attempt::Verdict;
use judge2048_judge::Verdicts;
use similar::ChangeTag;

use super::drawing::{Drawing, Frame};
use crate::{
    block::{Block, Exhibit},
    catalogue::Words,
    describe::{errors, faulty_case, finding::Length, fix, subject},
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
    notes: &'a [String],
    date: &'a str,
    /// A student should be able to try first.
    folds_fixes: bool,
}

/// The result of `judge` or `stress`. `notes` tell what the command left out.
pub fn verdicts(
    words: &Words,
    verdicts: &Verdicts,
    notes: &[String],
    date: &str,
) -> askama::Result<String> {
    Page { words, pen: Pen::plain(words), verdicts, notes, date, folds_fixes: false }.render()
}

/// The page of one student.
pub(super) fn feedback(words: &Words, verdicts: &Verdicts, date: &str) -> askama::Result<String> {
    Page { words, pen: Pen::plain(words), verdicts, notes: &[], date, folds_fixes: true }.render()
}

fn is_first(exhibit: &Exhibit, line: &usize) -> bool {
    exhibit.marks.first().is_some_and(|(marked, _)| marked == line)
}

fn mark<'a>(exhibit: &'a Exhibit, line: &usize) -> Option<&'a str> {
    exhibit.marks.iter().find(|(marked, _)| marked == line).map(|(_, label)| label.as_str())
}

fn has_replay(blocks: &[Block]) -> bool {
    blocks.iter().any(|block| matches!(block, Block::Replay(_)))
}

fn tone(verdict: Verdict) -> &'static str {
    if verdict == Verdict::Accepted { "good" } else { "bad" }
}
