use anstyle::{AnsiColor, Style};
use judge2048_attempt::Verdict;
use similar::{ChangeTag, TextDiff};

use crate::catalogue::Words;

/// The language and the colours to draw in.
#[derive(Clone, Copy)]
pub(crate) struct Pen<'a> {
    pub(crate) words: &'a Words,
    has_colours: bool,
}

impl<'a> Pen<'a> {
    pub(crate) fn coloured(words: &'a Words) -> Self {
        Self { words, has_colours: true }
    }

    pub(crate) fn plain(words: &'a Words) -> Self {
        Self { words, has_colours: false }
    }

    pub(crate) fn good(self, text: &str) -> String {
        self.styled(AnsiColor::Green.on_default(), text)
    }

    pub(crate) fn bad(self, text: &str) -> String {
        self.styled(AnsiColor::Red.on_default(), text)
    }

    pub(crate) fn notice(self, text: &str) -> String {
        self.styled(AnsiColor::Yellow.on_default(), text)
    }

    pub(crate) fn strong(self, text: &str) -> String {
        self.styled(Style::new(), text)
    }

    pub(crate) fn verdict(self, verdict: Verdict) -> String {
        let code = verdict.to_string();
        if verdict == Verdict::Accepted { self.good(&code) } else { self.bad(&code) }
    }

    /// Marks lines with `-` for expected and `+` for actual, so it reads without colour too.
    pub(super) fn diff(self, expected: &str, actual: &str) -> String {
        let expected = Vec::from_iter(expected.lines());
        let actual = Vec::from_iter(actual.lines());
        let mut text = String::new();
        for change in TextDiff::from_slices(&expected, &actual).iter_all_changes() {
            let line = change.value();
            text += &match change.tag() {
                ChangeTag::Equal => format!("  {line}"),
                ChangeTag::Delete => self.good(&format!("- {line}")),
                ChangeTag::Insert => self.bad(&format!("+ {line}")),
            };
            text += "\n";
        }
        text
    }

    fn styled(self, style: Style, text: &str) -> String {
        if self.has_colours { format!("{0}{text}{0:#}", style.bold()) } else { text.into() }
    }
}
