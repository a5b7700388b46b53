//! What differs between two runs of `judge --watch`.

use judge2048_judge::{Change, Verdicts};

use crate::{
    catalogue::Words,
    describe::evidence::headline,
    layout::{one_line, wrapped},
    say,
};

/// A paragraph for each program that was in both runs, and `was_saved` between them.
pub fn since(
    words: &Words,
    old: &Verdicts,
    new: &Verdicts,
    was_saved: impl Fn(&str) -> bool,
) -> String {
    let mut text = String::new();
    for subject in new.subjects.iter().filter(|subject| was_saved(&subject.name)) {
        if let Some(before) = old.subjects.iter().find(|before| before.name == subject.name) {
            let change = change(words, &subject.change_since(before));
            text +=
                &wrapped("", &say!(words, "watch.since", name = one_line(&subject.name), change));
        }
    }
    text
}

fn change(words: &Words, change: &Change<'_>) -> String {
    let mut sentences = Vec::new();
    if let Some((old, new)) = change.verdict {
        sentences.push(say!(words, "watch.verdict", old, new));
    }
    if let Some((old, new)) = change.passed {
        sentences.push(say!(words, "watch.passed", old, new));
    }
    if let Some(kind) = change.old_fault {
        sentences.push(say!(words, "watch.fault", old = headline(words, kind)));
    }
    if sentences.is_empty() { say!(words, "watch.same") } else { sentences.join(" ") }
}
