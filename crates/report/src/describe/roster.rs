//! One row for each submission of a class.

use judge2048_judge::{MainFault, SubjectReport, Verdicts};
use judge2048_text::clipped;

use super::{errors, evidence, failure, reason};
use crate::{
    block::Table,
    catalogue::Words,
    layout::{megabytes, one_line},
    say,
};

const MOST_BYTES_OF_A_FAULT: usize = 240;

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

/// In order of name.
pub(crate) fn rows(words: &Words, verdicts: &Verdicts) -> Vec<Row> {
    let mut rows: Vec<Row> =
        verdicts.subjects.iter().map(|subject| judged(words, subject)).collect();
    for not_judged in &verdicts.not_judged {
        rows.push(Row {
            name: not_judged.name.clone(),
            verdict: "not judged".into(),
            fault: errors::of_host(words, &not_judged.error),
            ..Row::default()
        });
    }
    for row in &mut rows {
        let on_one_line = row.fault.split_whitespace().collect::<Vec<_>>().join(" ");
        row.fault = clipped(&on_one_line, MOST_BYTES_OF_A_FAULT);
        row.same_as = one_line(verdicts.original_of(&row.name).unwrap_or_default());
    }
    rows.sort_by(|one, other| one.name.cmp(&other.name));
    rows
}

/// The same for a reader, with headings in the catalogue's words.
pub(crate) fn table(words: &Words, verdicts: &Verdicts) -> Table {
    let mut table = vec![say!(words, "class.columns").split('|').map(String::from).collect()];
    for row in rows(words, verdicts) {
        let score = row.passed.zip(row.total).map(|(passed, total)| format!("{passed}/{total}"));
        table.push(vec![
            one_line(&row.name),
            if score.is_some() { row.verdict } else { say!(words, "result.not-judged") },
            score.unwrap_or_default(),
            row.seconds,
            row.megabytes,
            row.mistake.map(|id| format!("{} ({id})", row.fault)).unwrap_or(row.fault),
            row.line.map(|line| line.to_string()).unwrap_or_default(),
            row.same_as,
        ]);
    }
    Table { title: say!(words, "page.verdicts"), rows: table }
}

fn judged(words: &Words, subject: &SubjectReport) -> Row {
    let (passed, total) = subject.own_score();
    let (main_fault, line) = subject.main_fault().unzip();
    let seconds = subject.peak_time().map(|time| format!("{:.3}", time.as_secs_f64()));
    Row {
        name: subject.name.clone(),
        verdict: subject.own_verdict().map(|verdict| verdict.to_string()).unwrap_or_default(),
        passed: Some(passed),
        total: Some(total),
        seconds: seconds.unwrap_or_default(),
        megabytes: subject.peak_memory().map(megabytes).unwrap_or_default(),
        mistake: subject.mistake().map(|named| named.mistake.id),
        fault: main_fault.map(|main_fault| fault(words, main_fault)).unwrap_or_default(),
        line: line.flatten(),
        same_as: String::new(),
    }
}

fn fault(words: &Words, fault: MainFault<'_>) -> String {
    match fault {
        MainFault::Evidence(kind) => evidence::headline(words, kind),
        MainFault::Quote(text) => text,
        MainFault::Compiler(error) => failure::of_tool(words, error),
        MainFault::Mistake(mistake) => say!(words, format!("mistake-{}", mistake.id)),
        MainFault::Io(mistake) => reason::io_mistake(words, mistake).headline,
        MainFault::Unstable => say!(words, "reason.unstable"),
        MainFault::Failure(failed) => failure::summary(words, failed),
    }
}
