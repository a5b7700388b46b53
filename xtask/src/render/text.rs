//! The judge's report for a terminal.

use judge2048_casefile::Case;
use judge2048_judge::{Failure, Verdict};

use super::{BAD, GOOD, STRONG, failure, indented, one_line, table, time, visible};
use crate::report::SubjectReport;

pub(crate) fn report(subjects: &[SubjectReport<'_>]) -> String {
    let failures = subjects.iter().flat_map(|subject| {
        subject.failures().map(move |(case, how)| failed_case(subject, case, how))
    });
    failures.chain([summary(subjects)]).collect::<Vec<_>>().join("\n")
}

fn failed_case(subject: &SubjectReport<'_>, case: &Case, how: &Failure) -> String {
    let (name, id, file) =
        (one_line(&subject.name), one_line(&case.id), one_line(&case.file.to_string_lossy()));
    let mut body = case
        .note
        .as_deref()
        .map(|note| format!("Note: {}\n", visible(note.trim())))
        .unwrap_or_default();
    body += &failure::describe(&case.board, &case.expected, how);
    body += &format!("Run it again: {}", one_line(&subject.rerun(case)));
    format!(
        "{} {STRONG}{name}{STRONG:#} on {id} ({file}:{})\n{}",
        verdict(how.verdict()),
        case.line,
        indented(&body, 2)
    )
}

fn summary(subjects: &[SubjectReport<'_>]) -> String {
    table(subjects.iter().map(|subject| {
        let passed = format!("{}/{} passed", subject.passed(), subject.total);
        vec![
            one_line(&subject.name),
            verdict(subject.verdict()),
            passed,
            time(subject.total_time()),
        ]
    }))
}

fn verdict(verdict: Verdict) -> String {
    let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
    format!("{style}{verdict}{style:#}")
}
