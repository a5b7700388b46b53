//! A comparison as a web page, with a chart for each table.

use std::time::Duration;

use askama::Template;
use judge2048_compare::{Comparison, Row, Samples, Standing, Step};

use crate::{
    block::Table,
    catalogue::Words,
    describe::comparison,
    draw::Pen,
    layout::{one_line, time},
    say,
};

/// The plot's edges in the units of the SVG's view box.
const LEFT: f64 = 62.0;
const RIGHT: f64 = 385.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 210.0;
/// The lengths of the dashes and gaps of each line, for those who cannot tell the colours apart.
const DASHES: [&str; 7] = ["none", "8 4", "2 3", "10 3 2 3", "16 4", "5 8", "10 3 2 3 2 3"];

#[derive(Template)]
#[template(path = "comparison.html")]
struct Page<'a> {
    words: &'a Words,
    pen: Pen<'a>,
    found: &'a Comparison,
    date: &'a str,
    /// A name, a time and a ratio for each subject with a rank, the slowest last.
    bars: Vec<(String, String, f64)>,
    slowest: f64,
    /// The first table goes with the bars, and has no chart.
    sections: Vec<(Table, Option<Chart>)>,
}

/// Times on a logarithmic scale.
struct Chart {
    axis: String,
    x_ticks: Vec<(f64, usize)>,
    y_ticks: Vec<(f64, String)>,
    curves: Vec<Curve>,
}

struct Curve {
    name: String,
    colour: usize,
    dashes: &'static str,
    points: Vec<(f64, f64)>,
}

pub fn comparison(words: &Words, found: &Comparison, date: &str) -> askama::Result<String> {
    let Comparison { rows, by_side, by_moves, .. } = found;
    let mut bars = Vec::new();
    let mut slowest = 1.0;
    for row in rows {
        if let Standing::Ranked { ratio, total, .. } = &row.standing {
            bars.push((one_line(&row.name), time(total.median()), *ratio));
            slowest = *ratio;
        }
    }
    let charts = [
        None,
        chart(say!(words, "page.by-side"), rows, by_side, |row| &row.by_side, |step| step.side),
        chart(
            say!(words, "page.by-moves"),
            rows,
            by_moves,
            |row| &row.by_moves,
            |step| step.moves.get(),
        ),
    ];
    let sections = comparison::tables(words, found).into_iter().zip(charts).collect();
    Page { words, pen: Pen::plain(words), found, date, bars, slowest, sections }.render()
}

fn chart(
    axis: String,
    rows: &[Row],
    steps: &[Step],
    samples: fn(&Row) -> &[Option<Samples>],
    value: fn(&Step) -> usize,
) -> Option<Chart> {
    // Each point is a step's value and the power of ten of its time in nanoseconds.
    let points = |row: &Row| {
        let mut points = Vec::new();
        for (step, samples) in steps.iter().zip(samples(row)) {
            let Some(samples) = samples else { continue };
            let nanoseconds = samples.per_board(step).as_nanos().max(1);
            points.push((value(step), (nanoseconds as f64).log10()));
        }
        points
    };
    let powers = || rows.iter().flat_map(points).map(|(_, power)| power);
    let lowest = powers().reduce(f64::min)?.floor();
    let highest = powers().reduce(f64::max)?.floor() + 1.0;
    let first = value(steps.first()?);
    let last = value(steps.last()?);
    let x = |value: usize| {
        (LEFT + (RIGHT - LEFT) * (value - first) as f64 / (last - first).max(1) as f64).round()
    };
    let y = |power: f64| (BOTTOM - (BOTTOM - TOP) * (power - lowest) / (highest - lowest)).round();

    let curves = rows.iter().enumerate().map(|(colour, row)| Curve {
        name: one_line(&row.name),
        colour,
        dashes: DASHES[colour % DASHES.len()],
        points: points(row).into_iter().map(|(value, power)| (x(value), y(power))).collect(),
    });
    let y_tick = |power: u32| (y(power.into()), time(Duration::from_nanos(10u64.pow(power))));
    Some(Chart {
        axis,
        x_ticks: steps.iter().map(|step| (x(value(step)), value(step))).collect(),
        y_ticks: (lowest as u32..=highest as u32).map(y_tick).collect(),
        curves: curves.filter(|curve| !curve.points.is_empty()).collect(),
    })
}
