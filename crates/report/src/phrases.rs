//! The small words that many sentences share.

use judge2048_attempt::Verdict;
use judge2048_casefile::Case;
use judge2048_engine::Direction;

use crate::{
    catalogue::{Language, Words},
    layout::one_line,
    say,
};

impl Words {
    pub(crate) fn meaning(&self, verdict: Verdict) -> String {
        say!(self, format!("verdict.{verdict}"))
    }

    pub(crate) fn direction(&self, direction: Direction) -> String {
        say!(self, format!("direction.{}", direction.letter()))
    }

    /// "left, up, left".
    pub(crate) fn sequence(&self, moves: &[Direction]) -> String {
        moves
            .iter()
            .map(|&direction| self.direction(direction))
            .collect::<Vec<_>>()
            .join(&say!(self, "list-then"))
    }

    /// "left", "left and up", or "left, up and down".
    pub(crate) fn listed(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            say!(self, "list-and", others = items.join(", "), last)
        }
    }

    /// In the reader's language, if the case has it in both.
    pub(crate) fn note<'a>(&self, case: &'a Case) -> Option<&'a str> {
        let notes = match self.language {
            Language::English => [&case.note, &case.note_ko],
            Language::Korean => [&case.note_ko, &case.note],
        };
        notes.into_iter().find_map(|note| Some(note.as_deref()?.trim()))
    }

    /// The first few file names, and how many more there are.
    pub fn some_of(&self, names: &[String]) -> String {
        const MOST_NAMES: usize = 5;
        let mut listed = names[..names.len().min(MOST_NAMES)].to_vec();
        if names.len() > MOST_NAMES {
            listed.push(say!(self, "list-more", count = names.len() - MOST_NAMES));
        }
        listed.join(", ")
    }
}

/// "LUL".
pub(crate) fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

/// A case's id, with its file and line.
pub(crate) fn place(case: &Case) -> String {
    one_line(&format!("{} ({}:{})", case.id, case.file.display(), case.line))
}
