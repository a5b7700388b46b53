//! One row for each submission of a class.

use judge2048_casefile::clipped;
use judge2048_judge::{
    Diagnosis, Failure, Habit, Verdict,
    commands::{Conclusion, SubjectReport, Verdicts},
};

use super::{errors, evidence, failure, finding};
use crate::{block::Table, one_line, say};

const MOST_BYTES_OF_A_FAULT: usize = 240;

/// A value that is not known is empty. The names of the fields are the headers of the CSV.
#[derive(Default, serde::Serialize)]
pub(crate) struct Row {
    pub(crate) name: String,
    verdict: String,
    passed: String,
    total: String,
    seconds: String,
    megabytes: String,
    mistake: String,
    fault: String,
    line: String,
    same_as: String,
}

impl Row {
    /// Changes the cells that hold somebody's own text.
    pub(crate) fn with_texts(self, change: fn(&str) -> String) -> Self {
        let [name, fault, same_as] = [&self.name, &self.fault, &self.same_as].map(|it| change(it));
        Self { name, fault, same_as, ..self }
    }
}

/// In order of name.
pub(crate) fn rows(verdicts: &Verdicts) -> Vec<Row> {
    let mut rows: Vec<Row> = verdicts.subjects.iter().map(judged).collect();
    for (name, trouble) in &verdicts.not_judged {
        let (name, fault) = (name.clone(), errors::trouble(trouble));
        rows.push(Row { name, verdict: "not judged".into(), fault, ..Row::default() });
    }
    for row in &mut rows {
        let words: Vec<&str> = row.fault.split_whitespace().collect();
        row.fault = clipped(&words.join(" "), MOST_BYTES_OF_A_FAULT);
        row.same_as = one_line(verdicts.original_of(&row.name).unwrap_or_default());
    }
    rows.sort_by(|a, b| a.name.cmp(&b.name));
    rows
}

/// The same for a reader, with headings in the catalogue's words.
pub(crate) fn table(rows: &[Row]) -> Table {
    let cells = |row: &Row| {
        let is_judged = !row.total.is_empty();
        let mistake = Some(&row.mistake).filter(|id| !id.is_empty());
        vec![
            one_line(&row.name),
            if is_judged { row.verdict.clone() } else { say!("result.not-judged") },
            if is_judged { format!("{}/{}", row.passed, row.total) } else { String::new() },
            row.seconds.clone(),
            row.megabytes.clone(),
            mistake.map_or(row.fault.clone(), |id| format!("{} ({id})", row.fault)),
            row.line.clone(),
            row.same_as.clone(),
        ]
    };
    let headings = say!("class.columns").split('|').map(String::from).collect();
    let rows = [headings].into_iter().chain(rows.iter().map(cells)).collect();
    Table { title: say!("page.verdicts"), rows }
}

fn judged(subject: &SubjectReport) -> Row {
    let ((passed, total), (fault, line)) = (subject.own_score(), fault(subject));
    let shown = |value: Option<String>| value.unwrap_or_default();
    Row {
        name: subject.name.clone(),
        verdict: shown(subject.own_verdict().map(|verdict| verdict.to_string())),
        passed: passed.to_string(),
        total: total.to_string(),
        seconds: shown(subject.peak_time().map(|time| format!("{:.3}", time.as_secs_f64()))),
        megabytes: shown(subject.peak_memory().map(|it| format!("{:.1}", it as f64 / 1048576.0))),
        mistake: shown(subject.mistake().map(|found| found.mistake.id.into())),
        fault,
        line: shown(line.map(|line| line.to_string())),
        same_as: String::new(),
    }
}

/// What was seen comes before what was inferred, and that before the bare kind of failure.
fn fault(subject: &SubjectReport) -> (String, Option<usize>) {
    if let Some(seen) = subject.inspection().and_then(|it| it.evidence.first()) {
        return (evidence::headline(&seen.sight), seen.pointers.first().map(|it| it.line));
    } else if let Conclusion::DoesNotCompile(said) = &subject.conclusion {
        return first_error(&failure::complaint(said), &subject.name);
    }
    let Some(miss) =
        subject.first_miss().filter(|_| subject.own_verdict() != Some(Verdict::Accepted))
    else {
        return (String::new(), None);
    };
    let reason = subject.finding().and_then(finding::reason).map(|reason| reason.headline);
    match (subject.finding().map(|found| &found.diagnosis), reason) {
        (Some(Diagnosis::Mistake(named)), _) => {
            (say!(format!("mistake-{}", named.mistake.id)), None)
        }
        (Some(Diagnosis::Habit(Habit::LocalFile(Some((line, _))))), Some(reason)) => {
            (reason, Some(*line))
        }
        (Some(Diagnosis::Habit(_) | Diagnosis::Unstable(_)), Some(reason)) => (reason, None),
        _ => match &miss.failure {
            Failure::Crash { message, .. } if error_line(message).is_some() => {
                (first_error(message, &subject.name).0, None)
            }
            _ => (failure::summary(&miss), None),
        },
    }
}

fn error_line(message: &str) -> Option<&str> {
    let signs = ["error", "Error:", "Exception", "panic:", "undefined reference"];
    message.lines().find(|line| signs.iter().any(|sign| line.contains(sign)))
}

/// Compilers name a line as `main.c:3` or as `"main.py", line 3`.
fn first_error(message: &str, name: &str) -> (String, Option<usize>) {
    let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let line_in = |text: &str| {
        text.split(file).skip(1).find_map(|after| {
            let digits = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
            digits.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        })
    };
    let error = error_line(message).or(message.lines().last()).unwrap_or_default();
    let start = ["panic:", "error:", "undefined reference"].iter().find_map(|it| error.find(it));
    let words = &error[start.unwrap_or_default()..];
    (words.into(), line_in(error).or_else(|| line_in(message)))
}
