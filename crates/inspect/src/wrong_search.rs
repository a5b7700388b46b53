//! What can be wrong when each move is right: where branches start, how far they go, and the result.

use std::collections::{HashMap, HashSet, VecDeque};

use judge2048_engine::{Board, Direction, Moves};
use judge2048_runner::Run;

use crate::{
    Sight,
    grid::{Grid, Shape},
    landmarks::Found,
    moves::{Legality, Move},
    watch::{Watched, Watcher},
    witness::Event,
};

/// A board that the program fails on.
pub(crate) struct Task<'a> {
    pub(crate) board: &'a Board,
    pub(crate) limit: Moves,
    /// A shortest way to the answer.
    pub(crate) solution: &'a [Direction],
    /// The program's own run on the board.
    pub(crate) run: &'a Run,
}

/// The fault to mend first, and its statements.
pub(crate) fn find(
    watcher: &Watcher<'_>,
    failing: &Watched,
    probes: &[Watched],
    task: &Task<'_>,
) -> Option<(Sight, Found)> {
    let (search, limit) = (&watcher.search, task.limit);
    let answer = task.board.after_all(task.solution).largest_tile().cast_signed();
    let printed = task.run.stdout.split_whitespace().last().and_then(|it| it.parse::<i64>().ok());
    let largest_tiles: HashSet<i64> =
        failing.moves.iter().flat_map(|it| [it.before.largest(), it.after.largest()]).collect();

    // No wrong move was found, so one that looks illegal was read with the wrong start.
    let is_read_rightly =
        |run: &&Watched| run.moves.iter().all(|it| it.legality != Legality::Illegal);
    // On a small board a right start can pass for a wrong one, so the probes decide.
    let start_in =
        |run| wrong_start(Some(run).filter(is_read_rightly)?, watcher.roles.anchor, limit);
    if let Some(on_a_probe) = probes.iter().find_map(start_in) {
        return Some((start_in(failing).unwrap_or(on_a_probe), search.branch_starts()));
    } else if let Some(sight) = too_far(failing, answer) {
        return Some((sight, search.depth_limits()));
    } else if printed == Some(answer) || largest_tiles.iter().any(|&tile| tile > answer) {
        // It has left the rules in some way that was not seen.
        return None;
    } else if let Some(sight) = wrong_result(failing, limit, answer) {
        return Some((
            sight,
            search.scoring(printed.is_some_and(|it| largest_tiles.contains(&it))),
        ));
    }

    let sight = never_tried(failing, task.solution).filter(|_| failing.record.is_whole)?;
    Some(if probes.iter().all(lacks_a_first_move) {
        (sight, search.choices())
    } else if probes.iter().all(|run| depth(run, limit) < limit.get()) {
        (sight, search.depth_limits())
    } else {
        (sight, search.cuts())
    })
}

/// Each of the four moves changes a probe board, and each in its own way.
fn lacks_a_first_move(run: &Watched) -> bool {
    let input = run.record.input.shape;
    let first_moves =
        run.moves.iter().filter(|it| it.before.shape == input && it.after.shape != input);
    first_moves.map(|it| it.after.shape).collect::<HashSet<_>>().len() < Direction::ALL.len()
}

/// A branch that does not start from the board that its siblings start from.
fn wrong_start(run: &Watched, anchor: usize, limit: Moves) -> Option<Sight> {
    let moves = &run.moves;
    let deepest = moves.iter().map(|made| made.calls.len()).max()?;
    let shallowest = moves.iter().map(|made| made.calls.len()).min()?;
    // Recursion may only list the sequences, and play each one in its deepest call.
    let (expected, actual) = match deepest > shallowest {
        true => in_recursion(moves)?,
        false => in_loops(run, anchor, limit.get())?,
    };
    Some(Sight::WrongStart { expected: expected.rows(), actual: actual.rows() })
}

fn in_recursion(moves: &[Move]) -> Option<(&Grid, &Grid)> {
    // A call makes either all four moves, or one move for its caller.
    let mut results: HashMap<&[usize], HashSet<Shape>> = HashMap::new();
    for made in moves.iter().filter(|made| made.legality != Legality::Unchanged) {
        results.entry(&made.calls).or_default().insert(made.after.shape);
    }
    let moves_for_caller = usize::from(results.values().all(|results| results.len() == 1));

    let (mut starts, mut found) = (HashMap::new(), Vec::new());
    for made in moves {
        let family = &made.calls[..made.calls.len().saturating_sub(moves_for_caller)];
        let is_sure = made.legality != Legality::Unchanged;
        let expected: &Grid = starts.entry(family).or_insert(&made.before);
        if is_sure && expected.shape != made.before.shape {
            found.push((family.len(), expected, &made.before));
        }
    }
    found
        .into_iter()
        .min_by_key(|&(depth, ..)| depth)
        .map(|(_, expected, actual)| (expected, actual))
}

fn in_loops(run: &Watched, anchor: usize, limit: usize) -> Option<(&Grid, &Grid)> {
    let (input, moves) = (&run.record.input, &run.moves);
    let starts_anew =
        |index: usize| moves.get(index).is_none_or(|it| it.before.shape == input.shape);
    // Each sequence of a loop starts from the input, even if it has some moves too few or too many.
    if (4..=2 * limit).any(starts_anew) {
        return None;
    }
    // A queue makes up to four moves of the input before the anchor shows the next board.
    let is_next_board = |event: &Event| matches!(event, Event::Show(site, _) if *site == anchor);
    let first_end = moves.first()?.span.end;
    let next_board =
        first_end + run.record.events[first_end - 1..].iter().position(is_next_board)?;
    let wrong = match moves.iter().take_while(|made| made.span.end < next_board).count() {
        siblings @ 2..=4 => (1..siblings).find(|&index| !starts_anew(index))?,
        _ => Some(limit).filter(|_| !(1..4).any(starts_anew))?,
    };
    Some((input, &moves[wrong].before))
}

/// The boards that legal moves reach from the input through those that `allows`, each with its
/// shortest sequence. Nearer boards come first.
fn reach(
    input: &Grid,
    limit: usize,
    allows: impl Fn(&Grid, &Grid) -> bool,
) -> Vec<(Grid, Vec<Direction>)> {
    let (mut found, mut known) = (Vec::new(), HashSet::from([input.shape]));
    let mut waiting = VecDeque::from([(input.clone(), Vec::new())]);
    while let Some((grid, sequence)) = waiting.pop_front() {
        for (direction, next) in grid.successors() {
            if sequence.len() < limit && allows(&grid, &next) && known.insert(next.shape) {
                waiting.push_back((next, [&sequence[..], &[direction]].concat()));
            }
        }
        found.push((grid, sequence));
    }
    found
}

/// The moves with which the program gets past the right answer.
fn too_far(run: &Watched, answer: i64) -> Option<Sight> {
    let made: HashSet<(Shape, Shape)> =
        run.moves.iter().map(|it| (it.before.shape, it.after.shape)).collect();
    let reached =
        reach(&run.record.input, usize::MAX, |from, to| made.contains(&(from.shape, to.shape)));
    let (board, sequence) = reached.into_iter().find(|(grid, _)| grid.largest() > answer)?;
    Some(Sight::TooFar { sequence, board: board.rows() })
}

fn held(run: &Watched, limit: Moves) -> Vec<(Grid, Vec<Direction>)> {
    let held: HashSet<Shape> = run.record.shown().map(|(_, grid)| grid.shape).collect();
    reach(&run.record.input, limit.get(), |_, next| held.contains(&next.shape))
}

/// The most moves that the program needs for any board that it holds.
fn depth(run: &Watched, limit: Moves) -> usize {
    held(run, limit).last().map_or(0, |(_, sequence)| sequence.len())
}

fn wrong_result(run: &Watched, limit: Moves, answer: i64) -> Option<Sight> {
    let (board, _) = held(run, limit).into_iter().find(|(grid, _)| grid.largest() == answer)?;
    Some(Sight::WrongResult { board: board.rows() })
}

/// The first board on the way to the answer that is not in the record, which must be whole.
fn never_tried(run: &Watched, solution: &[Direction]) -> Option<Sight> {
    let held: HashSet<Shape> = run.record.shown().map(|(_, grid)| grid.shape).collect();
    let input = run.record.input.board().filter(|_| held.contains(&run.record.input.shape))?;
    let after = |made: usize| Grid::from(&input.after_all(&solution[..made]));
    let made = (1..=solution.len()).find(|&made| !held.contains(&after(made).shape))?;
    Some(Sight::NeverTried { sequence: solution[..made].into(), board: after(made).rows() })
}
