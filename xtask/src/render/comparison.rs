//! A comparison as text, Markdown and JSON. The web page uses the same tables.

use std::time::Duration;

use anstream::adapter::strip_str;
use judge2048_judge::{Samples, Timing};
use serde_json::{Value, json};

use super::{
    STRONG, counted, failure, indented, json::failed_board, one_line, table, time, wrapped,
};
use crate::comparison::{Comparison, Place, Problem, Row, Step};

/// The first row holds the headings.
pub(super) struct Table {
    pub(super) title: String,
    pub(super) rows: Vec<Vec<String>>,
}

pub(crate) fn text(comparison: &Comparison) -> String {
    let notes: String = notes(comparison).iter().map(|note| wrapped("", note)).collect();
    let problems = problems(comparison)
        .into_iter()
        .map(|(title, body)| format!("{STRONG}{title}{STRONG:#}\n{}", indented(&body, 2)));
    let tables = tables(comparison)
        .into_iter()
        .map(|it| format!("{STRONG}{}{STRONG:#}\n{}", it.title, indented(&table(it.rows), 2)));
    [notes].into_iter().chain(problems).chain(tables).collect::<Vec<_>>().join("\n")
}

pub(crate) fn markdown(comparison: &Comparison) -> String {
    let line = |cells: &[String]| {
        format!("| {} |\n", cells.iter().map(|cell| escaped(cell)).collect::<Vec<_>>().join(" | "))
    };
    let notes = notes(comparison).into_iter().map(|note| escaped(&note) + "\n");
    // Nothing can end an indented code block early, as three backticks could end a fenced one.
    let problems = problems(comparison)
        .into_iter()
        .map(|(title, body)| format!("### {}\n\n{}", escaped(&title), indented(&body, 4)));
    let tables = tables(comparison).into_iter().map(|Table { title, rows }| {
        let body: String = rows[1..].iter().map(|row| line(row)).collect();
        format!(
            "### {title}\n\n{}|---|{}\n{body}",
            line(&rows[0]),
            "--:|".repeat(rows[0].len() - 1)
        )
    });
    notes.chain(problems).chain(tables).collect::<Vec<_>>().join("\n")
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        _ if r"\`*_[]|~#$".contains(c) => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

pub(super) fn notes(comparison: &Comparison) -> Vec<String> {
    let mut notes =
        vec![format!("CPU: {}. SIMD level: {}. Threads: 1.", comparison.cpu, comparison.simd)];
    notes.push(match comparison.whole_processes {
        true => "Times are the CPU time of whole processes, start-up included. The built-in solvers run as processes too.".into(),
        false => "Times are taken inside one process, without start-up.".into(),
    });
    if comparison.rows.iter().all(|row| row.problem.is_none()) {
        notes.push("Every answer given was right.".into());
    }
    notes
}

/// A title and a text for each subject that failed.
pub(super) fn problems(comparison: &Comparison) -> Vec<(String, String)> {
    let describe = |row: &Row| {
        let (what, body) = match row.problem.as_ref()? {
            Problem::Failed(board, expected, how) => (
                how.verdict().meaning(),
                strip_str(&failure::describe(board, expected, how)).to_string(),
            ),
            Problem::TooSlowToCheck => (
                "too slow",
                "It passed the time limit on a case, so its answers could not all be checked."
                    .into(),
            ),
            Problem::DoesNotCompile(message) => {
                ("compile error", failure::compiler_message(message))
            }
            Problem::NotRun(message) => ("could not be run", failure::compiler_message(message)),
        };
        Some((format!("{} gets no rank: {what}", one_line(&row.name)), body))
    };
    comparison.rows.iter().filter_map(describe).collect()
}

pub(super) fn tables(comparison: &Comparison) -> [Table; 3] {
    let moves = counted(comparison.moves.get(), "move");
    let side = comparison.by_moves.first().map_or(0, |step| step.side);
    let headings = ["subject", "rank", "median", "spread", "ratio", "moves made", "one move"]
        .map(String::from)
        .to_vec();
    let ranking = comparison.ranking().into_iter().map(|(row, place)| ranking_row(row, place));
    [
        Table {
            title: format!("Time for {} at {moves}", counted(comparison.boards(), "board")),
            rows: [headings].into_iter().chain(ranking).collect(),
        },
        Table {
            title: format!("Time for one board, by side, at {moves}"),
            rows: series(
                comparison,
                &comparison.by_side,
                |row| &row.by_side,
                |step| format!("{0}x{0}", step.side),
            ),
        },
        Table {
            title: format!("Time for one {side}x{side} board, by number of moves"),
            rows: series(
                comparison,
                &comparison.by_moves,
                |row| &row.by_moves,
                |step| format!("{} moves", step.moves),
            ),
        },
    ]
}

fn ranking_row(row: &Row, place: Option<Place>) -> Vec<String> {
    let mut cells = vec![one_line(&row.name)];
    match place {
        Some(Place { rank, ratio, total }) => {
            let (shortest, longest) = total.range();
            let spread = 50.0 * (longest - shortest).div_duration_f64(total.median());
            cells.extend([
                rank.to_string(),
                time(total.median()),
                format!("±{spread:.0}%"),
                format!("{ratio:.1}x"),
            ]);
            cells.extend(
                row.search
                    .iter()
                    .map(|search| search.moves_made().to_string())
                    .chain(row.time_per_move().map(time)),
            );
        }
        None => cells.extend([
            "-".into(),
            if matches!(row.problem, None | Some(Problem::TooSlowToCheck)) {
                "too slow"
            } else {
                "failed"
            }
            .into(),
        ]),
    }
    cells.resize(7, "-".into());
    cells
}

fn series(
    comparison: &Comparison,
    steps: &[Step],
    timings: fn(&Row) -> &[Timing],
    heading: fn(&Step) -> String,
) -> Vec<Vec<String>> {
    let headings = ["subject".into()].into_iter().chain(steps.iter().map(heading)).collect();
    let rows = comparison.ranking().into_iter().filter(|(row, _)| !timings(row).is_empty()).map(
        |(row, _)| {
            let cells = steps
                .iter()
                .zip(timings(row))
                .map(|(step, timing)| step.time_per_board(timing).map_or("too slow".into(), time));
            [one_line(&row.name)].into_iter().chain(cells).collect()
        },
    );
    [headings].into_iter().chain(rows).collect()
}

pub(crate) fn json(comparison: &Comparison) -> String {
    let subjects: Value = comparison
        .ranking()
        .into_iter()
        .map(|(row, place)| json_subject(comparison, row, place))
        .collect();
    let report = json!({
        "version": 1,
        "cpu": comparison.cpu,
        "simd": comparison.simd,
        "threads": 1,
        "whole_processes": comparison.whole_processes,
        "moves": comparison.moves.get(),
        "boards": comparison.boards(),
        "subjects": subjects,
    });
    format!("{report:#}\n")
}

fn json_subject(comparison: &Comparison, row: &Row, place: Option<Place>) -> Value {
    let (verdict, counterexample, message) = match &row.problem {
        None if matches!(row.by_side.first(), Some(Timing::TooSlow)) => {
            (Some("TLE".into()), None, None)
        }
        None => (Some("AC".into()), None, None),
        Some(Problem::TooSlowToCheck) => (Some("TLE".into()), None, None),
        Some(Problem::Failed(board, expected, how)) => (
            Some(how.verdict().to_string()),
            failed_board(board, expected, how),
            Some(failure::summary(how)),
        ),
        Some(Problem::DoesNotCompile(message)) => (Some("CE".into()), None, Some(message.clone())),
        Some(Problem::NotRun(message)) => (None, None, Some(message.clone())),
    };
    let step = |(step, timing): (&Step, &Timing)| {
        let samples = if let Timing::Timed(samples) = timing { Some(samples) } else { None };
        json!({"side": step.side, "moves": step.moves.get(), "boards": step.boards.len(), "too_slow": samples.is_none(), "seconds": samples.map(json_seconds)})
    };
    json!({
        "name": row.name,
        "verdict": verdict,
        "counterexample": counterexample,
        "message": message,
        "rank": place.as_ref().map(|place| place.rank),
        "ratio": place.as_ref().map(|place| place.ratio),
        "seconds": place.as_ref().map(|place| json_seconds(&place.total)),
        "moves_made": row.search.as_ref().map(Samples::moves_made),
        "seconds_per_move": row.time_per_move().as_ref().map(Duration::as_secs_f64),
        "by_side": comparison.by_side.iter().zip(&row.by_side).map(step).collect::<Value>(),
        "by_moves": comparison.by_moves.iter().zip(&row.by_moves).map(step).collect::<Value>(),
    })
}

fn json_seconds(samples: &Samples) -> Value {
    let (shortest, longest) = samples.range();
    json!({"median": samples.median().as_secs_f64(), "min": shortest.as_secs_f64(), "max": longest.as_secs_f64()})
}
