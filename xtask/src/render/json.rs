//! The judge's report for scripts. Keys may be added here, but never changed or removed.

use std::time::Duration;

use judge2048_casefile::Expected;
use judge2048_engine::Board;
use judge2048_judge::{CaseResult, Diagnosis, Failure, Shrinking};
use judge2048_runner::Program;
use serde_json::{Value, json};

use super::{failure, finding, letters};
use crate::report::{Report, SubjectReport};

pub(crate) fn report(report: &Report<'_>) -> String {
    let subjects: Value = report.subjects.iter().map(subject).collect();
    let errors: Value = report
        .errors
        .iter()
        .map(|(name, message)| json!({"name": name, "message": message}))
        .collect();
    format!("{:#}\n", json!({"version": 1, "subjects": subjects, "errors": errors}))
}

fn subject(subject: &SubjectReport<'_>) -> Value {
    let reason = subject.finding.as_ref().and_then(finding::reason);
    let reason = reason.map(|reason| {
        [reason.headline]
            .into_iter()
            .chain(reason.paragraphs.into_iter().map(|(_, text)| text))
            .collect::<Value>()
    });
    let message = match subject.first_failure() {
        Some(how @ Failure::Crash { message, .. }) => {
            Some(format!("{}\n{message}", failure::summary(how)))
        }
        other => subject.compile_error.clone().or(other.map(failure::summary)),
    };
    json!({
        "name": subject.name,
        "verdict": subject.verdict().to_string(),
        "passed": subject.passed(),
        "total": subject.total,
        "counterexample": counterexample(subject),
        "mistake": subject.mistake().map(|found| found.mistake.id),
        "directions": subject.mistake().map(|found| letters(&found.directions)),
        "unstable": subject.finding.as_ref().is_some_and(|found| matches!(found.diagnosis, Diagnosis::Unstable(_))),
        "message": message,
        "explanation": reason.unwrap_or(json!([])),
        "warnings": subject.program.as_ref().map_or(&[][..], Program::warnings),
        "seed": subject.seed,
        "peak_seconds": subject.peak_time().as_ref().map(Duration::as_secs_f64),
        "peak_bytes": subject.peak_memory(),
        "cases": subject.results.iter().map(case).collect::<Value>(),
    })
}

/// The shrunk board, or else the first answer case that failed.
fn counterexample(subject: &SubjectReport<'_>) -> Option<Value> {
    let Some(found) = &subject.finding else {
        return subject
            .failures()
            .find_map(|(case, how)| failed_board(&case.board, &case.expected, how));
    };
    let mut value = failed_board(&found.board, &found.expectation(), &found.failure)?;
    value["minimal"] = (found.shrinking == Shrinking::Done).into();
    Some(value)
}

/// `None` for a play case, which has no one expected number.
pub(super) fn failed_board(board: &Board, expected: &Expected, how: &Failure) -> Option<Value> {
    let &Expected::Answer { moves, tile } = expected else { return None };
    let actual = match how {
        Failure::Answer(output) => output.clone(),
        Failure::Sequence(_) => tile.to_string(),
        _ => String::new(),
    };
    Some(
        json!({"board": board.to_rows(), "moves": moves.get(), "expected": tile, "actual": actual, "minimal": false}),
    )
}

fn case(result: &CaseResult<'_>) -> Value {
    json!({"id": result.case.id, "verdict": result.attempt.verdict().to_string()})
}
