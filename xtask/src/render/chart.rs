//! A comparison as a web page, with a chart for each table.

use std::time::Duration;

use askama::Template;
use judge2048_judge::Timing;

use super::{
    comparison::{Table, notes, problems, tables},
    one_line, time,
};
use crate::comparison::{Comparison, Row, Step};

/// The plot's edges in the units of the SVG's view box.
const LEFT: f64 = 62.0;
const RIGHT: f64 = 385.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 210.0;

#[derive(Template)]
#[template(path = "comparison.html")]
struct Page {
    notes: Vec<String>,
    problems: Vec<(String, String)>,
    bars: Vec<Bar>,
    /// The first table goes with the bars, and has no chart.
    sections: Vec<(Table, Option<Chart>)>,
}

struct Bar {
    name: String,
    colour: usize,
    percent: f64,
    time: String,
}

/// Times on a logarithmic scale.
struct Chart {
    axis: &'static str,
    x_ticks: Vec<(f64, usize)>,
    y_ticks: Vec<(f64, String)>,
    lines: Vec<Line>,
}

struct Line {
    name: String,
    colour: usize,
    points: Vec<(f64, f64)>,
}

pub(crate) fn page(comparison: &Comparison) -> askama::Result<String> {
    let ranking = comparison.ranking();
    let rows: Vec<&Row> = ranking.iter().map(|&(row, _)| row).collect();
    let slowest =
        ranking.iter().flat_map(|(_, place)| place).map(|place| place.ratio).fold(1.0, f64::max);
    let bars = ranking.iter().enumerate().filter_map(|(colour, (row, place))| {
        let place = place.as_ref()?;
        Some(Bar {
            name: one_line(&row.name),
            colour,
            percent: 100.0 * place.ratio / slowest,
            time: time(place.total.median()),
        })
    });
    let charts = [
        None,
        chart("side", &rows, &comparison.by_side, |row| &row.by_side, |step| step.side),
        chart("moves", &rows, &comparison.by_moves, |row| &row.by_moves, |step| step.moves.get()),
    ];
    let sections = tables(comparison).into_iter().zip(charts).collect();
    Page {
        notes: notes(comparison),
        problems: problems(comparison),
        bars: bars.collect(),
        sections,
    }
    .render()
}

fn chart(
    axis: &'static str,
    rows: &[&Row],
    steps: &[Step],
    timings: fn(&Row) -> &[Timing],
    value: fn(&Step) -> usize,
) -> Option<Chart> {
    // Each point is a step's value and the power of ten of its time in nanoseconds.
    let points = |row: &Row| -> Vec<(usize, f64)> {
        let point = |(step, timing): (&Step, _)| {
            Some((value(step), (step.time_per_board(timing)?.as_nanos().max(1) as f64).log10()))
        };
        steps.iter().zip(timings(row)).filter_map(point).collect()
    };
    let powers = || rows.iter().flat_map(|row| points(row)).map(|(_, power)| power);
    let (lowest, highest) =
        (powers().reduce(f64::min)?.floor(), powers().reduce(f64::max)?.floor() + 1.0);
    let (first, last) = (value(steps.first()?), value(steps.last()?));
    let x = |value: usize| {
        (LEFT + (RIGHT - LEFT) * (value - first) as f64 / (last - first).max(1) as f64).round()
    };
    let y = |power: f64| (BOTTOM - (BOTTOM - TOP) * (power - lowest) / (highest - lowest)).round();

    let lines = rows.iter().enumerate().map(|(colour, row)| Line {
        name: one_line(&row.name),
        colour,
        points: points(row).into_iter().map(|(value, power)| (x(value), y(power))).collect(),
    });
    Some(Chart {
        axis,
        x_ticks: steps.iter().map(|step| (x(value(step)), value(step))).collect(),
        y_ticks: (lowest as u32..=highest as u32)
            .map(|power| (y(power.into()), time(Duration::from_nanos(10u64.pow(power)))))
            .collect(),
        lines: lines.filter(|line| !line.points.is_empty()).collect(),
    })
}
