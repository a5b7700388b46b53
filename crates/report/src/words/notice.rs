use std::fmt;

use judge2048_casefile::visible;

use crate::{formats::draw::Palette, layout::wrapped, say};

/// A message for standard error. It displays with colours.
pub struct Notice {
    /// An attribute of `label` in the catalogue.
    label: &'static str,
    text: String,
}

impl Notice {
    pub fn new(label: &'static str, text: String) -> Self {
        Self { label, text }
    }

    /// For a terminal, which would break a long line in the middle of a word.
    pub fn wrapped(&self) -> String {
        let mut text = String::new();
        for line in self.to_string().split('\n') {
            // The user's own lines, and the marks under them, must stay whole.
            let is_quoted =
                line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with('|');
            let (indent, words) =
                line.split_at(line.len() - line.trim_start_matches([' ', '=']).len());
            text += &if is_quoted { format!("{line}\n") } else { wrapped(indent, words) };
        }
        text
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style =
            if self.label == "error" { Palette::COLOUR.bad } else { Palette::COLOUR.notice };
        let label = say!(format!("label.{}", self.label));
        write!(f, "{style}{label}:{style:#} {}", visible(&self.text))
    }
}
