//! The change that mends a program, or why there is none.

use std::ops::Range;

use judge2048_host::Source;
use judge2048_judge::SubjectReport;
use judge2048_repair::{FIX_FOR, Fix, Genre, Hunk, Outcome, Step};
use judge2048_text::visible;
use similar::ChangeTag;

use crate::{
    block::{DiffLine, Excerpt, Remedy},
    catalogue::Words,
    layout::one_line,
    say,
};

/// `None` if no fix was asked for.
pub(crate) fn remedy(words: &Words, subject: &SubjectReport) -> Option<Remedy> {
    let fix = subject.fix.as_ref()?;
    let count = fix.steps.len();
    let mut remedy = Remedy {
        headline: String::new(),
        steps: Vec::new(),
        source: Vec::new(),
        closing: Vec::new(),
    };
    match fix.outcome {
        Outcome::Accepted { cases, new_boards } => {
            if count > 1 {
                remedy.headline = say!(words, "fix.accepted", count);
            }
            remedy.closing.push(say!(words, "fix.proof", count, cases, new_boards));
        }
        Outcome::Better(left) => {
            remedy.headline = say!(words, "fix.better", count);
            remedy.closing.push(say!(words, "fix.left", fault = words.fact("fix-fault", &left)));
        }
        Outcome::Unproven(cases) => remedy.headline = say!(words, "fix.unproven", cases),
        Outcome::None(_) if fix.was_stopped => remedy.headline = say!(words, "fix.none-yet"),
        Outcome::None(reason) => remedy.headline = words.fact("unmended", &reason),
    }
    if fix.was_stopped {
        remedy.closing.push(say!(words, "fix.stopped", seconds = FIX_FOR.as_secs()));
    }

    if let Some(source) = &subject.source
        && count > 0
    {
        let lines = Vec::from_iter(source.text.lines());
        for (index, step) in fix.steps.iter().enumerate() {
            let why = why(words, subject, fix, step);
            let is_rewrite = step.genre == Genre::Rewrite;
            let sentence = if remedy.headline.is_empty() {
                say!(words, "fix.only-step", why, is_rewrite)
            } else {
                say!(words, "fix.step", number = index + 1, why, is_rewrite)
            };
            let excerpts = step.hunks.iter().map(|hunk| excerpt(words, source, &lines, hunk));
            remedy.steps.push((sentence, excerpts.collect()));
        }
        remedy.source = diff(&lines, 1..lines.len() + 1, &fix.hunks);
    }
    Some(remedy)
}

/// A sentence, ready to follow a colon. A named mistake explains all wrong answers, so it can speak
/// only for a change that mends them all.
fn why(words: &Words, subject: &SubjectReport, fix: &Fix, step: &Step) -> String {
    if let Some(named) = subject.mistake()
        && fix.is_accepted()
        && fix.steps.len() == 1
    {
        let mut sentence = say!(words, format!("mistake-{}", named.mistake.id));
        if let Some(initial) = sentence.get_mut(..1) {
            initial.make_ascii_lowercase();
        }
        return sentence;
    }
    words.fact_with("fix-why", &step.genre, &[("fault", words.fact("fix-fault", &step.fault))])
}

fn excerpt(words: &Words, source: &Source, lines: &[&str], hunk: &Hunk) -> Excerpt {
    let mut place = format!("{}:{}", one_line(&source.name), hunk.removed.start);
    if let Some(function) = &hunk.function {
        place = say!(words, "evidence.in-function", place, function = one_line(function));
    }
    Excerpt { place, lines: diff(lines, hunk.lines(), std::slice::from_ref(hunk)) }
}

/// Some lines of the source, with the hunks among them.
fn diff(lines: &[&str], shown: Range<usize>, hunks: &[Hunk]) -> Vec<DiffLine> {
    let line = |tag, number, text: &str| DiffLine { tag, number, text: visible(text.trim_end()) };
    let old = |tag, numbers: Range<usize>| {
        numbers.map(move |number| line(tag, number, lines[number - 1]))
    };
    let mut diff = Vec::new();
    let mut next = shown.start;
    for Hunk { removed, added, .. } in hunks {
        diff.extend(old(ChangeTag::Equal, next..removed.start));
        diff.extend(old(ChangeTag::Delete, removed.clone()));
        diff.extend(
            (removed.start..)
                .zip(added)
                .map(|(number, text)| line(ChangeTag::Insert, number, text)),
        );
        next = removed.end;
    }
    diff.extend(old(ChangeTag::Equal, next..shown.end));
    diff
}
