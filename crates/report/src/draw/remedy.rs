//! A fix as text: each step's sentence, and its lines.

use similar::ChangeTag;

use super::pen::Pen;
use crate::{
    block::{DiffLine, Excerpt, Remedy},
    layout::wrapped,
};

impl Pen<'_> {
    pub(crate) fn remedy(self, remedy: &Remedy) -> String {
        let strong = |sentence: &str| self.strong(wrapped("", sentence).trim_end()) + "\n";
        let mut sections = Vec::new();
        if !remedy.headline.is_empty() {
            sections.push(strong(&remedy.headline));
        }
        for (sentence, excerpts) in &remedy.steps {
            let excerpts: String = excerpts.iter().map(|excerpt| self.excerpt(excerpt)).collect();
            sections.push(strong(sentence) + &excerpts);
        }
        if !remedy.closing.is_empty() {
            sections.push(wrapped("", &remedy.closing.join(" ")));
        }
        sections.join(if remedy.steps.len() > 1 { "\n" } else { "" })
    }

    /// The lines keep their indentation, which Python needs when they are copied.
    fn excerpt(self, Excerpt { place, lines }: &Excerpt) -> String {
        let width = lines.iter().map(|line| line.number.to_string().len()).max().unwrap_or(0);
        let mut drawn = format!(" --> {place}\n");
        for DiffLine { tag, number, text } in lines {
            drawn += &match tag {
                ChangeTag::Equal => format!("{number:>width$} | {text}"),
                ChangeTag::Delete => self.bad(&format!("{number:>width$} - {text}")),
                ChangeTag::Insert => self.good(&format!("{number:>width$} + {text}")),
            };
            drawn += "\n";
        }
        drawn
    }
}
