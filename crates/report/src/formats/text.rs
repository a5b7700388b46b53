//! Reports for a terminal.

use std::collections::HashMap;

use judge2048_attempt::{Attempt, FaultyCase, Verdict};
use judge2048_compare::Comparison;
use judge2048_host::Source;
use judge2048_judge::{CaseReport, Ran, SubjectReport, Trial, Tryout, Verdicts};
use judge2048_text::clipped;
use judge2048_trace::Evidence;

use crate::{
    block::Block,
    catalogue::Words,
    describe::{
        class::{self, Entry, FAULT, LINE},
        comparison, evidence, failure, faulty_case,
        finding::{Length, MOST_BYTES_OF_AN_ANSWER},
        fix, subject,
    },
    draw::Pen,
    layout::{columns, folded_columns, height, indented, long_excerpt, one_line, time, wrapped},
    say,
};

/// A larger board would push the headline of the first news off the screen.
const SIDE_THAT_FITS: usize = 14;

/// The rows of a small terminal, less one for the prompt.
const SCREEN_HEIGHT: usize = 23;

/// The result of `judge` or `stress`: what failed, and then one line for each subject. `below` is what
/// the command prints after it.
pub fn verdicts(
    words: &Words,
    verdicts: &Verdicts,
    class: &[&Entry],
    show_all: bool,
    below: &str,
) -> String {
    let pen = Pen::coloured(words);
    let length = if show_all { Length::Full } else { Length::Short };
    let (solvers, programs): (Vec<_>, Vec<_>) =
        verdicts.subjects.iter().partition(|subject| subject.trial == Trial::Solver);
    let mut sections = Vec::new();
    for program in programs {
        if verdicts.original_of(&program.name).is_none() {
            sections.extend(conclusion(pen, program, length));
            sections.extend(fix::remedy(words, program).map(|remedy| pen.remedy(&remedy)));
        }
    }
    for faulty in &verdicts.faulty_cases {
        let details = pen.draw(&faulty_case::details(words, faulty));
        sections.push(faulty_heading(pen, faulty) + &indented(&details));
    }
    sections.extend(failed_cases(pen, &solvers, show_all));
    for solver in solvers {
        let is_shown = !show_all && solver.fails_a_play_case();
        sections.extend(conclusion(pen, solver, if is_shown { Length::Shortest } else { length }));
    }
    // Standard error has told all there is of a single program that was not judged.
    if !verdicts.subjects.is_empty() || verdicts.not_judged.len() > 1 {
        sections.push(summary(pen, verdicts));
    }
    if class::is_class(verdicts) {
        // On a terminal it is the end that stays in view.
        sections.extend(
            [reasons(pen, class), overview(pen, class)].into_iter().filter(|text| !text.is_empty()),
        );
    }
    if let ([only], [_, .., _]) = (&verdicts.subjects[..], &sections[..])
        && !class::is_class(verdicts)
        && !fits(&(sections.join("\n") + below))
    {
        let summary = sections.pop().unwrap_or_default();
        sections.push(headline(pen, only) + &summary);
    }
    sections.join("\n")
}

/// What there is to say of each submission of a class.
fn reasons(pen: Pen<'_>, class: &[&Entry]) -> String {
    let mut text = String::new();
    for entry in class {
        let mut sentences = match (entry.cell(FAULT), entry.cell(LINE)) {
            ("", _) => Vec::new(),
            (fault, "") => vec![one_line(fault)],
            (fault, line) => {
                vec![say!(pen.words, "summary.on-line", fault = one_line(fault), line)]
            }
        };
        sentences.extend(entry.notes(pen.words));
        if !sentences.is_empty() {
            text += &format!("{}\n", pen.strong(entry.cell(0)));
            text.extend(sentences.iter().map(|sentence| wrapped("  ", sentence)));
        }
    }
    text
}

fn overview(pen: Pen<'_>, class: &[&Entry]) -> String {
    let mut text = pen.strong(wrapped("", &class::counts(pen.words, class)).trim_end()) + "\n";
    for group in class::groups(pen.words, class) {
        let names = Vec::from_iter(group.members.iter().map(|&index| class[index].cell(0)));
        text += &(wrapped("- ", &group.title) + &wrapped("    ", &names.join(", ")));
        if let Some((caption, example)) = group.example {
            text += &wrapped("    ", &caption);
            let board = example.on_one_line().unwrap_or_else(|| say!(pen.words, "class.large"));
            text += &format!("      {board}\n");
        }
    }
    text
}

fn fits(report: &str) -> bool {
    height(report) <= SCREEN_HEIGHT
}

/// The verdict and the main fault. It is said again at the end of a report that has scrolled.
fn headline(pen: Pen<'_>, subject: &SubjectReport) -> String {
    let Some((fault, line)) = subject::main_fault(pen.words, subject) else { return String::new() };
    let fault = one_line(&fault);
    let sentence = match line {
        Some(line) => say!(pen.words, "summary.on-line", fault, line),
        None => fault,
    };
    heading(pen, subject) + &pen.strong(wrapped("", &sentence).trim_end()) + "\n"
}

fn heading(pen: Pen<'_>, subject: &SubjectReport) -> String {
    let verdict = subject.verdict();
    let name = pen.strong(&one_line(&subject.name));
    format!("{} {name}: {}\n", pen.verdict(verdict), pen.words.meaning(verdict))
}

/// A report on one subject, with its headline in view.
fn in_view(pen: Pen<'_>, subject: &SubjectReport, report: String) -> String {
    if fits(&report) { report } else { report + "\n" + &headline(pen, subject) }
}

/// The result of `fix`. Where it has no change to show, it shows the evidence. `last_words` follow a
/// change.
pub fn fix(words: &Words, verdicts: &Verdicts, last_words: Option<String>) -> String {
    let Some(subject) = verdicts.subjects.first() else { return String::new() };
    let pen = Pen::coloured(words);
    let Some(mut remedy) = fix::remedy(words, subject) else {
        return self::verdicts(words, verdicts, &[], false, "")
            + &wrapped("", &say!(words, "fix.right"));
    };
    if remedy.steps.is_empty() {
        let evidence = conclusion(pen, subject, Length::Short).unwrap_or_default();
        return in_view(pen, subject, format!("{evidence}\n{}", pen.remedy(&remedy)));
    }
    remedy.closing.extend(last_words);
    let report = pen.remedy(&remedy);
    if fits(&report) {
        return report;
    }
    let first = if remedy.headline.is_empty() { &remedy.steps[0].0 } else { &remedy.headline };
    format!("{report}{}\n", pen.strong(wrapped("", first).trim_end()))
}

fn summary(pen: Pen<'_>, verdicts: &Verdicts) -> String {
    let mut rows = Vec::new();
    for subject in &verdicts.subjects {
        let verdict = pen.verdict(subject.verdict());
        let mut row = vec![one_line(&subject.name), verdict];
        row.extend(subject::measures(pen.words, verdicts, subject));
        rows.push(row);
    }
    for not_judged in &verdicts.not_judged {
        rows.push(vec![
            one_line(&not_judged.name),
            "-".into(),
            say!(pen.words, "result.not-judged"),
        ]);
    }
    let mut text = folded_columns(&rows);
    for faulty in &verdicts.faulty_cases {
        text += &faulty_heading(pen, faulty);
    }
    text
}

fn faulty_heading(pen: Pen<'_>, faulty: &FaultyCase) -> String {
    pen.bad(wrapped("", &faulty_case::heading(pen.words, faulty)).trim_end()) + "\n"
}

/// One section for each case and way to fail it, with all the solvers that do.
fn failed_cases(pen: Pen<'_>, solvers: &[&SubjectReport], show_all: bool) -> Vec<String> {
    let mut groups: Vec<(&CaseReport, Vec<&SubjectReport>)> = Vec::new();
    let mut group_of = HashMap::new();
    let mut notes = Vec::new();
    for &solver in solvers {
        let shown =
            if show_all { solver.failed_cases_by_effort() } else { solver.typical_failed_cases() };
        let count = solver.failed_cases().count() - shown.len();
        if count > 0 {
            notes.push(say!(pen.words, "failure.more", name = solver.name, count) + "\n");
        }
        for report in shown {
            let key = (&report.case.id, &report.attempt.failure);
            let index = *group_of.entry(key).or_insert(groups.len());
            if index == groups.len() {
                groups.push((report, Vec::new()));
            }
            groups[index].1.push(solver);
        }
    }

    let mut sections = Vec::new();
    for (report, solvers) in groups {
        let verdict = pen.verdict(report.attempt.verdict());
        let names = pen.strong(&pen.words.listed(solvers.iter().map(|solver| solver.name.clone())));
        let place = subject::on_case(pen.words, report);
        let heading = wrapped("", &format!("{verdict} {names} {place}"));
        let details = subject::failed_case(pen.words, solvers[0], report);
        sections.push(heading + &indented(&pen.draw(&details)));
    }
    [sections, notes].concat()
}

fn conclusion(pen: Pen<'_>, subject: &SubjectReport, length: Length) -> Option<String> {
    let blocks = subject::conclusion(pen.words, subject, length);
    if blocks.is_empty() {
        return None;
    }
    let heading = heading(pen, subject);
    if subject::is_brief(subject, length) {
        return Some(heading + &pen.draw(&blocks));
    }
    let mut text = format!("{heading}\n{}", pen.draw(&blocks));
    // The id of a case may read as a diagnosis, so it comes last.
    if subject.trial != Trial::Solver {
        for report in subject.failed_cases() {
            text += &format!(
                "  {} {}\n",
                report.attempt.verdict(),
                subject::on_case(pen.words, report)
            );
        }
    }
    Some(text)
}

/// The result of `try`: what a program printed, both numbers, and the reason if they differ.
pub fn tryout(words: &Words, tryout: &Tryout) -> String {
    let pen = Pen::coloured(words);
    let mut sections = Vec::from_iter(tryout.ran.as_ref().map(|ran| pen.draw(&one_run(pen, ran))));
    sections.extend(conclusion(pen, &tryout.report, Length::Short));
    in_view(pen, &tryout.report, sections.join("\n"))
}

/// What follows a right answer of `try`. `command` plays the program's moves.
pub fn hidden_wrong_moves(
    words: &Words,
    evidence: &[Evidence],
    source: &Source,
    command: &str,
) -> String {
    let Some((first, others)) = evidence.split_first() else { return String::new() };
    Pen::coloured(words).draw(&[
        Block::Gap,
        Block::Paragraph(say!(words, "try.hidden")),
        Block::Evidence(evidence::exhibit(words, first, others, source)),
        Block::Line(say!(words, "try.play", command = one_line(command))),
    ])
}

pub(super) fn one_run(pen: Pen<'_>, Ran { run, attempt }: &Ran) -> Vec<Block> {
    let words = pen.words;
    let output = run.stdout.trim();
    let word_count = output.split_whitespace().count();
    let mut blocks = Vec::new();
    if word_count > 1 {
        blocks.push(Block::Code(say!(words, "try.output"), long_excerpt(output)));
    }
    if !run.stderr.trim().is_empty() {
        blocks.push(Block::Code(say!(words, "try.errors"), long_excerpt(&run.stderr)));
    }

    let answer = attempt.right_answer();
    let time = time(run.usage.map(|usage| usage.time).unwrap_or_default());
    let numbers = match word_count {
        0 => say!(words, "try.no-output", answer, time),
        1 => say!(
            words,
            "try.numbers",
            answer,
            yours = clipped(output, MOST_BYTES_OF_AN_ANSWER),
            time
        ),
        _ => say!(words, "try.much-output", answer, time),
    };
    blocks.push(Block::Line(format!("{} {numbers}", pen.verdict(attempt.verdict()))));
    if !matches!(attempt.verdict(), Verdict::Accepted | Verdict::WrongAnswer) {
        let summary = failure::summary(words, attempt);
        blocks.push(Block::Paragraph(say!(words, "summary.sentence", summary)));
    }
    blocks
}

/// A failure whose explanation is not ready yet. It has no colours.
pub fn first_news(words: &Words, failed: &Attempt, is_old_board: bool) -> String {
    let verdict = failed.verdict();
    let side = failed.board.side();
    let meaning = words.meaning(verdict);
    let headline = say!(words, "progress.failed", verdict, meaning, side, is_old_board);
    let mut blocks = failure::describe(words, failed);
    if side > SIDE_THAT_FITS {
        blocks.remove(0);
    }
    format!("{headline}\n{}\n", Pen::plain(words).draw(&blocks))
}

pub fn comparison(words: &Words, found: &Comparison) -> String {
    let pen = Pen::coloured(words);
    let section =
        |title: &str, body: String| format!("\n{}\n{}", pen.strong(title), indented(&body));
    let mut text: String =
        comparison::notes(words, found).iter().map(|note| wrapped("", note)).collect();
    for (title, blocks) in comparison::problems(words, found) {
        text += &section(&title, pen.draw(&blocks));
    }
    for table in comparison::tables(words, found) {
        text += &section(&table.title, columns(&table.rows));
    }
    text
}
