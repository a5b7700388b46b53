//! Reports for a terminal. Other formats draw their plain text here too, with no colours.

use std::collections::HashMap;

use anstyle::{AnsiColor, Style};
use judge2048_engine::{Board, Direction};
use judge2048_judge::{
    Verdict,
    commands::{Comparison, SubjectReport, Trial, Verdicts},
};
use judge2048_mistakes::Mistake;
use similar::{ChangeTag, TextDiff};
use textwrap::core::display_width;

use crate::{
    block::{Block, Reason},
    layout::{LINE_WIDTH, cell_width, columns, indented, rows, wrapped},
    one_line, say,
    words::{comparison, direction, listed, meaning, subject},
};

/// A solver that is wrong on purpose fails very many cases, so only some are shown by default.
const SHOWN_FOR_A_MISTAKE: usize = 2;
const COLOUR: Palette = Palette::COLOUR;

/// What failed, and then one line for each subject.
pub fn verdicts(verdicts: &Verdicts, show_all: bool) -> String {
    let (solvers, programs): (Vec<_>, Vec<_>) =
        verdicts.subjects.iter().partition(|subject| subject.trial == Trial::Solver);
    let mut sections: Vec<String> = programs.into_iter().filter_map(conclusion).collect();
    sections.extend(failed_cases(&solvers, show_all));
    sections.extend(solvers.into_iter().filter_map(conclusion));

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

fn conclusion(subject: &SubjectReport) -> Option<String> {
    let blocks = subject::conclusion(subject);
    let (verdict, name) = (subject.verdict(), COLOUR.strong(&one_line(&subject.name)));
    let mut text = format!("{} {name}: {}\n", COLOUR.verdict(verdict), meaning(verdict));
    if subject.trial != Trial::Solver {
        for (report, miss) in subject.failures() {
            text += &format!("  {} {}\n", miss.failure.verdict(), subject::on_case(report));
        }
    }
    (!blocks.is_empty()).then(|| format!("{text}\n{}", COLOUR.draw(&blocks)))
}

/// Solvers that fail a case in the same way share one section.
fn failed_cases(solvers: &[&SubjectReport], show_all: bool) -> Vec<String> {
    let (mut groups, mut group_of, mut notes) = (Vec::new(), HashMap::new(), Vec::new());
    for &solver in solvers {
        let mut failures: Vec<_> = solver.failures().collect();
        let is_mistake = Mistake::by_id(&solver.name).is_some();
        if is_mistake && !show_all && failures.len() > SHOWN_FOR_A_MISTAKE {
            failures.sort_by_key(|(_, miss)| miss.board.side());
            let count = failures.split_off(SHOWN_FOR_A_MISTAKE).len();
            notes.push(say!("failure.more", name = solver.name, count) + "\n");
        }
        for (report, miss) in failures {
            let index =
                *group_of.entry((&report.case.id, miss.failure.clone())).or_insert(groups.len());
            if index == groups.len() {
                groups.push((Vec::new(), report, subject::failed_case(solver, report, &miss)));
            }
            groups[index].0.push(solver.name.clone());
        }
    }
    let sections = groups.into_iter().map(|(names, report, blocks)| {
        let (verdict, names) =
            (COLOUR.verdict(report.attempt.verdict()), COLOUR.strong(&listed(names)));
        format!(
            "{verdict} {names} {}\n{}",
            subject::on_case(report),
            indented(&COLOUR.draw(&blocks))
        )
    });
    sections.chain(notes).collect()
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

pub(crate) struct Palette {
    good: Style,
    pub(crate) bad: Style,
    pub(crate) notice: Style,
    strong: Style,
}

impl Palette {
    pub(crate) const COLOUR: Self = Self {
        good: AnsiColor::Green.on_default().bold(),
        bad: AnsiColor::Red.on_default().bold(),
        notice: AnsiColor::Yellow.on_default().bold(),
        strong: Style::new().bold(),
    };
    pub(crate) const PLAIN: Self =
        Self { good: Style::new(), bad: Style::new(), notice: Style::new(), strong: Style::new() };

    pub(crate) fn draw(&self, blocks: &[Block]) -> String {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    fn block(&self, block: &Block) -> String {
        let titled = |title: &str, body: &str| format!("{title}\n{}", indented(body));
        match block {
            Block::Gap => "\n".into(),
            Block::Line(text) => format!("{text}\n"),
            Block::Paragraph(text) => wrapped("", text),
            Block::Code(title, text) if title.is_empty() => indented(text),
            Block::Code(title, text) => titled(title, text),
            // Not indented or padded, so that any program can read a copy of it.
            Block::Input(title, board) => format!("{title}:\n\n{board}"),
            Block::Answers(expected, actual) => {
                titled(&say!("failure.diff"), &self.diff(expected, actual))
            }
            Block::Boards(title, expected, actual) => {
                titled(title, &self.board_diff(expected, actual))
            }
            Block::Replay(it) => {
                titled(&format!("{}:", it.title), &strip(&it.start, &it.moves[..it.essential]))
            }
            Block::Reason(reason) => self.reason(reason),
        }
    }

    fn reason(&self, Reason { headline, paragraphs }: &Reason) -> String {
        let width = paragraphs.iter().map(|(label, _)| display_width(label)).max().unwrap_or(0);
        let mut text = self.strong(headline) + "\n";
        for (label, paragraph) in paragraphs {
            let padding = " ".repeat(width - display_width(label));
            text += &wrapped(&format!("  {label}{padding} "), paragraph);
        }
        text
    }

    /// Row by row, so that a row is only ever compared with the row at the same place.
    fn board_diff(&self, expected: &Board, actual: &Board) -> String {
        let width = cell_width(expected).max(cell_width(actual));
        let (expected, actual) = (rows(expected, width, "0"), rows(actual, width, "0"));
        let row = |rows: &[String], index: usize| rows.get(index).cloned().unwrap_or_default();
        let indices = 0..expected.len().max(actual.len());
        indices.map(|index| self.diff(&row(&expected, index), &row(&actual, index))).collect()
    }

    /// Marks lines with `-` for expected and `+` for actual, so it reads without colour too.
    fn diff(&self, expected: &str, actual: &str) -> String {
        let [expected, actual] = [expected, actual].map(|text| Vec::from_iter(text.lines()));
        let (changes, Self { good, bad, .. }) = (TextDiff::from_slices(&expected, &actual), self);
        let lines = changes.iter_all_changes().map(|change| match change.tag() {
            ChangeTag::Equal => format!("  {}\n", change.value()),
            ChangeTag::Delete => format!("{good}- {}{good:#}\n", change.value()),
            ChangeTag::Insert => format!("{bad}+ {}{bad:#}\n", change.value()),
        });
        lines.collect()
    }

    fn strong(&self, text: &str) -> String {
        format!("{0}{text}{0:#}", self.strong)
    }

    fn verdict(&self, verdict: Verdict) -> String {
        let style = if verdict == Verdict::Accepted { self.good } else { self.bad };
        format!("{style}{verdict}{style:#}")
    }
}

/// The start and the board after each move by the rules, as many side by side as fit.
pub(crate) fn strip(start: &Board, moves: &[Direction]) -> String {
    let width = cell_width(&start.after_all(moves));
    let mut frames = vec![[vec![say!("replay.start")], rows(start, width, ".")].concat()];
    for (number, &made) in (1..).zip(moves) {
        let title = say!("replay.move", number, direction = direction(made));
        frames.push([vec![title], rows(&start.after_all(&moves[..number]), width, ".")].concat());
    }
    let frame_width = (start.side() * (width + 1)).max("1. right ".len()) + 4;
    let strips = frames.chunks((LINE_WIDTH / frame_width).max(1)).map(|frames| {
        let line = |line: usize| frames.iter().map(|frame| frame[line].clone() + "   ").collect();
        columns(&(0..=start.side()).map(line).collect::<Vec<_>>())
    });
    strips.collect::<Vec<_>>().join("\n")
}
