//! Messages for standard error.

use judge2048_text::visible;
use serde::Serialize;

use crate::{catalogue::Words, draw::Pen, layout::wrapped};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Label {
    Error,
    Warning,
    Note,
    Help,
    Waiting,
    Skipped,
    Incomplete,
    Saved,
    AlreadyThere,
}

/// A message for standard error.
#[derive(Debug)]
pub struct Notice(pub Label, pub String);

impl Notice {
    /// With colours, on one line or on the lines of its own text.
    pub fn whole(&self, words: &Words) -> String {
        let Self(label, text) = self;
        let pen = Pen::coloured(words);
        let start = words.fact("label", label) + ":";
        let start = if *label == Label::Error { pen.bad(&start) } else { pen.notice(&start) };
        format!("{start} {}\n", visible(text))
    }

    /// For a terminal, which would break a long line in the middle of a word.
    pub fn wrapped(&self, words: &Words) -> String {
        let mut text = String::new();
        for line in self.whole(words).lines() {
            // The user's own lines, and the marks under them, must stay whole.
            if line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with('|') {
                text += &format!("{line}\n");
            } else {
                let rest = line.trim_start_matches([' ', '=']);
                text += &wrapped(&line[..line.len() - rest.len()], rest);
            }
        }
        text
    }
}
