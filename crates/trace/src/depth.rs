//! Finds the number that limits the moves, by changing it and counting the moves again.

use std::collections::HashMap;

use judge2048_engine::{Moves, Orientation};
use judge2048_host::{Edit, Error};
use judge2048_probe::{Grid, Job};
use judge2048_syntax::Number;

use crate::{
    bench::{FIRST_MOVES, parent_of, tagged_plan},
    bounds::Guess,
    evidence::Role,
    landmarks::SearchCode,
    moves::{moves, reach_by},
    samples::{SIDE, busy},
    tracer::Tracer,
};

/// Each costs a build.
const MOST_CHANGES: usize = 4;
/// A breadth-first search has come to its seventh move by then.
const MOVES_OF_A_WIDE_SEARCH: usize = 6000;

/// The most moves in a row that the program was seen to make.
pub(crate) fn measure(tracer: &Tracer<'_>, guess: &Guess) -> Result<usize, Error> {
    let mut plain = guess.plan(busy(SIDE), MOVES_OF_A_WIDE_SEARCH);
    plain.keep_only_moves(Job::Record);
    let traces =
        tracer.run(&[tagged_plan(guess, Orientation::ALL[0], SIDE, FIRST_MOVES), plain])?;

    let mut depths = HashMap::from([(0, 0)]);
    for made in moves(&traces[0], tracer) {
        let above = parent_of(&made.before).and_then(|parent| depths.get(&parent).copied());
        depths.extend(above.map(|above| (made.number, above + 1)));
    }
    let reached = reach_by(&Grid::from(&busy(SIDE)), &moves(&traces[1], tracer));
    let lengths = reached.iter().map(|(_, sequence)| sequence.len());
    Ok(depths.into_values().chain(lengths).max().unwrap_or(0))
}

/// The lines that set and test the limit. Empty if no number was seen to change the `depth`.
pub(crate) fn limit_lines(
    tracer: &Tracer<'_>,
    guess: &Guess,
    search: &SearchCode<'_>,
    depth: usize,
    limit: Moves,
) -> Result<Vec<(usize, Role)>, Error> {
    let line_of = |statement: usize| (tracer.outline.statements[statement].line, Role::LimitsDepth);
    for number in search.possible_limits(depth).into_iter().take(MOST_CHANGES) {
        let Number { value, bytes, line, name, .. } = number;
        let other = if *value > 1 { value - 1 } else { value + 1 };
        let change = Edit { range: bytes.clone(), replacement: other.to_string() };
        let Some(changed) = tracer.changed(change)? else { continue };
        if measure(&changed, guess)?.abs_diff(depth) != 1 {
            continue;
        }
        let mut lines = vec![(*line, Role::SetsLimit)];
        lines.extend(name.iter().flat_map(|name| search.users_of(name)).map(line_of));
        // A constant with the right value is used wrongly.
        if *value == limit.get() as u64 && lines.len() > 1 {
            lines.swap(0, 1);
        }
        lines.extend(search.depth_tests().into_iter().chain(search.first_calls()).map(line_of));
        return Ok(lines);
    }
    Ok(Vec::new())
}
