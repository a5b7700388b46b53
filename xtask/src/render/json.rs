//! The judge's report for scripts. Keys may be added here, but never changed or removed.

use serde_json::{Value, json};

use crate::report::SubjectReport;

pub(crate) fn report(subjects: &[SubjectReport<'_>]) -> String {
    format!(
        "{:#}\n",
        json!({"version": 1, "subjects": subjects.iter().map(subject).collect::<Value>()})
    )
}

fn subject(subject: &SubjectReport<'_>) -> Value {
    let cases = subject.results.iter().map(
        |result| json!({"id": result.case.id, "verdict": result.attempt.verdict().to_string()}),
    );
    json!({
        "name": subject.name,
        "verdict": subject.verdict().to_string(),
        "passed": subject.passed(),
        "total": subject.total,
        "counterexample": null,
        "mistake": null,
        "cases": cases.collect::<Value>(),
    })
}
