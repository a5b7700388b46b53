//! Finds a right move that starts from another board than its place in the search calls for.

use std::collections::{HashMap, HashSet};

use judge2048_probe::Grid;

use crate::{bench::Bench, inspection::Watched, moves::Move};

pub(crate) struct WrongStart<'a> {
    pub(crate) run: &'a Watched,
    pub(crate) made: &'a Move,
    pub(crate) expected: Grid,
}

/// How a search goes, where no move is made in the course of another's call or loop.
enum Order {
    /// This many moves are made of the input, and their results wait their turn.
    Rounds(usize),
    /// Each run of a loop plays one sequence from the input.
    Sequences,
}

/// The one nearest to the input. All moves of the run are legal.
pub(crate) fn find<'a>(run: &'a Watched, bench: Option<&Bench<'_>>) -> Option<WrongStart<'a>> {
    let input = Grid::from(&run.input);
    let mut places = in_a_tree(&run.moves, &input);
    if places.is_empty() {
        places = match bench.and_then(order) {
            Some(Order::Sequences) => in_sequences(&run.moves, &input),
            Some(Order::Rounds(count)) => {
                run.moves.iter().take(count).map(|made| (made, &input)).collect()
            }
            None => run.moves.iter().take(1).map(|made| (made, &input)).collect(),
        };
    }
    let results: HashSet<_> = run.moves.iter().map(|made| made.after.shape).collect();
    // A move, or the first phase of one, that was not seen would explain it too.
    let is_unseen_move = |made: &Move, expected: &Grid| {
        let has_only_slid =
            expected.sum() == made.before.sum() && expected.keeps_lines_in(&made.before);
        !results.contains(&made.before.shape)
            && made.before.shape != input.shape
            && (has_only_slid || expected.successor_shapes().contains(&made.before.shape))
    };
    places.retain(|(made, expected)| {
        made.before.shape != expected.shape && !is_unseen_move(made, expected)
    });
    let (made, expected) = places.into_iter().min_by_key(|(made, _)| made.scopes.len())?;
    Some(WrongStart { run, made, expected: expected.clone() })
}

/// Each move with the board that it should start from. Empty if none is made in the course of another.
fn in_a_tree<'m: 'g, 'g>(moves: &'m [Move], input: &'g Grid) -> Vec<(&'m Move, &'g Grid)> {
    let mut by_scope: HashMap<&[usize], Vec<&Move>> = HashMap::new();
    let mut places = Vec::new();
    let mut is_tree = false;
    for made in moves {
        let above =
            (0..made.scopes.len()).rev().find_map(|depth| by_scope.get(&made.scopes[..depth]));
        is_tree |= above.is_some();
        let expected = match (by_scope.get(&*made.scopes), above) {
            (Some(siblings), _) => &siblings[0].before,
            // A call may make one move before the loop that makes the others.
            (None, Some(above))
                if above[0].calls == made.calls && above[0].before.shape == made.before.shape =>
            {
                &above[0].before
            }
            // A call may make all its moves first, and then follow each.
            (None, Some(above)) => {
                let parent = above.iter().find(|parent| parent.after.shape == made.before.shape);
                &parent.unwrap_or(&above[above.len() - 1]).after
            }
            (None, None) => input,
        };
        places.push((made, expected));
        by_scope.entry(&made.scopes).or_default().push(made);
    }
    if is_tree { places } else { Vec::new() }
}

fn in_sequences<'m: 'g, 'g>(moves: &'m [Move], input: &'g Grid) -> Vec<(&'m Move, &'g Grid)> {
    let never_goes_on = moves.iter().all(|made| made.before.shape == input.shape);
    let mut places = Vec::from_iter(moves.first().map(|first| (first, input)));
    for [last, made] in moves.array_windows() {
        // One loop may also hold many sequences.
        if made.before.shape != input.shape || never_goes_on {
            places.push((made, if made.scopes == last.scopes { &last.after } else { input }));
        }
    }
    places
}

/// A list of sequences has the same move twice in a row. Rounds have their moves in a fixed order.
fn order(bench: &Bench<'_>) -> Option<Order> {
    let [first, second, ..] = &bench.tagged[..] else { return None };
    if first.made.scopes == second.made.scopes && first.own? == second.own? {
        let never_goes_on = bench.tagged.iter().all(|tagged| tagged.parent == Some(0));
        return (second.parent == Some(1) || never_goes_on).then_some(Order::Sequences);
    }
    let mut pairs = HashSet::new();
    for [one, next] in bench.tagged.array_windows() {
        if one.made.scopes == next.made.scopes {
            pairs.extend(one.own.zip(next.own));
        }
    }
    let mut seen = HashSet::new();
    let round = bench
        .tagged
        .iter()
        .take_while(|tagged| tagged.made.scopes == first.made.scopes && seen.insert(tagged.own));
    let round = Vec::from_iter(round);
    let has_fixed_order = pairs.iter().all(|&(one, next)| !pairs.contains(&(next, one)));
    let has_siblings = round.iter().filter(|tagged| tagged.parent == Some(0)).count() > 1;
    (has_fixed_order || has_siblings).then_some(Order::Rounds(round.len()))
}
