//! One row for each submission of a class.

use judge2048_judge::{SubjectReport, Verdicts};

use super::{errors, faulty_case, subject};
use crate::{
    catalogue::Words,
    layout::{megabytes, one_line},
    phrases::place,
    say,
};

const NOT_JUDGED: &str = "not judged";
const FAULTY_CASE: &str = "faulty case";

/// A value that is not known is empty. The names of the fields are the headers of the CSV.
#[derive(Default, serde::Serialize)]
pub(crate) struct Row {
    pub(crate) name: String,
    verdict: String,
    passed: Option<usize>,
    total: Option<usize>,
    seconds: String,
    megabytes: String,
    mistake: Option<&'static str>,
    pub(crate) fault: String,
    line: Option<usize>,
    pub(crate) same_as: String,
}

/// The submissions, and then the faulty cases.
pub(crate) fn rows(words: &Words, verdicts: &Verdicts) -> Vec<Row> {
    submissions(words, verdicts).into_iter().chain(faulty_cases(words, verdicts)).collect()
}

pub(crate) fn faulty_cases(words: &Words, verdicts: &Verdicts) -> impl Iterator<Item = Row> {
    verdicts.faulty_cases.iter().map(|faulty| Row {
        name: place(&faulty.case),
        verdict: FAULTY_CASE.into(),
        fault: faulty_case::summary(words, faulty),
        ..Row::default()
    })
}

/// In order of name.
pub(crate) fn submissions(words: &Words, verdicts: &Verdicts) -> Vec<Row> {
    let mut rows: Vec<Row> =
        verdicts.subjects.iter().map(|subject| judged(words, subject)).collect();
    for not_judged in &verdicts.not_judged {
        rows.push(Row {
            name: not_judged.name.clone(),
            verdict: NOT_JUDGED.into(),
            fault: subject::in_short(&errors::of_host(words, &not_judged.error)),
            ..Row::default()
        });
    }
    for row in &mut rows {
        row.same_as = one_line(verdicts.original_of(&row.name).unwrap_or_default());
    }
    rows.sort_by(|one, other| one.name.cmp(&other.name));
    rows
}

pub(crate) fn headings(words: &Words) -> Vec<String> {
    say!(words, "class.columns").split('|').map(String::from).collect()
}

pub(crate) fn cells(words: &Words, row: Row) -> Vec<String> {
    let verdict = match row.verdict.as_str() {
        NOT_JUDGED => say!(words, "result.not-judged"),
        FAULTY_CASE => say!(words, "faulty.verdict"),
        code => code.into(),
    };
    let score = row.passed.zip(row.total).map(|(passed, total)| format!("{passed}/{total}"));
    vec![
        one_line(&row.name),
        verdict,
        score.unwrap_or_default(),
        row.seconds,
        row.megabytes,
        row.mistake.map(|id| format!("{} ({id})", row.fault)).unwrap_or(row.fault),
        row.line.map(|line| line.to_string()).unwrap_or_default(),
        row.same_as,
    ]
}

fn judged(words: &Words, subject: &SubjectReport) -> Row {
    let (passed, total) = subject.score();
    let (fault, line) = subject::main_fault(words, subject).unwrap_or_default();
    let seconds = subject.peak_time().map(|time| format!("{:.3}", time.as_secs_f64()));
    Row {
        name: subject.name.clone(),
        verdict: subject.verdict().to_string(),
        passed: Some(passed),
        total: Some(total),
        seconds: seconds.unwrap_or_default(),
        megabytes: subject.peak_memory().map(megabytes).unwrap_or_default(),
        mistake: subject.mistake().map(|named| named.mistake.id),
        fault,
        line,
        same_as: String::new(),
    }
}
