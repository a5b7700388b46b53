//! Reports for a terminal.

use std::collections::HashMap;

use judge2048_judge::{
    Miss,
    commands::{CaseReport, Comparison, SubjectReport, Trial, Verdicts},
};
use judge2048_mistakes::Mistake;

use super::draw::Palette;
use crate::{
    block::Block,
    layout::{columns, indented, wrapped},
    one_line, say,
    words::{comparison, failure, finding::Length, listed, meaning, subject},
};

/// A solver that is wrong on purpose fails very many cases, so only some are shown by default.
const SHOWN_FOR_A_MISTAKE: usize = 2;
const SIDE_THAT_FITS: usize = 14;
const COLOUR: Palette = Palette::COLOUR;

/// What failed, and then one line for each subject.
pub fn verdicts(verdicts: &Verdicts, show_all: bool) -> String {
    let length = if show_all { Length::Full } else { Length::Short };
    let (solvers, programs): (Vec<_>, Vec<_>) =
        verdicts.subjects.iter().partition(|subject| subject.trial == Trial::Solver);
    let mut sections: Vec<String> =
        programs.into_iter().filter_map(|it| conclusion(it, length)).collect();
    sections.extend(failed_cases(&solvers, show_all));
    sections.extend(solvers.into_iter().filter_map(|it| conclusion(it, length)));

    let mut summary = Vec::new();
    for subject in &verdicts.subjects {
        let start = vec![one_line(&subject.name), COLOUR.verdict(subject.verdict())];
        summary.push([start, subject::measures(subject)].concat());
    }
    if !summary.is_empty() {
        for (name, _) in &verdicts.not_judged {
            summary.push(vec![one_line(name), "-".into(), say!("result.not-judged")]);
        }
        sections.push(columns(&summary));
    }
    sections.join("\n")
}

/// A failure whose explanation is not ready yet. It has no colours.
pub fn first_news(miss: &Miss, is_old_board: bool) -> String {
    let verdict = miss.failure.verdict();
    let headline = say!("progress.failed", verdict, meaning = meaning(verdict), is_old_board);
    let mut blocks = failure::describe(miss);
    // More would push the headline off the screen.
    if miss.board.side() > SIDE_THAT_FITS {
        blocks.remove(0);
    }
    format!("{headline}\n{}\n", Palette::PLAIN.draw(&blocks))
}

fn conclusion(subject: &SubjectReport, length: Length) -> Option<String> {
    let blocks = subject::conclusion(subject, length);
    if blocks.is_empty() {
        return None;
    }
    let (verdict, name) = (subject.verdict(), COLOUR.strong(&one_line(&subject.name)));
    let heading = format!("{} {name}: {}\n", COLOUR.verdict(verdict), meaning(verdict));
    if subject::is_brief(subject, length) {
        return Some(heading + &COLOUR.draw(&blocks));
    }
    // The id of a case may read as a diagnosis, so it comes last.
    let mut text = format!("{heading}\n{}", COLOUR.draw(&blocks));
    for (report, miss) in subject.failures().filter(|_| subject.trial != Trial::Solver) {
        text += &format!("  {} {}\n", miss.failure.verdict(), subject::on_case(report));
    }
    Some(text)
}

/// A case, and the solvers that fail it in the same way.
struct Group<'a> {
    names: Vec<String>,
    report: &'a CaseReport,
    details: Vec<Block>,
}

fn failed_cases(solvers: &[&SubjectReport], show_all: bool) -> Vec<String> {
    let (mut groups, mut notes): (Vec<Group<'_>>, _) = (Vec::new(), Vec::new());
    let mut group_of = HashMap::new();
    for &solver in solvers {
        let mut failures: Vec<_> = solver.failures().collect();
        let is_mistake = Mistake::by_id(&solver.name).is_some();
        if is_mistake && !show_all && failures.len() > SHOWN_FOR_A_MISTAKE {
            failures.sort_by_key(|(_, miss)| miss.board.side());
            let count = failures.split_off(SHOWN_FOR_A_MISTAKE).len();
            notes.push(say!("failure.more", name = solver.name, count) + "\n");
        }
        for (report, miss) in failures {
            let key = (&report.case.id, miss.failure.clone());
            let index = *group_of.entry(key).or_insert(groups.len());
            if index == groups.len() {
                let details = subject::failed_case(solver, report, &miss);
                groups.push(Group { names: Vec::new(), report, details });
            }
            groups[index].names.push(solver.name.clone());
        }
    }

    let mut sections = Vec::new();
    for Group { names, report, details } in groups {
        let (verdict, names) =
            (COLOUR.verdict(report.attempt.verdict()), COLOUR.strong(&listed(names)));
        let (place, details) = (subject::on_case(report), indented(&COLOUR.draw(&details)));
        sections.push(format!("{verdict} {names} {place}\n{details}"));
    }
    [sections, notes].concat()
}

pub fn comparison(found: &Comparison) -> String {
    let section =
        |title: &str, body: String| format!("\n{}\n{}", COLOUR.strong(title), indented(&body));
    let mut text: String = comparison::notes(found).iter().map(|note| wrapped("", note)).collect();
    for (title, blocks) in comparison::problems(found) {
        text += &section(&title, COLOUR.draw(&blocks));
    }
    for table in comparison::tables(found) {
        text += &section(&table.title, columns(&table.rows));
    }
    text
}
