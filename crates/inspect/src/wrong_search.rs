//! What can be wrong when each move is right: where branches start, how far they go, and the result.

use std::collections::{HashMap, HashSet, VecDeque};

use judge2048_engine::{Board, Direction, Moves};
use judge2048_runner::Run;

use crate::{
    Error, Sight,
    grid::{Grid, Shape},
    landmarks::{Found, first},
    moves::{Legality, Move},
    suspects,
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
pub(crate) fn find<'a>(
    watcher: &Watcher<'_>,
    failing: &'a Watched,
    probes: &'a [Watched],
    task: &Task<'_>,
) -> Result<Option<(Sight, Found)>, Error> {
    // No wrong move was found, so one that looks illegal was read with the wrong start.
    let start_in = |run: &'a Watched| {
        let is_read_rightly = run.moves.iter().all(|it| it.legality != Legality::Illegal);
        let found = wrong_start(run, watcher.roles.anchor, task.limit);
        found.filter(|_| is_read_rightly).map(|(expected, made)| (run, expected, made))
    };
    // On a small board a right start can pass for a wrong one, so the probes decide.
    let Some(on_a_probe) = probes.iter().find_map(start_in) else {
        return Ok(with_right_starts(watcher, failing, probes, task));
    };
    let (run, expected, made) = start_in(failing).unwrap_or(on_a_probe);
    // A board that was turned for its move is hard to recognise.
    let mut held = run.record.shown().map(|(_, grid)| grid);
    let left_behind = expected
        .successors()
        .into_iter()
        .map(|(_, next)| next)
        .find(|next| next.shape == made.before.shape && held.any(|grid| grid == next));
    let actual = left_behind.as_ref().unwrap_or(&made.before).rows();
    let sight = Sight::WrongStart { expected: expected.rows(), actual };
    // Moves that are written out have no line of their own, so one more run would tell nothing.
    let ran = match watcher.search.is_inline() {
        true => Vec::new(),
        false => suspects::last_to_run(watcher, &run.record.input, made)?,
    };
    Ok(Some((sight, watcher.search.branch_starts(&ran))))
}

fn with_right_starts(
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

    if let Some(sight) = too_far(failing, answer) {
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
        // A cut that is too eager ends a search early too.
        (
            sight,
            [first(&search.depth_limits()), first(&search.cuts()), search.depth_limits()].concat(),
        )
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

/// The board that some branches start from, and the move of a sibling that does not.
fn wrong_start(run: &Watched, anchor: usize, limit: Moves) -> Option<(&Grid, &Move)> {
    let moves = &run.moves;
    let deepest = moves.iter().map(|made| made.calls.len()).max()?;
    let shallowest = moves.iter().map(|made| made.calls.len()).min()?;
    // Recursion may only list the sequences, and play each one in its deepest call.
    if deepest > shallowest { in_recursion(moves) } else { in_loops(run, anchor, limit.get()) }
}

fn in_recursion(moves: &[Move]) -> Option<(&Grid, &Move)> {
    // A turn of a sparse board can look like a legal move, so only a new shape is surely a move.
    let is_sure = |made: &Move| made.before.shape != made.after.shape;
    // A call makes either all four moves, or one move for its caller.
    let mut results: HashMap<&[usize], HashSet<Shape>> = HashMap::new();
    for made in moves.iter().filter(|made| is_sure(made)) {
        results.entry(&made.calls).or_default().insert(made.after.shape);
    }
    let moves_for_caller = usize::from(results.values().all(|results| results.len() == 1));

    let (mut starts, mut found) = (HashMap::new(), Vec::new());
    for made in moves {
        let family = &made.calls[..made.calls.len().saturating_sub(moves_for_caller)];
        let expected: &Grid = starts.entry(family).or_insert(&made.before);
        if is_sure(made) && expected.shape != made.before.shape {
            found.push((family.len(), expected, made));
        }
    }
    found.into_iter().min_by_key(|&(depth, ..)| depth).map(|(_, expected, made)| (expected, made))
}

fn in_loops(run: &Watched, anchor: usize, limit: usize) -> Option<(&Grid, &Move)> {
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
    Some((input, &moves[wrong]))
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
