//! The judge's report for a terminal: what failed, and then one line for each subject.

use std::collections::HashMap;

use judge2048_casefile::Case;
use judge2048_judge::{Diagnosis, Failure, Finding, Parting, Verdict};
use judge2048_mistakes::Mistake;

use super::{
    BAD, GOOD, STRONG,
    board::{board_diff, replay},
    counted, failure, finding, indented, listed, megabytes, one_line, sequence, table, time,
    visible, wrapped,
};
use crate::report::{Report, SubjectReport};

/// A solver that is wrong on purpose fails very many cases, so only some are shown without `--all`.
const SHOWN_FOR_A_MISTAKE: usize = 2;

pub(crate) fn report(report: &Report<'_>, show_all: bool) -> String {
    let (solvers, programs): (Vec<_>, Vec<_>) = report
        .subjects
        .iter()
        .partition(|subject| subject.program.is_none() && subject.compile_error.is_none());
    let mut sections: Vec<String> =
        programs.iter().filter_map(|subject| program_failure(subject)).collect();
    sections.extend(solver_failures(&solvers, show_all));
    for subject in &solvers {
        sections.extend(
            subject
                .finding
                .iter()
                .map(|found| format!("{}\n{}", heading(subject), explained(found))),
        );
    }
    if !report.subjects.is_empty() {
        sections.push(summary(report));
    }
    sections.join("\n")
}

/// Solvers that fail a case in the same way share one section.
fn solver_failures(solvers: &[&SubjectReport<'_>], show_all: bool) -> Vec<String> {
    let mut groups: Vec<(&Case, &Failure, Vec<&SubjectReport<'_>>)> = Vec::new();
    let mut group_of: HashMap<(&str, &Failure), usize> = HashMap::new();
    let mut notes = Vec::new();
    for &subject in solvers {
        let mut failures: Vec<_> = subject.failures().collect();
        if Mistake::by_id(&subject.name).is_some()
            && !show_all
            && failures.len() > SHOWN_FOR_A_MISTAKE
        {
            failures.sort_by_key(|(case, _)| case.board.side());
            let hidden = failures.split_off(SHOWN_FOR_A_MISTAKE).len();
            notes.push(format!(
                "{} fails {}; --all shows them.\n",
                subject.name,
                counted(hidden, "more case")
            ));
        }
        for (case, how) in failures {
            let index = *group_of.entry((&case.id, how)).or_insert(groups.len());
            if index == groups.len() {
                groups.push((case, how, Vec::new()));
            }
            groups[index].2.push(subject);
        }
    }

    let sections = groups.iter().map(|(case, how, subjects)| {
        let mut body = note(case) + &failure::describe(&case.board, &case.expected, how);
        if subjects[0].faulty_cases.contains(case.id.as_str()) {
            body += "The case is at fault: by the rules, its expectation is wrong.\n";
        }
        body += &format!("Run it again: {}", one_line(&subjects[0].rerun(case)));
        let names = listed(subjects.iter().map(|subject| &subject.name));
        format!(
            "{} {STRONG}{names}{STRONG:#} on {}\n{}",
            verdict(how.verdict()),
            place(case),
            indented(&body, 2)
        )
    });
    sections.chain(notes).collect()
}

fn program_failure(subject: &SubjectReport<'_>) -> Option<String> {
    if let Some(message) = &subject.compile_error {
        return Some(format!(
            "{}\n{}",
            heading(subject),
            indented(&failure::compiler_message(message), 2)
        ));
    }
    let found = subject.finding.as_ref()?;
    let mut text = heading(subject);
    for (case, how) in subject.failures() {
        text += &format!("  {} on {}\n", how.verdict(), place(case));
    }
    let again =
        subject.failures().next().map_or(subject.command.clone(), |(case, _)| subject.rerun(case));
    Some(format!("{text}\n{}\nRun it again: {}\n", explained(found), one_line(&again)))
}

/// The board is not indented or padded, so that any program can read a copy of it.
pub(super) fn explained(found: &Finding) -> String {
    let expected = found.expectation();
    let mut parts = vec![
        format!("{}:\n\n{}", finding::board_title(found), found.board),
        failure::difference(&found.board, &expected, &found.failure),
    ];

    // A crash or a limit is not explained by the moves.
    let logic_matters = found.failure.verdict() == Verdict::WrongAnswer
        && !matches!(found.diagnosis, Diagnosis::Habit(_));
    if logic_matters && found.solution.is_empty() {
        parts.push(format!(
            "The answer {} is on the board from the start; no move makes a larger tile.\n",
            found.expected
        ));
    } else if logic_matters {
        let boards = indented(&replay(&found.board, &found.solution), 2);
        parts.push(format!(
            "The way to {} is {}:\n{boards}",
            found.expected,
            sequence(&found.solution)
        ));
    }
    if let Some(reason) = finding::reason(found) {
        let width = reason.paragraphs.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
        let paragraphs: String = reason
            .paragraphs
            .iter()
            .map(|(label, text)| wrapped(&format!("  {label:width$} "), text))
            .collect();
        parts.push(format!("{STRONG}{}{STRONG:#}\n{paragraphs}", reason.headline));
    }
    if let Diagnosis::Mistake(named) = &found.diagnosis {
        parts.extend(named.parting.iter().map(|parting| parting_section(found, parting)));
    }
    parts.join("\n")
}

fn parting_section(found: &Finding, parting: &Parting) -> String {
    let mut text = String::new();
    if parting.sequence != found.solution {
        let lawful = indented(&replay(&found.board, &parting.sequence[..parting.step]), 2);
        text = format!(
            "The mistake gets its answer by {}. So far it keeps the rules:\n{lawful}\n",
            sequence(&parting.sequence)
        );
    }
    // A move that one side does not make leaves its board as it was.
    let before = parting.by_rules[..parting.step].last().unwrap_or(&found.board);
    let [by_rules, by_mistake] = [&parting.by_rules, &parting.by_mistake]
        .map(|boards| boards.get(parting.step).unwrap_or(before));
    format!(
        "{text}{}\nBy the rules (-) and with the mistake (+):\n{}",
        finding::parting(parting),
        indented(&board_diff(by_rules, by_mistake), 2)
    )
}

fn summary(report: &Report<'_>) -> String {
    let rows = report.subjects.iter().map(|subject| {
        let mut row = vec![one_line(&subject.name), verdict(subject.verdict())];
        row.extend(measures(subject));
        row.extend(subject.mistake().map(|found| found.mistake.id.into()));
        row
    });
    table(rows.chain(
        report.errors.iter().map(|(name, _)| vec![one_line(name), "-".into(), "not judged".into()]),
    ))
}

/// How far a subject got, and what it used.
pub(super) fn measures(subject: &SubjectReport<'_>) -> Vec<String> {
    if let Some(seed) = subject.seed {
        return vec![format!("{} tried", counted(subject.total, "board")), format!("seed {seed}")];
    }
    let stopped = if subject.results.len() < subject.total && subject.compile_error.is_none() {
        ", then stopped"
    } else {
        ""
    };
    let passed = format!("{}/{} passed{stopped}", subject.passed(), subject.total);
    match (&subject.program, subject.peak_time()) {
        (_, None) => vec![passed],
        (None, _) => vec![passed, time(subject.total_time())],
        (Some(_), Some(peak)) => {
            let memory = subject
                .peak_memory()
                .map(|bytes| format!(", {}", megabytes(bytes)))
                .unwrap_or_default();
            vec![passed, format!("peak {}{memory}", time(peak))]
        }
    }
}

fn heading(subject: &SubjectReport<'_>) -> String {
    format!(
        "{} {STRONG}{}{STRONG:#}: {}\n",
        verdict(subject.verdict()),
        one_line(&subject.name),
        subject.verdict().meaning()
    )
}

fn note(case: &Case) -> String {
    case.note.as_deref().map(|note| format!("Note: {}\n", visible(note.trim()))).unwrap_or_default()
}

fn place(case: &Case) -> String {
    one_line(&format!("{} ({}:{})", case.id, case.file.display(), case.line))
}

fn verdict(verdict: Verdict) -> String {
    let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
    format!("{style}{verdict}{style:#}")
}
