//! The results of all subjects of one command.

use std::path::Path;

use judge2048_attempt::FaultyCase;
use judge2048_host::ToolError;
use judge2048_trace::{EvidenceKind, Inspection};

use crate::{
    entry::{Judged, NotJudged},
    report::{Conclusion, SubjectReport},
};

/// What a run of `judge` or `stress` found.
#[derive(Debug, Default)]
pub struct Verdicts {
    pub subjects: Vec<SubjectReport>,
    pub not_judged: Vec<NotJudged>,
    /// They count for nobody.
    pub faulty_cases: Vec<FaultyCase>,
    /// The name of each file that is identical to another, and that one's name.
    copies: Vec<(String, String)>,
}

impl FromIterator<Judged> for Verdicts {
    fn from_iter<All: IntoIterator<Item = Judged>>(all: All) -> Self {
        let mut verdicts = Self::default();
        for judged in all {
            match judged {
                Ok(report) => verdicts.subjects.push(report),
                Err(not_judged) => verdicts.not_judged.push(not_judged),
            }
        }
        verdicts
    }
}

impl Verdicts {
    /// Gives the file `name` the result of the identical file `original`, right after that one's.
    pub fn add_copy(&mut self, original: &str, name: &str, command: String) {
        if let Some(index) = self.subjects.iter().position(|subject| subject.name == original) {
            let copy = SubjectReport { command, ..renamed(&self.subjects[index], name) };
            let earlier_copies = self.copies.iter().filter(|(_, of)| of == original).count();
            self.subjects.insert(index + earlier_copies + 1, copy);
        } else if let Some(same) = self.not_judged.iter().find(|other| other.name == original) {
            self.not_judged.push(NotJudged { name: name.into(), ..same.clone() });
        }
        self.copies.push((name.into(), original.into()));
    }

    /// The name of the earlier file that this one is identical to.
    pub fn original_of(&self, name: &str) -> Option<&str> {
        self.copies.iter().find(|(copy, _)| copy == name).map(|(_, original)| original.as_str())
    }

    /// All that concerns this name, and nothing else.
    pub fn only(&self, name: &str) -> Self {
        let subject = self.subjects.iter().find(|subject| subject.name == name);
        let not_judged = self.not_judged.iter().find(|other| other.name == name);
        Self {
            subjects: subject.into_iter().cloned().collect(),
            not_judged: not_judged.into_iter().cloned().collect(),
            ..Self::default()
        }
    }
}

/// Compilers and runtimes name the file, and a file's name is often its author's.
fn renamed(original: &SubjectReport, name: &str) -> SubjectReport {
    let file_name = |path| Path::new(path).file_name().unwrap_or_default().display().to_string();
    let old = file_name(original.name.as_str());
    let new = file_name(name);
    let rename = |text: &mut String| *text = text.replace(&old, &new);
    let rename_in_evidence = |inspection: &mut Inspection| {
        for evidence in &mut inspection.evidence {
            if let EvidenceKind::Crash { message } | EvidenceKind::BadAccess { message, .. } =
                &mut evidence.kind
            {
                rename(message);
            }
        }
    };

    let mut report = SubjectReport { name: name.into(), ..original.clone() };
    if let Some(source) = &mut report.source {
        rename(&mut source.name);
    }
    for case in &mut report.cases {
        rename(&mut case.attempt.stderr);
    }
    match &mut report.conclusion {
        Conclusion::DoesNotCompile {
            error: ToolError::Message(message) | ToolError::Refused(message),
            ..
        } => rename(message),
        Conclusion::Risky(inspection) => rename_in_evidence(inspection),
        Conclusion::Explained(finding) => {
            rename(&mut finding.attempt.stderr);
            rename_in_evidence(&mut finding.inspection);
        }
        Conclusion::DoesNotCompile { .. } | Conclusion::NoFinding => {}
    }
    report
}
