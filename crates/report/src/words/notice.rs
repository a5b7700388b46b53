use std::fmt;

use judge2048_casefile::visible;

use crate::{formats::draw::Palette, say};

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
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style =
            if self.label == "error" { Palette::COLOUR.bad } else { Palette::COLOUR.notice };
        let label = say!(format!("label.{}", self.label));
        write!(f, "{style}{label}:{style:#} {}", visible(&self.text))
    }
}
