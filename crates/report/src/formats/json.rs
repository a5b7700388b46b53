//! Reports for scripts. A key may be added here, but never changed or removed.

mod evidence;

use judge2048_casefile::Expected;
use judge2048_judge::{
    Diagnosis, Failure, Miss, Samples, Shrinking,
    commands::{self, Comparison, Conclusion, Row, Standing, SubjectReport, Trial, Verdicts},
};
use serde::Serialize;

use self::evidence::{Evidence, evidence};
use crate::say;
use crate::words::{errors, evidence::headline, failure, finding, letters, subject, too_slow};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Judged<'a> {
    version: u32,
    subjects: Vec<Subject<'a>>,
    errors: Vec<NotJudged<'a>>,
    faulty_cases: Vec<&'a str>,
}

#[derive(Serialize)]
struct NotJudged<'a> {
    name: &'a str,
    message: String,
}

#[derive(Serialize)]
struct Subject<'a> {
    name: &'a str,
    verdict: String,
    passed: usize,
    total: usize,
    counterexample: Option<Counterexample>,
    mistake: Option<&'a str>,
    directions: Option<String>,
    same_as: Option<&'a str>,
    unstable: bool,
    out_of_time: bool,
    evidence: Vec<Evidence<'a>>,
    seeded_boards: usize,
    message: Option<String>,
    stderr: Option<String>,
    explanation: Vec<String>,
    warnings: Vec<String>,
    seed: Option<u64>,
    peak_seconds: Option<f64>,
    peak_bytes: Option<u64>,
    cases: Vec<Case<'a>>,
}

#[derive(Serialize)]
struct Case<'a> {
    id: &'a str,
    verdict: String,
}

#[derive(Serialize)]
struct Counterexample {
    board: Vec<Vec<u64>>,
    moves: usize,
    expected: u64,
    actual: String,
    minimal: bool,
}

pub fn verdicts(verdicts: &Verdicts) -> serde_json::Result<String> {
    let not_judged = verdicts.not_judged.iter();
    let report = Judged {
        version: VERSION,
        subjects: verdicts
            .subjects
            .iter()
            .map(|it| subject(it, verdicts.original_of(&it.name)))
            .collect(),
        errors: not_judged
            .map(|(name, it)| NotJudged { name, message: errors::trouble(it) })
            .collect(),
        faulty_cases: verdicts.faulty_cases().iter().map(|it| it.case.id.as_str()).collect(),
    };
    Ok(serde_json::to_string_pretty(&report)? + "\n")
}

fn subject<'a>(subject: &'a SubjectReport, same_as: Option<&'a str>) -> Subject<'a> {
    let ((passed, total), found, cases) =
        (subject.score(), subject.finding(), subject.cases.iter());
    Subject {
        name: &subject.name,
        verdict: subject.verdict().to_string(),
        passed,
        total,
        counterexample: match found {
            Some(found) => counterexample(&found.miss(), found.shrinking),
            None => {
                subject.failures().find_map(|(_, miss)| counterexample(&miss, Shrinking::NotTried))
            }
        },
        mistake: subject.mistake().map(|named| named.mistake.id),
        directions: subject.mistake().map(|named| letters(&named.directions)),
        same_as,
        unstable: found.is_some_and(|found| matches!(found.diagnosis, Diagnosis::Unstable(_))),
        out_of_time: found.is_some_and(|found| !found.out_of_time.is_empty()),
        evidence: subject
            .inspection()
            .map_or(&[][..], |it| &it.evidence)
            .iter()
            .map(evidence)
            .collect(),
        seeded_boards: subject.seeded_boards,
        message: message(subject),
        stderr: found.map(|it| it.miss()).or_else(|| subject.first_miss()).map(|miss| miss.stderr),
        explanation: explanation(subject),
        warnings: subject::warnings(subject),
        seed: if let Trial::Stress { seed, .. } = subject.trial { Some(seed) } else { None },
        peak_seconds: subject.peak_time().map(|time| time.as_secs_f64()),
        peak_bytes: subject.peak_memory(),
        cases: cases
            .map(|it| Case { id: &it.case.id, verdict: it.attempt.verdict().to_string() })
            .collect(),
    }
}

fn message(subject: &SubjectReport) -> Option<String> {
    if let Conclusion::DoesNotCompile(said) = &subject.conclusion {
        return Some(failure::complaint(said));
    }
    let miss = subject.first_miss()?;
    match &miss.failure {
        Failure::Crash { message, .. } => Some(format!("{}\n{message}", failure::summary(&miss))),
        _ => Some(failure::summary(&miss)),
    }
}

fn explanation(subject: &SubjectReport) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(found) = subject.finding() {
        sentences.extend(finding::clutter(found));
        sentences.extend((found.failure == Failure::Memory).then(|| say!("failure.memory-causes")));
        sentences.extend(found.inspection.evidence.iter().map(|it| headline(&it.sight)));
        sentences.extend(too_slow::facts(subject, found));
        for reason in [finding::reason(found), too_slow::cuts(found)].into_iter().flatten() {
            sentences.push(reason.headline);
            sentences.extend(reason.paragraphs.into_iter().map(|(_, text)| text));
        }
        sentences.extend(finding::caveats(found));
    }
    for report in &subject.cases {
        sentences.extend(subject::blame(report).map(|it| format!("{}: {it}", report.case.id)));
    }
    sentences
}

/// `None` for a play case, which has no one expected number.
fn counterexample(miss: &Miss, shrinking: Shrinking) -> Option<Counterexample> {
    let Expected::Answer { moves, tile: expected } = miss.expected else { return None };
    let actual = match &miss.failure {
        Failure::Answer(output) => output.clone(),
        Failure::Sequence(_) => expected.to_string(),
        _ => String::new(),
    };
    let (board, minimal) = (miss.board.to_rows(), shrinking == Shrinking::Done);
    Some(Counterexample { board, moves: moves.get(), expected, actual, minimal })
}

#[derive(Serialize)]
struct Compared<'a> {
    version: u32,
    cpu: &'a str,
    simd: &'a str,
    threads: usize,
    whole_processes: bool,
    moves: usize,
    boards: usize,
    subjects: Vec<Contender<'a>>,
}

#[derive(Serialize)]
struct Contender<'a> {
    name: &'a str,
    verdict: Option<String>,
    counterexample: Option<Counterexample>,
    message: Option<String>,
    rank: Option<usize>,
    ratio: Option<f64>,
    seconds: Option<Seconds>,
    moves_made: Option<u64>,
    seconds_per_move: Option<f64>,
    by_side: Vec<Step>,
    by_moves: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    side: usize,
    moves: usize,
    boards: usize,
    too_slow: bool,
    seconds: Option<Seconds>,
}

#[derive(Serialize)]
struct Seconds {
    median: f64,
    min: f64,
    max: f64,
}

pub fn comparison(found: &Comparison) -> serde_json::Result<String> {
    let report = Compared {
        version: VERSION,
        cpu: &found.cpu,
        simd: found.simd,
        threads: 1,
        whole_processes: found.whole_processes,
        moves: found.moves.get(),
        boards: found.boards(),
        subjects: found.rows.iter().map(|row| contender(found, row)).collect(),
    };
    Ok(serde_json::to_string_pretty(&report)? + "\n")
}

fn contender<'a>(found: &Comparison, row: &'a Row) -> Contender<'a> {
    let (mut board, mut message, mut place) = (None, None, None);
    match &row.standing {
        Standing::Ranked { rank, ratio, total } => place = Some((*rank, *ratio, total)),
        Standing::Failed(miss) => {
            (board, message) =
                (counterexample(miss, Shrinking::NotTried), Some(failure::summary(miss)));
        }
        Standing::DoesNotCompile(said) => message = Some(failure::complaint(said)),
        Standing::NotRun(trouble) => message = Some(errors::trouble(trouble)),
        _ => {}
    }
    Contender {
        name: &row.name,
        verdict: row.verdict().map(|verdict| verdict.to_string()),
        counterexample: board,
        message,
        rank: place.map(|(rank, ..)| rank),
        ratio: place.map(|(_, ratio, _)| ratio),
        seconds: place.map(|(.., total)| seconds(total)),
        moves_made: row.search.as_ref().map(Samples::moves_made),
        seconds_per_move: row.time_per_move().map(|time| time.as_secs_f64()),
        by_side: found.by_side.iter().zip(&row.by_side).map(step).collect(),
        by_moves: found.by_moves.iter().zip(&row.by_moves).map(step).collect(),
    }
}

fn step((step, samples): (&commands::Step, &Option<Samples>)) -> Step {
    let (too_slow, seconds) = (samples.is_none(), samples.as_ref().map(seconds));
    Step { side: step.side, moves: step.moves.get(), boards: step.boards.len(), too_slow, seconds }
}

fn seconds(samples: &Samples) -> Seconds {
    let (min, max) = samples.range();
    Seconds {
        median: samples.median().as_secs_f64(),
        min: min.as_secs_f64(),
        max: max.as_secs_f64(),
    }
}
