//! Puts facts into words. Nothing here knows a format.

pub mod changes;
pub mod commands;
pub(crate) mod comparison;
pub mod errors;
pub(crate) mod evidence;
pub(crate) mod failure;
pub(crate) mod finding;
pub mod listing;
pub(crate) mod notice;
pub(crate) mod roster;
pub(crate) mod subject;
pub(crate) mod too_slow;

use judge2048_casefile::Case;
use judge2048_engine::Direction;
use judge2048_judge::{Stage, Verdict};

use crate::{catalogue::fact, one_line, say};

pub fn stage(stage: Stage) -> String {
    fact("stage", &stage, &[])
}

pub(crate) fn meaning(verdict: Verdict) -> String {
    say!(format!("verdict.{verdict}"))
}

pub(crate) fn direction(direction: Direction) -> String {
    say!(format!("direction.{}", direction.letter()))
}

fn sequence(moves: &[Direction]) -> String {
    moves.iter().copied().map(direction).collect::<Vec<_>>().join(", ")
}

pub(crate) fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

/// "left", "left and up", or "left, up and down".
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { say!("list-and", others = items.join(", "), last) }
}

fn place(case: &Case) -> String {
    one_line(&format!("{} ({}:{})", case.id, case.file.display(), case.line))
}
