//! Tells which move a wrong one was meant to be.

use std::collections::HashSet;

use judge2048_engine::{Direction, Orientation};

use crate::{
    grid::Grid,
    moves::{Legality, Move},
};

/// A direction counts as this many times as far if the program has its right result.
const DOUBT_IF_NOT_MISSING: usize = 3;
/// The nearest direction is clear if the next is this many times as far.
const CLEAR_LEAD: f64 = 1.5;
/// A cell that differs counts as this many tiles too many or too few in a line.
const CELL_WEIGHT: usize = 2;

struct Candidate {
    direction: Direction,
    actual: Grid,
    is_missing: bool,
    distance: usize,
}

/// The move that was meant, and the wrong result as its start lies. `siblings` are all the results
/// that the program made of the same board.
///
/// It is a direction whose right result is missing, and that result must be clearly the nearest.
/// For the `sole` direction of a program that turns its board, being the nearest is enough.
pub(crate) fn meant_move(
    made: &Move,
    siblings: &HashSet<&Grid>,
    turns_results: bool,
    sole: Option<Direction>,
) -> Option<(Direction, Grid)> {
    let orientations = if turns_results { &Orientation::ALL[..] } else { &Orientation::ALL[..1] };
    let mut candidates = Vec::new();
    for (direction, expected) in made.before.successors() {
        let results = orientations.iter().map(|&orientation| made.after.oriented(orientation));
        let actual = results.min_by_key(|result| distance(&expected, result))?;
        let is_made = siblings.contains(&expected)
            || (turns_results && siblings.iter().any(|sibling| sibling.shape == expected.shape));
        // A move that should change nothing looks made, since its result is its start.
        let is_missing = !is_made && expected != made.before;
        let doubt = if is_missing { 1 } else { DOUBT_IF_NOT_MISSING };
        let distance = doubt * distance(&expected, &actual);
        candidates.push(Candidate { direction, actual, is_missing, distance });
    }
    candidates.sort_by_key(|candidate| candidate.distance);

    let [nearest, next, ..] = &candidates[..] else { return None };
    let is_clear = CLEAR_LEAD * nearest.distance as f64 <= next.distance as f64
        || (sole == Some(nearest.direction) && nearest.distance < next.distance);
    (nearest.is_missing && is_clear).then(|| (nearest.direction, nearest.actual.clone()))
}

/// The direction of all right moves, if they have only one.
pub(crate) fn sole_direction(moves: &[&Move]) -> Option<Direction> {
    let mut possible = Direction::ALL.to_vec();
    for made in moves.iter().filter(|made| made.legality == Legality::Legal) {
        let results = made.before.successors();
        possible.retain(|&direction| results.contains(&(direction, made.after.clone())));
    }
    if let [sole] = possible[..] { Some(sole) } else { None }
}

/// Counts the cells that differ, and the tiles that each row and each column has too many or too few.
fn distance(one: &Grid, other: &Grid) -> usize {
    let side = one.side;
    let surplus =
        |place: usize| isize::from(one.cells[place] != 0) - isize::from(other.cells[place] != 0);
    let differing = (0..side * side).filter(|&place| one.cells[place] != other.cells[place]);
    let mut distance = CELL_WEIGHT * differing.count();
    for line in 0..side {
        let in_row: isize = (0..side).map(|column| surplus(line * side + column)).sum();
        let in_column: isize = (0..side).map(|row| surplus(row * side + line)).sum();
        distance += in_row.unsigned_abs() + in_column.unsigned_abs();
    }
    distance
}
