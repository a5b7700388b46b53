//! Tells which move a wrong one was meant to be.

use std::collections::HashSet;

use judge2048_engine::Direction;

use crate::{
    grid::{Grid, Turn},
    moves::{Legality, Move},
};

/// The move that was meant, its right result, and the wrong one. `siblings` are all the results that
/// the program made of the same board.
///
/// It is a direction whose right result is missing, and that result must be clearly the nearest.
/// For the `sole` direction of a program that turns its board, being the nearest is enough.
pub(crate) fn attribute(
    made: &Move,
    siblings: &HashSet<&Grid>,
    turns_results: bool,
    sole: Option<Direction>,
) -> Option<(Direction, Grid, Grid)> {
    let mut candidates = Vec::new();
    for (direction, expected) in made.before.successors() {
        let is_made = siblings
            .iter()
            .any(|&it| *it == expected || turns_results && it.shape == expected.shape);
        let turns = Turn::all().take(if turns_results { 8 } else { 1 });
        let actual =
            turns.map(|it| made.after.turned(it)).min_by_key(|it| distance(&expected, it))?;
        // A move that should change nothing looks made, since its result is its start.
        let is_missing = !is_made && expected != made.before;
        let doubt = if is_missing { 1 } else { 3 };
        candidates.push((
            doubt * distance(&expected, &actual),
            is_missing,
            (direction, expected, actual),
        ));
    }
    candidates.sort_by_key(|candidate| candidate.0);
    let runner_up = candidates.get(1)?.0;
    let (nearest, is_missing, meant) = candidates.swap_remove(0);
    let is_clear = 3 * nearest <= 2 * runner_up || sole == Some(meant.0) && nearest < runner_up;
    (is_missing && is_clear).then_some(meant)
}

/// The direction of all right moves, if they have only one.
pub(crate) fn sole_direction<'a>(moves: impl Iterator<Item = &'a Move>) -> Option<Direction> {
    let mut possible = Direction::ALL.to_vec();
    for made in moves.filter(|made| made.legality == Legality::Legal) {
        let results = made.before.successors();
        possible.retain(|&direction| results.contains(&(direction, made.after.clone())));
    }
    if let [sole] = possible[..] { Some(sole) } else { None }
}

/// How far the tiles of one grid would have to go to lie as in the other, and the cells that differ.
fn distance(one: &Grid, other: &Grid) -> usize {
    let (side, mut distance) = (one.side, 0);
    let surplus =
        |place: usize| isize::from(one.cells[place] != 0) - isize::from(other.cells[place] != 0);
    for line in 0..side {
        let (mut along_row, mut along_column) = (0, 0);
        for step in 0..side {
            along_row += surplus(line * side + step);
            along_column += surplus(step * side + line);
            distance +=
                2 * usize::from(one.cells[line * side + step] != other.cells[line * side + step]);
        }
        // A move keeps the tiles of each line across it, so both sums are small for the right axis.
        distance += along_row.unsigned_abs() + along_column.unsigned_abs();
    }
    distance
}
