//! Reports for a terminal.

mod failed_cases;

use judge2048_casefile::clipped;
use judge2048_judge::{
    Failure, Miss, Verdict,
    commands::{CaseReport, Comparison, SubjectReport, Trial, Tryout, Verdicts},
};

use super::draw::Palette;
use crate::{
    block::Block,
    layout::{columns, folded_columns, indented, time, wrapped},
    one_line, say,
    words::{
        comparison, failure,
        finding::Length,
        meaning,
        subject::{self, same_as},
    },
};

const SIDE_THAT_FITS: usize = 14;
const COLOUR: Palette = Palette::COLOUR;

/// What failed, and then one line for each subject.
pub fn verdicts(verdicts: &Verdicts, show_all: bool) -> String {
    let length = if show_all { Length::Full } else { Length::Short };
    let (solvers, programs): (Vec<_>, Vec<_>) =
        verdicts.subjects.iter().partition(|subject| subject.trial == Trial::Solver);
    let originals = programs.into_iter().filter(|it| verdicts.original_of(&it.name).is_none());
    let mut sections: Vec<String> = originals.filter_map(|it| conclusion(it, length)).collect();
    sections.extend(failed_cases::sections(&solvers, show_all));
    for solver in solvers {
        let is_wrong_move = |(_, miss): (_, Miss)| matches!(miss.failure, Failure::Board(_));
        let is_shown = !show_all && solver.failures().any(is_wrong_move);
        sections.extend(conclusion(solver, if is_shown { Length::Shortest } else { length }));
    }

    let mut summary = Vec::new();
    for subject in &verdicts.subjects {
        let verdict = subject.own_verdict().map_or("-".into(), |it| COLOUR.verdict(it));
        let start = vec![one_line(&subject.name), verdict];
        summary.push([start, subject::measures(subject), same_as(verdicts, subject)].concat());
    }
    if !summary.is_empty() || verdicts.not_judged.len() > 1 {
        for (name, _) in &verdicts.not_judged {
            summary.push(vec![one_line(name), "-".into(), say!("result.not-judged")]);
        }
        let faulty = verdicts.faulty_cases().into_iter().map(|it| faulty_case(it) + "\n");
        sections.push(folded_columns(&summary) + &faulty.collect::<String>());
    }
    sections.join("\n")
}

fn faulty_case(report: &CaseReport) -> String {
    format!("{0}{1}{0:#}", COLOUR.bad, wrapped("", &subject::faulty_case(report)).trim_end())
}

/// What a program printed on one board, both numbers, and the reason if they differ.
pub fn tryout(tryout: &Tryout) -> String {
    let ran = match tryout {
        Tryout::Ran(ran) => ran,
        Tryout::DoesNotCompile(report) => {
            return conclusion(report, Length::Short).unwrap_or_default();
        }
        _ => return String::new(),
    };
    let (mut blocks, output) = (Vec::new(), ran.run.stdout.trim());
    let is_one_word = output.split_whitespace().count() == 1;
    for (title, text) in [
        (say!("try.output"), if is_one_word { "" } else { output }),
        (say!("try.errors"), ran.run.stderr.trim()),
    ] {
        if !text.is_empty() {
            blocks.push(Block::Code(title, failure::whole_output(text)));
        }
    }
    let (answer, time) = (ran.answer, time(ran.run.time));
    let numbers = match output {
        "" => say!("try.no-output", answer, time),
        _ if is_one_word => say!("try.numbers", answer, yours = clipped(output, 24), time),
        _ => say!("try.much-output", answer, time),
    };
    let verdict = ran.miss.as_ref().map_or(Verdict::Accepted, |miss| miss.failure.verdict());
    let mut text = format!("{}{} {numbers}\n", COLOUR.draw(&blocks), COLOUR.verdict(verdict));
    if let Some(miss) = ran.miss.as_ref().filter(|_| verdict != Verdict::WrongAnswer) {
        text += &wrapped("", &say!("summary.sentence", summary = failure::summary(miss)));
    }
    if let Some(reason) = conclusion(&ran.report, Length::Short) {
        text += &format!("\n{reason}");
    }
    text
}

/// A failure whose explanation is not ready yet. It has no colours.
pub fn first_news(miss: &Miss, is_old_board: bool) -> String {
    let (verdict, side) = (miss.failure.verdict(), miss.board.side());
    let headline = say!("progress.failed", verdict, meaning = meaning(verdict), side, is_old_board);
    let mut blocks = failure::describe(miss);
    // More would push the headline off the screen.
    if side > SIDE_THAT_FITS {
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
