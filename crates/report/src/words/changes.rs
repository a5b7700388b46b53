//! What differs between two runs of `judge --watch`.

use judge2048_judge::commands::{SubjectReport, Verdicts};

use super::evidence::headline;
use crate::{layout::wrapped, one_line, say};

pub fn since(old: &Verdicts, new: &Verdicts) -> String {
    let mut text = String::new();
    for subject in &new.subjects {
        if let Some(before) = old.subjects.iter().find(|it| it.name == subject.name) {
            let name = one_line(&subject.name);
            text += &wrapped("", &say!("watch.since", name, change = change(before, subject)));
        }
    }
    text
}

fn change(old: &SubjectReport, new: &SubjectReport) -> String {
    let mut sentences = Vec::new();
    if old.verdict() != new.verdict() {
        sentences.push(say!("watch.verdict", old = old.verdict(), new = new.verdict()));
    }
    if old.score().0 != new.score().0 {
        sentences.push(say!("watch.passed", old = old.score().0, new = new.score().0));
    }
    if let (Some(old), Some(new)) = (fault(old), fault(new))
        && old != new
    {
        sentences.push(say!("watch.fault", old));
    }
    if sentences.is_empty() { say!("watch.same") } else { sentences.join(" ") }
}

fn fault(subject: &SubjectReport) -> Option<String> {
    Some(headline(&subject.inspection()?.evidence.first()?.sight))
}
