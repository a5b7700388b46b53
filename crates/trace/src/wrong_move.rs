//! Finds a wrong move for each direction that has one, on the smallest board that it can.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    ops::RangeInclusive,
};

use judge2048_boards::{board_of, lone_lines, size};
use judge2048_engine::{Board, Direction, Orientation};
use judge2048_host::Error;

use crate::{
    direction::{meant_move, sole_direction},
    evidence::EvidenceKind,
    grid::Grid,
    moves::{Legality, Move},
    tracer::{TracedRun, Tracer},
};

/// The runs for shrinking the first example. The other directions borrow its board.
const SHRINKING_RUNS: usize = 8;
const RUNS_PER_STEP: usize = 2;
/// A program turns its results if it has fewer legal ones than this for each turned one.
const LEGAL_PER_TURNED_RESULT: usize = 2;
/// It turns its starts if it has fewer moves than this for each turned start.
const MOVES_PER_TURNED_START: usize = 5;

/// One wrong move.
#[derive(Clone)]
pub(crate) struct Example {
    pub(crate) direction: Direction,
    pub(crate) before: Board,
    pub(crate) actual: Grid,
    /// The input of the run that made it, and its ticks in that run.
    pub(crate) input: Board,
    pub(crate) ticks: RangeInclusive<usize>,
    /// The program made it straight from its input, so it cannot have started from another board.
    is_first_move: bool,
}

impl Example {
    pub(crate) fn expected(&self) -> Grid {
        Grid::from(&self.before.after(self.direction))
    }

    pub(crate) fn evidence_kind(&self) -> EvidenceKind {
        EvidenceKind::WrongMove {
            direction: self.direction,
            before: Grid::from(&self.before).rows(),
            expected: self.expected().rows(),
            actual: self.actual.rows(),
            is_first_move: self.is_first_move,
        }
    }

    fn is_larger_than(&self, board: &Board) -> bool {
        size(&self.before) > size(board)
    }

    /// Boards with only its first wrong line, which may show it more simply. The boldest come first.
    fn simpler_boards(&self) -> Vec<Board> {
        let lines = |grid: &Grid| grid.oriented(Orientation::to_left(self.direction)).rows();
        let before = lines(&Grid::from(&self.before));
        let expected = lines(&self.expected());
        let actual = lines(&self.actual);
        for line in 0..before.len() {
            if expected[line] != actual[line] && before[line].iter().any(|&cell| cell != 0) {
                return lone_lines(&self.before, self.direction, line);
            }
        }
        Vec::new()
    }
}

/// The smallest examples of one direction: of all, and of the first moves.
#[derive(Clone)]
struct Smallest {
    any: Example,
    first_move: Option<Example>,
}

impl Smallest {
    fn is_beaten_by(&self, input: &Board) -> bool {
        self.first_move.as_ref().is_none_or(|example| example.is_larger_than(input))
    }

    /// A small wrong move from deep in a search is a good input, and so is a part of a first move.
    fn next_inputs(&self) -> Vec<Board> {
        let of_first = self.first_move.as_ref().map(Example::simpler_boards).unwrap_or_default();
        let of_any = self.any.simpler_boards();
        let mut inputs = Vec::new();
        inputs.extend(of_first.first().cloned());
        inputs.extend(of_any.first().cloned());
        inputs.push(self.any.before.clone());
        inputs.extend(of_first);
        inputs.extend(of_any);

        let mut offered = HashSet::new();
        inputs.retain(|input| self.is_beaten_by(input) && offered.insert(input.clone()));
        inputs
    }
}

/// Boards on which even a very wrong move shows what it was meant to be.
pub(crate) fn plain_boards() -> [Board; 2] {
    let middle_rows = [[0, 1, 1], [1, 0, 2]];
    middle_rows.map(|middle| board_of(3, |row, column| if row == 1 { middle[column] } else { 0 }))
}

/// The smallest example comes first.
pub(crate) fn find(tracer: &Tracer<'_>, runs: &[TracedRun]) -> Result<Vec<Example>, Error> {
    if !runs.iter().any(holds_an_impossible_board) {
        return Ok(Vec::new());
    }
    let moves: Vec<&Move> = runs.iter().flat_map(|run| &run.moves).collect();
    let count = |legality| moves.iter().filter(|made| made.legality == legality).count();
    let legal = count(Legality::Legal);
    let turned = count(Legality::Turned);
    let is_mostly_legal = legal + turned > count(Legality::Illegal);
    let mut hunt = Hunt {
        tracer,
        turns_results: LEGAL_PER_TURNED_RESULT * turned > legal,
        turns_starts: runs.iter().all(often_turns_starts),
        turns_back: runs.iter().any(mostly_turns_back),
        sole_direction: sole_direction(&moves),
        smallest: BTreeMap::new(),
        tried: HashSet::new(),
    };
    for run in runs {
        hunt.study(run);
    }
    if !is_mostly_legal {
        hunt.try_all(plain_boards().into())?;
    }
    hunt.shrink()?;

    let mut examples: Vec<Example> =
        hunt.smallest.values().filter_map(|smallest| smallest.first_move.clone()).collect();
    // Some faults, such as flags left from the last move, never show in a first move. Those are
    // believed only where most moves are legal, so that the trace was surely read rightly.
    if examples.is_empty() && is_mostly_legal {
        examples.extend(hunt.smallest.into_values().map(|smallest| smallest.any));
    }
    examples.sort_by_key(|example| size(&example.before));
    Ok(examples)
}

fn turned_starts(run: &TracedRun) -> usize {
    run.moves.iter().filter(|made| made.starts_turned()).count()
}

fn often_turns_starts(run: &TracedRun) -> bool {
    MOVES_PER_TURNED_START * turned_starts(run) > run.moves.len()
}

/// It takes more than two in three: the turns for the next move may undo the last ones by chance.
fn mostly_turns_back(run: &TracedRun) -> bool {
    let turned_back = run.moves.iter().filter_map(Move::turn_back).count();
    3 * turned_back > 2 * turned_starts(run)
}

/// Whether the program moves on from a board that no legal move makes of any board that it held.
/// That cannot come from a mix-up about which board a move started from.
fn holds_an_impossible_board(run: &TracedRun) -> bool {
    let mut starts = HashSet::new();
    let mut possible = HashSet::from([run.trace.input.shape]);
    let mut impossible = HashSet::new();
    for made in &run.moves {
        if starts.insert(made.before.shape) {
            possible.extend(made.before.successor_shapes());
        }
        if made.is_illegal() && !possible.contains(&made.after.shape) {
            impossible.insert(made.after.shape);
        }
    }
    !impossible.is_disjoint(&starts)
}

struct Hunt<'a> {
    tracer: &'a Tracer<'a>,
    /// The program keeps the result of a move in another orientation than its start.
    turns_results: bool,
    /// It turns a board before it moves it. On a sparse board a move can look like a turn.
    turns_starts: bool,
    /// It turns the result back afterwards.
    turns_back: bool,
    sole_direction: Option<Direction>,
    smallest: BTreeMap<Direction, Smallest>,
    tried: HashSet<Board>,
}

impl Hunt<'_> {
    fn shrink(&mut self) -> Result<(), Error> {
        let start = self.smallest.values().min_by_key(|smallest| size(&smallest.any.before));
        let Some(mut shrunk) = start.cloned() else { return Ok(()) };
        let most_tried = self.tried.len() + SHRINKING_RUNS;
        while self.tried.len() < most_tried {
            let mut inputs = shrunk.next_inputs();
            inputs.retain(|input| !self.tried.contains(input));
            inputs.truncate(RUNS_PER_STEP);
            if inputs.is_empty() {
                break;
            }
            self.try_all(inputs)?;
            shrunk = self.smallest[&shrunk.any.direction].clone();
        }
        self.try_other_directions(&shrunk.first_move.unwrap_or(shrunk.any))
    }

    /// Tries an example facing each way. A direction that is still larger then gets one more run.
    fn try_other_directions(&mut self, example: &Example) -> Result<(), Error> {
        let mut turned = Vec::new();
        for direction in Direction::ALL {
            let fits = |orientation: &Orientation| orientation.of(example.direction) == direction;
            let orientation = Orientation::ALL.into_iter().find(fits);
            turned.extend(orientation.map(|orientation| example.before.oriented(orientation)));
        }
        self.try_all(turned)?;

        let mut last_tries = Vec::new();
        for smallest in self.smallest.values() {
            if smallest.is_beaten_by(&example.before) {
                let mut inputs = smallest.next_inputs().into_iter();
                last_tries.extend(inputs.find(|input| !self.tried.contains(input)));
            }
        }
        self.try_all(last_tries)
    }

    fn try_all(&mut self, mut inputs: Vec<Board>) -> Result<(), Error> {
        inputs.retain(|input| self.tried.insert(input.clone()) && input.fits_problem());
        for run in self.tracer.trace(&inputs)? {
            self.study(&run);
        }
        Ok(())
    }

    fn study(&mut self, run: &TracedRun) {
        self.tried.insert(run.trace.board.clone());
        let mut results: HashMap<&Grid, HashSet<&Grid>> = HashMap::new();
        for made in &run.moves {
            results.entry(&made.before).or_default().insert(&made.after);
        }

        let mut known = HashSet::new();
        for made in run.moves.iter().filter(|made| made.is_illegal()) {
            let is_first_move = self.is_first_move(run, made);
            if known.insert((&made.before, &made.after, &made.unturned, is_first_move))
                && let Some(example) = self.example(run, made, &results[&made.before])
            {
                self.offer(example);
            }
        }
    }

    fn is_first_move(&self, run: &TracedRun, made: &Move) -> bool {
        let input = &run.trace.input;
        let is_input = made.before == *input || (self.turns_starts && made.unturned == *input);
        // The input may come again further down, with other state around it.
        is_input && made.calls.len() <= run.moves[0].calls.len()
    }

    /// `None` if it is not clear which move was meant.
    fn example(&self, run: &TracedRun, made: &Move, siblings: &HashSet<&Grid>) -> Option<Example> {
        let (direction, actual) =
            meant_move(made, siblings, self.turns_results, self.sole_direction)?;
        let mut example = Example {
            direction,
            before: made.before.board()?,
            actual,
            input: run.trace.board.clone(),
            ticks: made.ticks.clone(),
            is_first_move: self.is_first_move(run, made),
        };
        // To turn a board, move it and turn it back is a move in another direction.
        if self.turns_starts
            && self.turns_back
            && let Some(orientation) = made.turn_back()
        {
            example.direction = orientation.of(direction);
            example.before = example.before.oriented(orientation);
            example.actual = example.actual.oriented(orientation);
        }
        Some(example)
    }

    fn offer(&mut self, example: Example) {
        let first_offer = || Smallest { any: example.clone(), first_move: None };
        let smallest = self.smallest.entry(example.direction).or_insert_with(first_offer);
        if example.is_first_move && smallest.is_beaten_by(&example.before) {
            smallest.first_move = Some(example.clone());
        }
        if smallest.any.is_larger_than(&example.before) {
            smallest.any = example;
        }
    }
}
