//! Finds a wrong move for each direction that has one, on the smallest board that it can.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    ops::RangeInclusive,
};

use judge2048_engine::Direction;

use crate::{
    Error,
    direction::{attribute, sole_direction},
    grid::{Grid, Shape, Turn},
    moves::{Legality, Move},
    watch::{Watched, Watcher},
};

/// The runs for shrinking the first example. The other directions borrow its board.
const SHRINKING_RUNS: usize = 8;

#[derive(Clone)]
pub(crate) struct Example {
    pub(crate) direction: Direction,
    pub(crate) before: Grid,
    pub(crate) expected: Grid,
    pub(crate) actual: Grid,
    /// The input of the run that made it, and its ticks in that run.
    pub(crate) input: Grid,
    pub(crate) window: RangeInclusive<usize>,
    /// The program made it straight from its input, so it cannot have started from another board.
    pub(crate) is_confirmed: bool,
}

/// Boards on which even a very wrong move shows what it was meant to be.
pub(crate) fn plain_boards() -> Vec<Grid> {
    [[0, 2, 2], [2, 0, 4]].map(|row| Grid::new(3, [[0; 3], row, [0; 3]].concat())).into()
}

/// The smallest example comes first.
pub(crate) fn find(watcher: &Watcher<'_>, runs: &[Watched]) -> Result<Vec<Example>, Error> {
    if !runs.iter().any(holds_an_impossible_board) {
        return Ok(Vec::new());
    }
    let count =
        |kind| runs.iter().flat_map(|run| &run.moves).filter(|it| it.legality == kind).count();
    let (legal, turned) = (count(Legality::Legal), count(Legality::Turned));
    let is_mostly_lawful = legal + turned > count(Legality::Illegal);
    let mut hunt = Hunt {
        watcher,
        turns_results: 2 * turned > legal,
        turns_starts: runs.iter().all(|run| 5 * turned_starts(run).count() > run.moves.len()),
        turns_back: runs.iter().any(mostly_turns_back),
        sole_direction: sole_direction(runs.iter().flat_map(|run| &run.moves)),
        confirmed: BTreeMap::new(),
        any: BTreeMap::new(),
        tried: HashSet::new(),
    };
    runs.iter().for_each(|run| hunt.study(run));
    if !is_mostly_lawful {
        hunt.try_all(plain_boards())?;
    }
    hunt.shrink()?;

    // Some faults, such as flags left from the last move, never show in a first move. Those are
    // believed only where the record is seen to be read rightly.
    let found =
        if hunt.confirmed.is_empty() && is_mostly_lawful { hunt.any } else { hunt.confirmed };
    let mut examples: Vec<Example> = found.into_values().collect();
    examples.sort_by_key(|example| example.before.size());
    Ok(examples)
}

fn turned_starts(run: &Watched) -> impl Iterator<Item = &Move> {
    run.moves.iter().filter(|made| made.before != made.unturned)
}

/// The turns before the next move may undo those before the last one by chance.
fn mostly_turns_back(run: &Watched) -> bool {
    let back = turned_starts(run).filter(|made| made.turns_back().next().is_some());
    3 * back.count() > 2 * turned_starts(run).count()
}

/// Whether the program moves on from a board that no legal move makes of any board that it held.
/// That cannot come from a mix-up about which board a move started from.
fn holds_an_impossible_board(run: &Watched) -> bool {
    let mut sources: HashMap<Shape, &Grid> = HashMap::new();
    let mut possible = HashSet::from([run.record.input.shape]);
    let mut impossible = HashSet::new();
    for made in &run.moves {
        if sources.insert(made.before.shape, &made.before).is_none() {
            possible.extend(made.before.successors().iter().map(|(_, next)| next.shape));
        }
        if made.legality == Legality::Illegal && !possible.contains(&made.after.shape) {
            impossible.insert(made.after.shape);
        }
    }
    impossible.iter().any(|shape| sources.contains_key(shape))
}

struct Hunt<'a> {
    watcher: &'a Watcher<'a>,
    /// The program keeps the result of a move in another orientation than its start.
    turns_results: bool,
    /// It turns a board before it moves it. On a sparse board a move can look like a turn.
    turns_starts: bool,
    /// It turns the result back afterwards.
    turns_back: bool,
    sole_direction: Option<Direction>,
    /// The smallest example of each direction: of the confirmed ones, and of all.
    confirmed: BTreeMap<Direction, Example>,
    any: BTreeMap<Direction, Example>,
    tried: HashSet<Grid>,
}

impl Hunt<'_> {
    fn shrink(&mut self) -> Result<(), Error> {
        let smallest = self.any.values().min_by_key(|example| example.before.size());
        let Some(first) = smallest.map(|example| example.direction) else { return Ok(()) };
        let runs_before = self.tried.len();
        while self.tried.len() - runs_before < SHRINKING_RUNS {
            let steps = self.next_inputs(first);
            if steps.is_empty() {
                break;
            }
            self.try_all(steps.into_iter().take(2).collect())?;
        }

        let board = self.confirmed.get(&first).unwrap_or(&self.any[&first]).before.clone();
        let turn_for = |direction| Turn::all().find(|turn| turn.of(first) == direction);
        self.try_all(
            Direction::ALL.into_iter().filter_map(turn_for).map(|it| board.turned(it)).collect(),
        )?;
        let is_settled = |it: &Direction| {
            self.confirmed.get(it).is_some_and(|it| it.before.size() <= board.size())
        };
        let unsettled = self.any.keys().filter(|direction| !is_settled(direction));
        self.try_all(unsettled.filter_map(|&it| self.next_inputs(it).into_iter().next()).collect())
    }

    /// A small wrong move from deep in a search is a good input, and so is a part of a confirmed one.
    fn next_inputs(&self, direction: Direction) -> Vec<Grid> {
        let (any, confirmed) = (&self.any[&direction], self.confirmed.get(&direction));
        let (of_any, of_confirmed) = (smaller(any), confirmed.map(smaller).unwrap_or_default());
        let boldest = of_confirmed.iter().take(1).chain(of_any.iter().take(1)).chain([&any.before]);
        let mut inputs: Vec<Grid> = boldest.chain(&of_confirmed).chain(&of_any).cloned().collect();
        let is_progress = |input: &Grid| confirmed.is_none_or(|it| input.size() < it.before.size());
        let mut offered = HashSet::new();
        inputs
            .retain(|it| is_progress(it) && !self.tried.contains(it) && offered.insert(it.clone()));
        inputs
    }

    fn try_all(&mut self, mut inputs: Vec<Grid>) -> Result<(), Error> {
        let is_fair = |input: &Grid| input.board().is_some_and(|board| board.fits_problem());
        inputs.retain(|input| self.tried.insert(input.clone()) && is_fair(input));
        self.watcher.watch_all(&inputs)?.iter().for_each(|run| self.study(run));
        Ok(())
    }

    fn study(&mut self, run: &Watched) {
        let input = &run.record.input;
        self.tried.insert(input.clone());
        let mut results: HashMap<&Grid, HashSet<&Grid>> = HashMap::new();
        for made in &run.moves {
            results.entry(&made.before).or_default().insert(&made.after);
        }

        let mut known = HashSet::new();
        for made in run.moves.iter().filter(|made| made.legality == Legality::Illegal) {
            // The input may come again further down, with other state around it.
            let is_input = made.before == *input || (self.turns_starts && made.unturned == *input);
            let is_confirmed = is_input && made.calls.len() <= run.moves[0].calls.len();
            if known.insert((&made.before, &made.after, &made.unturned, is_confirmed))
                && let Some((direction, expected, actual)) =
                    attribute(made, &results[&made.before], self.turns_results, self.sole_direction)
            {
                let (before, input, window) =
                    (made.before.clone(), input.clone(), made.ticks.clone());
                let example =
                    Example { direction, before, expected, actual, input, window, is_confirmed };
                let turned_back =
                    turned_back(made, &example).filter(|_| self.turns_starts && self.turns_back);
                self.offer(turned_back.unwrap_or(example));
            }
        }
    }

    fn offer(&mut self, example: Example) {
        let confirmed = example.is_confirmed.then_some(&mut self.confirmed);
        for best in confirmed.into_iter().chain([&mut self.any]) {
            if best
                .get(&example.direction)
                .is_none_or(|it| example.before.size() < it.before.size())
            {
                best.insert(example.direction, example.clone());
            }
        }
    }
}

/// To turn a board, move it and turn it back is a move in another direction.
fn turned_back(made: &Move, example: &Example) -> Option<Example> {
    let turn = made.turns_back().next().filter(|_| made.before != made.unturned)?;
    let [before, expected, actual] =
        [&example.before, &example.expected, &example.actual].map(|it| it.turned(turn));
    Some(Example {
        direction: turn.of(example.direction),
        before,
        expected,
        actual,
        ..example.clone()
    })
}

/// Inputs that may show the same wrong move more simply, the boldest first.
fn smaller(example: &Example) -> Vec<Grid> {
    // The board is turned so that the move goes left, cut down to one row, and turned back.
    let (turn, back) = Turn::to_left(example.direction);
    let [before, expected, actual] =
        [&example.before, &example.expected, &example.actual].map(|it| it.turned(turn).rows());
    let is_wrong =
        |&row: &usize| expected[row] != actual[row] && before[row].iter().any(|&cell| cell != 0);
    let Some(row) = (0..before.len()).find(is_wrong) else { return Vec::new() };

    let line = &before[row];
    let lowest = line.iter().copied().filter(|&cell| cell > 0).min().unwrap_or(2).max(2);
    let mut lines = vec![line.iter().map(|cell| cell / (lowest / 2)).collect(), line.clone()];
    let tiles: Vec<usize> = (0..line.len()).filter(|&at| line[at] != 0).collect();
    for &at in tiles.iter().rev() {
        lines.push([&line[..at], &[0], &line[at + 1..]].concat());
    }
    for at in (0..line.len()).rev().filter(|&at| line[at] == 0) {
        lines.push([&line[..at], &line[at + 1..]].concat());
    }

    let board = |line: Vec<i64>| {
        let (side, mut cells) = (line.len(), vec![0; line.len().pow(2)]);
        cells[row.min(side - 1) * side..][..side].copy_from_slice(&line);
        Grid::new(side, cells).turned(back)
    };
    lines.into_iter().filter(|line| line.iter().any(|&cell| cell != 0)).map(board).collect()
}
