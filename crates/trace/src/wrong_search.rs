//! What can be wrong when each move is right: where branches start, how far they go, and the result.

use std::collections::{HashMap, HashSet, VecDeque};

use judge2048_engine::{Board, Direction, Moves};
use judge2048_host::Error;

use crate::{
    evidence::{Evidence, EvidenceKind, Suspects},
    grid::{Grid, Shape},
    landmarks::{SearchCode, first},
    moves::Move,
    probe::TraceEvent,
    suspects::last_to_run,
    tracer::{TracedRun, Tracer},
};

/// The most moves that can be made from one board.
const SIBLINGS: usize = Direction::ALL.len();

/// A board that the program fails on.
pub(crate) struct FailingInput<'a> {
    pub(crate) board: &'a Board,
    pub(crate) limit: Moves,
    /// A shortest way to the answer.
    pub(crate) solution: &'a [Direction],
    /// What the program itself printed last.
    pub(crate) last_word: Option<&'a str>,
}

/// The evidence of the fault to mend first.
pub(crate) fn find(
    tracer: &Tracer<'_>,
    failure: &FailingInput<'_>,
    failing: &TracedRun,
    calibration: &[TracedRun],
) -> Result<Option<Evidence>, Error> {
    let wrong_start_in = |run| wrong_start(run, tracer.roles.anchor, failure.limit);
    // On a small board a right start can pass for a wrong one, so the calibration boards decide.
    let found = match calibration.iter().find_map(wrong_start_in) {
        Some(start) => Some(explain_start(tracer, wrong_start_in(failing).unwrap_or(start))?),
        None => with_right_starts(&tracer.search, failure, failing, calibration),
    };
    Ok(found.map(|(kind, suspects)| Evidence::at_statements(kind, suspects, tracer.outline)))
}

/// A move that does not start from `expected`, as its siblings do.
struct WrongStart<'a> {
    run: &'a TracedRun,
    expected: &'a Grid,
    made: &'a Move,
}

fn explain_start(
    tracer: &Tracer<'_>,
    WrongStart { run, expected, made }: WrongStart<'_>,
) -> Result<(EvidenceKind, Suspects), Error> {
    // A board that was turned for its move is hard to recognise, so show it as a sibling left it.
    let mut actual = made.before.rows();
    if let Some((_, left_behind)) =
        expected.successors().into_iter().find(|(_, next)| next.shape == made.before.shape)
        && run.trace.shown().any(|(_, grid)| *grid == left_behind)
    {
        actual = left_behind.rows();
    }
    // Moves that are written out have no line of their own, so one more run would tell nothing.
    let mut ran = Vec::new();
    if !tracer.search.is_inline() {
        ran = last_to_run(tracer, &run.trace.board, made)?;
    }
    let kind = EvidenceKind::WrongStart { expected: expected.rows(), actual };
    Ok((kind, tracer.search.branch_starts(&ran)))
}

fn with_right_starts(
    search: &SearchCode<'_>,
    failure: &FailingInput<'_>,
    failing: &TracedRun,
    calibration: &[TracedRun],
) -> Option<(EvidenceKind, Suspects)> {
    let answer = failure.board.after_all(failure.solution).largest_tile().cast_signed();
    if let Some(kind) = too_far(failing, answer) {
        return Some((kind, search.depth_limits()));
    }

    let printed: Option<i64> = failure.last_word.and_then(|word| word.parse().ok());
    let boards = failing.moves.iter().flat_map(|made| [&made.before, &made.after]);
    let largest_tiles: HashSet<i64> = boards.map(Grid::largest).collect();
    if printed == Some(answer) || largest_tiles.iter().any(|&tile| tile > answer) {
        // It has left the rules in some way that was not seen.
        return None;
    }
    if let Some(kind) = wrong_result(failing, failure.limit, answer) {
        let prints_a_largest_tile = printed.is_some_and(|tile| largest_tiles.contains(&tile));
        return Some((kind, search.scoring(prints_a_largest_tile)));
    }

    let kind = never_tried(failing, failure.solution)?;
    let suspects = if calibration.iter().all(lacks_a_first_move) {
        search.choices()
    } else if calibration.iter().all(|run| stops_early(run, failure.limit)) {
        // A cut that is too eager ends a search early too.
        let limits = search.depth_limits();
        [first(&limits), first(&search.cuts()), &limits].concat()
    } else {
        search.cuts()
    };
    Some((kind, suspects))
}

/// Each of the four moves changes a calibration board, and each in its own way.
fn lacks_a_first_move(run: &TracedRun) -> bool {
    let input = run.trace.input.shape;
    let first_moves = run.moves.iter().filter(|made| made.before.shape == input);
    let mut results: HashSet<Shape> = first_moves.map(|made| made.after.shape).collect();
    results.remove(&input);
    results.len() < SIBLINGS
}

fn wrong_start(run: &TracedRun, anchor: usize, limit: Moves) -> Option<WrongStart<'_>> {
    // No wrong move was found, so if one looks illegal, the starts in this trace were misread.
    if run.moves.iter().any(Move::is_illegal) {
        return None;
    }
    let first_depth = run.moves.first()?.calls.len();
    // Recursion may only list the sequences, and play each one in its deepest call.
    if run.moves.iter().all(|made| made.calls.len() == first_depth) {
        wrong_start_in_loops(run, anchor, limit.get())
    } else {
        wrong_start_in_recursion(run)
    }
}

/// The one nearest to the input.
fn wrong_start_in_recursion(run: &TracedRun) -> Option<WrongStart<'_>> {
    // A turn of a sparse board can look like a legal move, so only a new shape is surely a move.
    let is_sure = |made: &Move| made.before.shape != made.after.shape;
    // A call makes either all four moves, or one move for its caller.
    let mut results: HashMap<&[usize], HashSet<Shape>> = HashMap::new();
    for made in run.moves.iter().filter(|made| is_sure(made)) {
        results.entry(&made.calls).or_default().insert(made.after.shape);
    }
    let moves_for_caller = results.values().all(|results| results.len() == 1);

    let mut starts = HashMap::new();
    let mut found = Vec::new();
    for made in &run.moves {
        // Siblings have these calls in common.
        let depth = made.calls.len().saturating_sub(usize::from(moves_for_caller));
        let expected: &Grid = starts.entry(&made.calls[..depth]).or_insert(&made.before);
        if is_sure(made) && expected.shape != made.before.shape {
            found.push((depth, WrongStart { run, expected, made }));
        }
    }
    found.into_iter().min_by_key(|&(depth, _)| depth).map(|(_, start)| start)
}

fn wrong_start_in_loops(run: &TracedRun, anchor: usize, limit: usize) -> Option<WrongStart<'_>> {
    let TracedRun { trace, moves } = run;
    let starts_anew =
        |index: usize| moves.get(index).is_none_or(|made| made.before.shape == trace.input.shape);
    // Each sequence of a loop starts from the input, even if it has some moves too few or too many.
    if (SIBLINGS..=2 * limit).any(starts_anew) {
        return None;
    }
    // A queue makes up to four moves of the input before the anchor shows the next board.
    let is_at_anchor =
        |event: &TraceEvent| matches!(event, TraceEvent::Show(site, _) if *site == anchor);
    let first_end = moves.first()?.span.end;
    let next_board = first_end + trace.events[first_end - 1..].iter().position(is_at_anchor)?;
    let siblings = moves.iter().take_while(|made| made.span.end < next_board).count();

    let wrong = if (2..=SIBLINGS).contains(&siblings) {
        (1..siblings).find(|&index| !starts_anew(index))?
    } else if (1..SIBLINGS).any(starts_anew) {
        return None;
    } else {
        // It plays one sequence after another, and this is where the second starts.
        limit
    };
    Some(WrongStart { run, expected: &trace.input, made: &moves[wrong] })
}

/// The boards that legal moves reach from the input through the moves that `allows`, each with its
/// shortest sequence. Nearer boards come first.
fn reach(
    input: &Grid,
    limit: usize,
    allows: impl Fn(&Grid, &Grid) -> bool,
) -> Vec<(Grid, Vec<Direction>)> {
    let mut found = Vec::new();
    let mut known = HashSet::from([input.shape]);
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
fn too_far(run: &TracedRun, answer: i64) -> Option<EvidenceKind> {
    let made: HashSet<(Shape, Shape)> =
        run.moves.iter().map(|made| (made.before.shape, made.after.shape)).collect();
    let is_made = |before: &Grid, after: &Grid| made.contains(&(before.shape, after.shape));
    let reached = reach(&run.trace.input, usize::MAX, is_made);
    let (board, sequence) = reached.into_iter().find(|(grid, _)| grid.largest() > answer)?;
    Some(EvidenceKind::TooFar { sequence, board: board.rows() })
}

fn held_shapes(run: &TracedRun) -> HashSet<Shape> {
    run.trace.shown().map(|(_, grid)| grid.shape).collect()
}

/// The boards within the limit that the program holds, as it does each board on the way there.
fn held_boards(run: &TracedRun, limit: Moves) -> Vec<(Grid, Vec<Direction>)> {
    let held = held_shapes(run);
    reach(&run.trace.input, limit.get(), |_, next| held.contains(&next.shape))
}

fn stops_early(run: &TracedRun, limit: Moves) -> bool {
    held_boards(run, limit).iter().all(|(_, sequence)| sequence.len() < limit.get())
}

fn wrong_result(run: &TracedRun, limit: Moves, answer: i64) -> Option<EvidenceKind> {
    let held = held_boards(run, limit);
    let (board, _) = held.iter().find(|(grid, _)| grid.largest() == answer)?;
    Some(EvidenceKind::WrongResult { board: board.rows() })
}

/// The first board on the way to the answer that is not in a whole trace.
fn never_tried(run: &TracedRun, solution: &[Direction]) -> Option<EvidenceKind> {
    let held = held_shapes(run);
    if !run.trace.is_whole || !held.contains(&run.trace.input.shape) {
        return None;
    }
    for length in 1..=solution.len() {
        let sequence = solution[..length].to_vec();
        let board = Grid::from(&run.trace.board.after_all(&sequence));
        if !held.contains(&board.shape) {
            return Some(EvidenceKind::NeverTried { sequence, board: board.rows() });
        }
    }
    None
}
