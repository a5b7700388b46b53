//! Gives a file that is identical to another one that one's result, under its own name.

use std::path::Path;

use judge2048_inspect::{Inspection, Sight};
use judge2048_runner::Complaint;

use super::{Conclusion, SubjectReport, Verdicts};
use crate::Failure;

impl Verdicts {
    /// Adds a result for `name`, right after that of `original`.
    pub fn add_copy(&mut self, original: &str, name: &str, command: String) {
        if let Some(at) = self.subjects.iter().position(|subject| subject.name == original) {
            let copy = renamed(SubjectReport { command, ..self.subjects[at].clone() }, name);
            let copies = self.copies.iter().filter(|(_, of)| of == original).count();
            self.subjects.insert(at + copies + 1, copy);
        } else if let Some((_, trouble)) = self.not_judged.iter().find(|it| it.0 == original) {
            self.not_judged.push((name.into(), trouble.clone()));
        }
        self.copies.push((name.into(), original.into()));
    }

    pub fn original_of(&self, name: &str) -> Option<&str> {
        self.copies.iter().find(|(copy, _)| copy == name).map(|(_, original)| original.as_str())
    }

    /// All that concerns this name, and nothing else.
    pub fn only(&self, name: &str) -> Self {
        Self {
            subjects: self.subjects.iter().filter(|it| it.name == name).take(1).cloned().collect(),
            not_judged: self.not_judged.iter().filter(|it| it.0 == name).take(1).cloned().collect(),
            copies: Vec::new(),
        }
    }
}

/// Compilers and runtimes name the file, and a file's name is often its author's.
fn renamed(mut report: SubjectReport, name: &str) -> SubjectReport {
    let [old, new] = [&report.name, name]
        .map(|path| Path::new(path).file_name().unwrap_or_default().display().to_string());
    let rename = |text: &mut String| *text = text.replace(&old, &new);
    let in_failure = |failure: &mut Failure| {
        if let Failure::Crash { message, .. } = failure {
            rename(message);
        }
    };
    let in_inspection = |inspection: &mut Inspection| {
        inspection.source.iter_mut().for_each(|(file, _)| rename(file));
        for evidence in &mut inspection.evidence {
            if let Sight::Crash { message } | Sight::BadAccess { message } = &mut evidence.sight {
                rename(message);
            }
        }
    };
    for case in &mut report.cases {
        rename(&mut case.attempt.stderr);
        case.attempt.failure.iter_mut().for_each(in_failure);
    }
    match &mut report.conclusion {
        Conclusion::DoesNotCompile(Complaint::Said(message)) => rename(message),
        Conclusion::Risky(inspection) => in_inspection(inspection),
        Conclusion::Explained(found) => {
            rename(&mut found.stderr);
            in_failure(&mut found.failure);
            in_inspection(&mut found.inspection);
        }
        _ => {}
    }
    SubjectReport { name: name.into(), ..report }
}
