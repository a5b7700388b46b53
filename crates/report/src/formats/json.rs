//! Reports for scripts. A key may be added here, but never changed or removed.

use std::collections::BTreeSet;

use judge2048_attempt::{Attempt, Failure};
use judge2048_casefile::Expected;
use judge2048_compare::{Comparison, Row, Samples, Standing, Step};
use judge2048_diagnose::{Diagnosis, Shrinking};
use judge2048_host::edited;
use judge2048_judge::{CaseReport, Conclusion, NotJudged, SubjectReport, Trial, Verdicts};
use judge2048_repair::{Fix, Hunk};
use judge2048_trace::{Evidence, EvidenceKind, Pace};
use serde_json::{Value, json};

use super::patch;
use crate::{
    catalogue::Words,
    describe::{errors, evidence::headline, failure, finding, reason, subject, too_slow},
    phrases::letters,
    say,
};

pub(super) const VERSION: u32 = 1;

pub fn verdicts(words: &Words, verdicts: &Verdicts) -> String {
    let not_judged = |NotJudged { name, error }: &NotJudged| json!({"name": name, "message": errors::of_host(words, error)});
    let report = json!({
        "version": VERSION,
        "subjects": list(&verdicts.subjects, |report| subject(words, verdicts, report)),
        "errors": list(&verdicts.not_judged, not_judged),
        "faulty_cases": list(&verdicts.faulty_cases, |faulty| json!(faulty.case.id)),
    });
    format!("{report:#}\n")
}

pub fn comparison(words: &Words, found: &Comparison) -> String {
    let report = json!({
        "version": VERSION,
        "cpu": found.cpu,
        "simd": found.simd,
        "threads": 1,
        "whole_processes": found.whole_processes,
        "moves": found.moves.get(),
        "boards": found.boards(),
        "subjects": list(&found.rows, |row| contender(words, found, row)),
    });
    format!("{report:#}\n")
}

fn list<T>(items: impl IntoIterator<Item = T>, value: impl Fn(T) -> Value) -> Value {
    items.into_iter().map(value).collect()
}

fn subject(words: &Words, verdicts: &Verdicts, subject: &SubjectReport) -> Value {
    let (passed, total) = subject.score();
    let found = subject.finding();
    let counterexample = match found {
        Some(found) => counterexample(&found.attempt, found.shrinking == Shrinking::Done),
        None => subject.failed_cases().find_map(|report| counterexample(&report.attempt, false)),
    };
    let seed = if let Trial::Stress { seed, .. } = subject.trial { Some(seed) } else { None };
    let case = |report: &CaseReport| json!({"id": report.case.id, "verdict": report.attempt.verdict().to_string()});
    json!({
        "name": subject.name,
        "verdict": subject.verdict().to_string(),
        "passed": passed,
        "total": total,
        "counterexample": counterexample,
        "mistake": subject.mistake().map(|named| named.mistake.id),
        "directions": subject.mistake().map(|named| letters(&named.directions)),
        "same_as": verdicts.original_of(&subject.name),
        "unstable": found.is_some_and(|found| matches!(found.diagnosis, Diagnosis::Unstable(_))),
        "out_of_time": found.is_some_and(|found| !found.out_of_time.is_empty()),
        "evidence": list(subject.evidence(), evidence),
        "fix": subject.fix.as_ref().map(|found| fix(subject, found)),
        "search": found.and_then(|found| Some(search(&found.pace.as_ref()?.0, subject))),
        "seeded_boards": subject.seeded_boards,
        "message": message(words, subject),
        "stderr": subject.main_failure().map(|attempt| &attempt.stderr),
        "explanation": explanation(words, subject),
        "warnings": subject::warnings(words, subject),
        "seed": seed,
        "peak_seconds": subject.peak_time().map(|time| time.as_secs_f64()),
        "peak_bytes": subject.peak_memory(),
        "cases": list(&subject.cases, case),
    })
}

fn fix(subject: &SubjectReport, fix: &Fix) -> Value {
    let mut value = json!({"outcome": "none", "size": null, "lines": [], "source": null, "patch": null, "stopped": fix.was_stopped});
    if let Some(source) = &subject.source
        && fix.is_proven()
    {
        let mended = edited(&source.text, &fix.edits);
        value["outcome"] = json!(if fix.is_accepted() { "accepted" } else { "better" });
        value["size"] = json!(if fix.has_rewrite() { "rewrite" } else { "edit" });
        value["lines"] = json!(BTreeSet::from_iter(fix.hunks.iter().flat_map(Hunk::lines)));
        value["patch"] = json!(patch::of_text(subject.name.as_ref(), &source.text, &mended));
        value["source"] = json!(mended);
    }
    value
}

fn search(Pace { lap, cuts, .. }: &Pace, subject: &SubjectReport) -> Value {
    json!({
        "moves_made": lap.moves,
        "cuts": cuts,
        "finished": lap.is_whole,
        "seconds_per_move": lap.time_per_move().as_secs_f64(),
        "code": too_slow::code(subject),
    })
}

fn message(words: &Words, subject: &SubjectReport) -> Option<String> {
    if let Conclusion::DoesNotCompile { error, .. } = &subject.conclusion {
        return Some(failure::of_tool(words, error));
    }
    let failed = subject.first_failure()?;
    let summary = failure::summary(words, failed);
    Some(failed.crash_message().map(|text| format!("{summary}\n{text}")).unwrap_or(summary))
}

fn explanation(words: &Words, subject: &SubjectReport) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(found) = subject.finding() {
        sentences.extend(finding::clutter(words, found));
        if found.attempt.failure == Some(Failure::OutOfMemory) {
            sentences.push(say!(words, "failure.memory-causes"));
        }
        sentences.extend(subject.evidence().iter().map(|seen| headline(words, &seen.kind)));
        if let Some(lead) = &found.lead {
            let problem = words.fact("lead", &lead.kind);
            sentences.push(say!(words, "fault.on-line", line = lead.line, problem));
        }
        sentences.extend(finding::sound(words, found));
        sentences.extend(too_slow::facts(words, subject));
        let reasons = [reason::of(words, &found.diagnosis), too_slow::advice(words, subject)];
        for reason in reasons.into_iter().flatten() {
            sentences.push(reason.headline);
            sentences.extend(reason.points.into_iter().map(|point| point.text));
        }
        sentences.extend(finding::caveats(words, found));
    }
    sentences
}

fn evidence(Evidence { kind, pointers }: &Evidence) -> Value {
    let mut value = match kind {
        EvidenceKind::WrongMove { direction, before, expected, actual, .. } => json!({
            "kind": "wrong-move",
            "direction": direction.letter(),
            "before": before,
            "expected": expected,
            "actual": actual,
        }),
        EvidenceKind::NoLegalMove { before, actual, .. } => {
            json!({"kind": "no-legal-move", "before": before, "actual": actual})
        }
        EvidenceKind::InputIgnored { board } => json!({"kind": "input-ignored", "board": board}),
        EvidenceKind::ExtraOutput => json!({"kind": "extra-output"}),
        EvidenceKind::WrongStart { expected, actual, .. } => {
            json!({"kind": "wrong-start", "expected": expected, "actual": actual})
        }
        EvidenceKind::NeverTried { sequence, .. } => {
            json!({"kind": "never-tried", "sequence": letters(sequence)})
        }
        EvidenceKind::TooFar { sequence, .. } => {
            json!({"kind": "too-far", "sequence": letters(sequence)})
        }
        EvidenceKind::WrongResult { board } => json!({"kind": "wrong-result", "board": board}),
        EvidenceKind::BadAccess { message, .. } => {
            json!({"kind": "bad-access", "message": message})
        }
        EvidenceKind::Crash { message } => json!({"kind": "crash", "message": message}),
    };
    value["lines"] = list(pointers, |pointer| json!(pointer.line));
    value["function"] = json!(pointers.first().map(|pointer| &pointer.function));
    value
}

/// `None` for a play case, which has no one expected number.
fn counterexample(failed: &Attempt, is_minimal: bool) -> Option<Value> {
    let Expected::Answer { moves, tile } = failed.expected else { return None };
    let actual = if let Some(Failure::Sequence(_)) = failed.failure {
        tile.to_string()
    } else {
        failed.wrong_output().unwrap_or_default().into()
    };
    Some(json!({
        "board": failed.board.to_rows(),
        "moves": moves.get(),
        "expected": tile,
        "actual": actual,
        "minimal": is_minimal,
    }))
}

fn contender(words: &Words, found: &Comparison, row: &Row) -> Value {
    let mut value = json!({
        "name": row.name,
        "verdict": row.verdict().map(|verdict| verdict.to_string()),
        "counterexample": null,
        "message": null,
        "rank": null,
        "ratio": null,
        "seconds": null,
        "moves_made": row.search.as_ref().map(|search| search.moves_made),
        "seconds_per_move": row.time_per_move().map(|time| time.as_secs_f64()),
        "by_side": list(found.by_side.iter().zip(&row.by_side), step),
        "by_moves": list(found.by_moves.iter().zip(&row.by_moves), step),
    });
    match &row.standing {
        Standing::Ranked { rank, ratio, total } => {
            value["rank"] = json!(rank);
            value["ratio"] = json!(ratio);
            value["seconds"] = seconds(total);
        }
        Standing::Failed(failed) => {
            value["counterexample"] = json!(counterexample(failed, false));
            value["message"] = json!(failure::summary(words, failed));
        }
        Standing::DoesNotCompile(error) => value["message"] = json!(failure::of_tool(words, error)),
        Standing::NotRun(error) => value["message"] = json!(errors::of_host(words, error)),
        Standing::TooSlow | Standing::TooSlowToCheck => {}
    }
    value
}

fn step((step, samples): (&Step, &Option<Samples>)) -> Value {
    json!({
        "side": step.side,
        "moves": step.moves.get(),
        "boards": step.boards.len(),
        "too_slow": samples.is_none(),
        "seconds": samples.as_ref().map(seconds),
    })
}

fn seconds(samples: &Samples) -> Value {
    let (min, max) = samples.range();
    json!({"median": samples.median().as_secs_f64(), "min": min.as_secs_f64(), "max": max.as_secs_f64()})
}
