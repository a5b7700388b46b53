//! The verdicts as one web page. The templates escape every value.

use anstream::adapter::strip_str;
use askama::Template;
use judge2048_engine::{Board, Direction, Tile};
use judge2048_judge::{Diagnosis, Failure, Finding, Verdict};

use super::{failure, finding, one_line, sequence, text};
use crate::report::{Report, SubjectReport};

/// The page lists every case, but spells out only this many failures of a subject.
const MOST_FAILURES: usize = 50;

#[derive(Template)]
#[template(path = "verdicts.html")]
struct Page<'a> {
    subjects: Vec<Section<'a>>,
    errors: Vec<String>,
}

struct Section<'a> {
    report: &'a SubjectReport<'a>,
    name: String,
    measures: String,
    compile_error: Option<String>,
    counterexample: Option<Counterexample>,
    /// A title and a text for each.
    failures: Vec<(String, String)>,
}

struct Counterexample {
    title: String,
    input: String,
    expected: u64,
    actual: String,
    reason: Option<finding::Reason>,
    replays: Vec<Replay>,
}

struct Replay {
    title: String,
    frames: Vec<Frame>,
}

struct Frame {
    label: String,
    remark: String,
    boards: Vec<Drawing>,
}

struct Drawing {
    caption: &'static str,
    side: usize,
    cells: Vec<Cell>,
}

struct Cell {
    tile: Option<Tile>,
    differs: bool,
}

pub(crate) fn verdicts(report: &Report<'_>) -> askama::Result<String> {
    let errors = report
        .errors
        .iter()
        .map(|(name, message)| one_line(&format!("{name} was not judged: {message}")))
        .collect();
    Page { subjects: report.subjects.iter().map(section).collect(), errors }.render()
}

fn section<'a>(report: &'a SubjectReport<'a>) -> Section<'a> {
    let failures = report.failures().take(MOST_FAILURES).map(|(case, how)| {
        let note =
            case.note.as_deref().map(|note| super::visible(note) + "\n\n").unwrap_or_default();
        let described = note + &failure::describe(&case.board, &case.expected, how);
        (one_line(&format!("{} {}", how.verdict(), case.id)), strip_str(&described).to_string())
    });
    Section {
        report,
        name: one_line(&report.name),
        measures: text::measures(report).join(" · "),
        compile_error: report.compile_error.as_deref().map(failure::compiler_message),
        counterexample: report.finding.as_ref().map(counterexample),
        failures: failures.collect(),
    }
}

fn counterexample(found: &Finding) -> Counterexample {
    let actual = match &found.failure {
        Failure::Answer(output) if !output.is_empty() => failure::excerpt(output),
        Failure::Answer(_) => "(no output)".into(),
        other => {
            strip_str(&failure::difference(&found.board, &found.expectation(), other)).to_string()
        }
    };
    let parting = match &found.diagnosis {
        Diagnosis::Mistake(named) => named.parting.as_ref(),
        _ => None,
    };

    let mut replays = Vec::new();
    if parting.is_none_or(|parting| parting.sequence != found.solution) {
        let frame = |made: usize| Frame {
            label: label(&found.solution, made),
            remark: String::new(),
            boards: vec![Drawing::new(
                "By the rules",
                &found.board.after_all(&found.solution[..made]),
                None,
            )],
        };
        replays.push(Replay {
            title: way(found.expected, &found.solution),
            frames: (0..=found.solution.len()).map(frame).collect(),
        });
    }
    if let Some(parting) = parting {
        // A side that makes no more moves keeps its last board.
        let after = |boards: &[Board], made: usize| {
            boards[..made.min(boards.len())].last().unwrap_or(&found.board).clone()
        };
        let frame = |made: usize| {
            let (right, wrong) = (after(&parting.by_rules, made), after(&parting.by_mistake, made));
            Frame {
                label: label(&parting.sequence, made),
                remark: if made > parting.step { finding::parting(parting) } else { String::new() },
                boards: vec![
                    Drawing::new("By the rules", &right, None),
                    Drawing::new("With the mistake", &wrong, Some(&right)),
                ],
            }
        };
        let title = match parting.sequence == found.solution {
            true => way(found.expected, &found.solution),
            false => format!("How the mistake gets its answer: {}", sequence(&parting.sequence)),
        };
        replays
            .insert(0, Replay { title, frames: (0..=parting.sequence.len()).map(frame).collect() });
    }
    Counterexample {
        title: finding::board_title(found),
        input: found.board.to_string(),
        expected: found.expected,
        actual,
        reason: finding::reason(found),
        replays,
    }
}

fn way(tile: u64, moves: &[Direction]) -> String {
    if moves.is_empty() {
        format!("{tile} is there from the start")
    } else {
        format!("The way to {tile}: {}", sequence(moves))
    }
}

fn label(moves: &[Direction], made: usize) -> String {
    moves[..made]
        .last()
        .map_or("Start".into(), |last| format!("Move {made} of {}: {last}", moves.len()))
}

impl Drawing {
    /// Cells that differ from those of `other` are marked.
    fn new(caption: &'static str, board: &Board, other: Option<&Board>) -> Self {
        let side = board.side();
        let cell = |at: (usize, usize)| Cell {
            tile: board[at],
            differs: other.is_some_and(|other| other[at] != board[at]),
        };
        Self {
            caption,
            side,
            cells: (0..side * side).map(|i| cell((i / side, i % side))).collect(),
        }
    }
}

fn tone(verdict: Verdict) -> &'static str {
    if verdict == Verdict::Accepted { "good" } else { "bad" }
}
