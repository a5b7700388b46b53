//! Finds a board for each of a program's moves that is wrong, as small as it can.

use std::collections::{HashMap, HashSet, hash_map::Entry};

use judge2048_boards::{lone_lines, size, smaller};
use judge2048_engine::{Board, Direction, Orientation};
use judge2048_host::Error;
use judge2048_probe::{Grid, Plan};

use crate::{
    bench::{Bench, OwnMove, Trial, result_of_trial},
    evidence::EvidenceKind,
    inspection::Watched,
    moves::Move,
    samples::{SIDE, busy, lone, stairs},
};

/// The runs for shrinking the first example. The others start from its board.
const SHRINKING_RUNS: usize = 24;
const RUNS_FOR_OTHERS: usize = 8;
/// Runs are made in pairs, so that two cores can share them.
const RUNS_PER_STEP: usize = 2;
/// Of the moves that looked wrong in a plain run, this many are tried for each core.
const LEADS: usize = 2;

/// A proven wrong move. Its boards lie as the input does.
#[derive(Clone)]
pub(crate) struct Example {
    pub(crate) direction: Option<Direction>,
    /// Whether the direction may be told.
    names_direction: bool,
    pub(crate) before: Board,
    pub(crate) actual: Grid,
    /// The run that makes it, as its last move.
    pub(crate) plan: Plan,
    /// How the program holds the boards there.
    pub(crate) frame: Orientation,
    /// `None` if the move is right on this board, unless other moves came before it.
    pub(crate) own: Option<usize>,
}

impl Example {
    pub(crate) fn expected(&self) -> Option<Grid> {
        Some(Grid::from(&self.before.after(self.direction?)))
    }

    pub(crate) fn evidence_kind(&self) -> EvidenceKind {
        let before = Grid::from(&self.before).rows();
        let actual = self.actual.rows();
        let is_first_move = self.own.is_some();
        match self.direction.zip(self.expected()).filter(|_| self.names_direction) {
            Some((direction, expected)) => EvidenceKind::WrongMove {
                direction,
                before,
                expected: expected.rows(),
                actual,
                is_first_move,
            },
            None => EvidenceKind::NoLegalMove { before, actual, is_first_move },
        }
    }

    /// The boldest come first.
    fn simpler_boards(&self) -> Vec<Board> {
        let mut boards = Vec::new();
        if let Some((direction, expected)) = self.direction.zip(self.expected()) {
            let lines = |grid: &Grid| grid.oriented(Orientation::to_left(direction)).rows();
            let (expected, actual) = (lines(&expected), lines(&self.actual));
            for line in (0..expected.len()).filter(|&line| expected[line] != actual[line]).take(1) {
                boards.extend(lone_lines(&self.before, direction, line));
            }
        }
        boards.extend(smaller(&self.before));
        boards.retain(|board| size(board) < size(&self.before) && board.side() > 1);
        boards
    }
}

/// Without a direction, only a result that no direction gives is wrong.
fn is_wrong(direction: Option<Direction>, before: &Board, actual: &Grid) -> bool {
    match direction {
        Some(direction) => Grid::from(&before.after(direction)) != *actual,
        None => !Grid::from(before).successor_shapes().contains(&actual.shape),
    }
}

/// The smallest example comes first. Each move is also tried on the boards in `also`.
pub(crate) fn find(
    bench: &Bench<'_>,
    runs: &[Watched],
    also: &[Board],
) -> Result<Vec<Example>, Error> {
    if !is_the_board(bench, runs)? {
        return Ok(Vec::new());
    }
    let mut hunt = Hunt { bench, runs, results: HashMap::new() };
    let mut examples: Vec<Example> = Vec::new();
    let mut order = hunt.try_leads(also)?;
    // A move that looks right may fail on the board that another one fails on.
    order.sort_by_key(|(own, leads)| hunt.smallest(*own, leads).is_none());
    for (own, mut boards) in order {
        if let Some(first) = examples.first() {
            boards.push(facing(first, bench.own_moves[own].direction));
            hunt.try_all(boards.iter().map(|board| (own, board)))?;
        }
        let Some(example) = hunt.smallest(own, &boards) else { continue };
        let runs = if examples.is_empty() { SHRINKING_RUNS } else { RUNS_FOR_OTHERS };
        let example = hunt.shrink(own, example, runs)?;
        if hunt.is_confirmed(own, &example)? {
            examples.push(example);
        }
    }
    if examples.is_empty() {
        examples = hunt.after_other_moves()?;
    }
    examples.sort_by_key(|example| {
        (example.direction.is_none(), size(&example.before), example.direction)
    });
    Ok(examples)
}

/// The own moves that do to a planted board what they did in a plain run, and whether some move goes
/// wrong only after others.
pub(crate) fn repeatable(bench: &Bench<'_>, runs: &[Watched]) -> Result<(Vec<usize>, bool), Error> {
    if !is_the_board(bench, runs)? {
        return Ok((Vec::new(), false));
    }
    let mut hunt = Hunt { bench, runs, results: HashMap::new() };
    let mut own_moves = Vec::from_iter(hunt.try_leads(&[])?.into_iter().map(|(own, _)| own));
    own_moves.retain(|&own| hunt.replays_a_plain_move(bench.own_moves[own].core()));
    Ok((own_moves, !hunt.after_other_moves()?.is_empty()))
}

/// A variable that no move ever changes may not be the board at all. Then the search gets somewhere.
fn is_the_board(bench: &Bench<'_>, runs: &[Watched]) -> Result<bool, Error> {
    if runs[0].moves.iter().any(|made| made.after != made.before) {
        return Ok(true);
    }
    let output = bench.tracer.run_one(Plan::new(stairs(), bench.tracer.modes(|_| false)))?.output;
    Ok(output.trim().parse().is_ok_and(|tile: u64| tile <= stairs().largest_tile()))
}

/// An example's board, turned for a move in another direction.
fn facing(example: &Example, direction: Option<Direction>) -> Board {
    let fits =
        |orientation: &Orientation| example.direction.map(|own| orientation.of(own)) == direction;
    example.before.oriented(Orientation::ALL.into_iter().find(fits).unwrap_or(Orientation::ALL[0]))
}

struct Hunt<'a> {
    bench: &'a Bench<'a>,
    runs: &'a [Watched],
    /// What each own move has made of each board.
    results: HashMap<(usize, Board), Option<Grid>>,
}

impl<'a> Hunt<'a> {
    /// The moves of plain runs that look wrong, the smallest first.
    fn illegal_moves(&self, core: usize) -> Vec<(&'a Watched, &'a Move)> {
        let mut illegal = Vec::new();
        let mut known = HashSet::new();
        for run in self.runs {
            for made in run.moves.iter().filter(|made| made.core == core) {
                if known.insert((&made.before, &made.after)) && made.is_illegal() {
                    illegal.push((run, made));
                }
            }
        }
        // A direction cannot be told on a smaller board, and a move with no marks cannot be repeated.
        illegal.sort_by_key(|(_, made)| {
            (made.before.side < 3, made.marks == 0, made.before.tile_count())
        });
        illegal
    }

    /// The first move that this core made in a plain run, and some that look wrong.
    fn witnesses(&self, core: usize) -> Vec<&'a Move> {
        let first = self.runs[0].moves.iter().find(|made| made.core == core);
        let illegal = self.illegal_moves(core).into_iter().map(|(_, made)| made).take(LEADS);
        first.into_iter().chain(illegal).collect()
    }

    fn leads(&self, own: usize, also: &[Board]) -> Vec<Board> {
        let own = &self.bench.own_moves[own];
        let mut boards = [also, &[busy(SIDE)]].concat();
        if own.direction.is_none() || own.is_misnamed {
            boards.push(lone(3));
        }
        for made in self.witnesses(own.core()) {
            boards.extend(made.before.oriented(own.frame.inverse()).board());
        }
        boards
    }

    /// Gives each whole move, with the boards that it was tried on.
    fn try_leads(&mut self, also: &[Board]) -> Result<Vec<(usize, Vec<Board>)>, Error> {
        let own_moves = &self.bench.own_moves;
        let whole = (0..own_moves.len()).filter(|&own| own_moves[own].is_whole);
        let leads = Vec::from_iter(whole.map(|own| (own, self.leads(own, also))));
        self.try_all(
            leads.iter().flat_map(|(own, boards)| boards.iter().map(|board| (*own, board))),
        )?;
        Ok(leads)
    }

    fn try_all<'b>(
        &mut self,
        pairs: impl Iterator<Item = (usize, &'b Board)>,
    ) -> Result<(), Error> {
        let mut trials = Vec::new();
        for (own, board) in pairs {
            if let Entry::Vacant(untried) = self.results.entry((own, board.clone())) {
                untried.insert(None);
                trials.push(Trial::new(own, board.clone()));
            }
        }
        for (trial, result) in trials.iter().zip(self.bench.try_all(&trials)?) {
            self.results.insert((trial.own, trial.before.clone()), result);
        }
        Ok(())
    }

    /// Of these boards, which have been tried.
    fn smallest(&self, own: usize, boards: &[Board]) -> Option<Example> {
        let OwnMove { direction, frame, is_misnamed, .. } = self.bench.own_moves[own];
        let example = |before: &Board| {
            let actual = self.results.get(&(own, before.clone()))?.clone()?;
            let is_some_move =
                Grid::from(before).successors().iter().any(|(_, right)| *right == actual);
            if !is_wrong(direction, before, &actual) || (is_misnamed && is_some_move) {
                return None;
            }
            let plan = self.bench.plan(&Trial::new(own, before.clone()));
            let before = before.clone();
            Some(Example {
                direction,
                names_direction: !is_misnamed,
                before,
                actual,
                plan,
                frame,
                own: Some(own),
            })
        };
        boards.iter().filter_map(example).min_by_key(|example| size(&example.before))
    }

    fn shrink(&mut self, own: usize, mut example: Example, runs: usize) -> Result<Example, Error> {
        for _ in 0..runs / RUNS_PER_STEP {
            let mut boards = example.simpler_boards();
            boards.retain(|board| !self.results.contains_key(&(own, board.clone())));
            boards.truncate(RUNS_PER_STEP);
            self.try_all(boards.iter().map(|board| (own, board)))?;
            example = self.smallest(own, &boards).unwrap_or(example);
        }
        Ok(example)
    }

    /// The result must not depend on the moves before it, and planting must be as good as playing.
    fn is_confirmed(&self, own: usize, example: &Example) -> Result<bool, Error> {
        let again = Trial { is_later_use: true, ..Trial::new(own, example.before.clone()) };
        let is_steady =
            self.bench.try_all(&[again])?[0].as_ref().is_none_or(|again| *again == example.actual);
        Ok(is_steady && self.replays_a_plain_move(self.bench.own_moves[own].core()))
    }

    fn replays_a_plain_move(&self, core: usize) -> bool {
        let mut own_moves = self.bench.own_moves.iter().enumerate();
        own_moves.any(|(index, own)| {
            let replays = |made: &&Move| {
                let [before, after] =
                    [&made.before, &made.after].map(|grid| grid.oriented(own.frame.inverse()));
                before.board().and_then(|before| self.results.get(&(index, before)))
                    == Some(&Some(after))
            };
            own.core() == core && self.witnesses(core).iter().any(replays)
        })
    }

    /// Moves that were wrong in a plain run, though no move of their core does that to the board alone.
    fn after_other_moves(&mut self) -> Result<Vec<Example>, Error> {
        let bench = self.bench;
        let mut examples = Vec::new();
        let mut cores = HashSet::new();
        for own in bench.own_moves.iter().filter(|own| own.is_whole && cores.insert(own.core())) {
            for (run, made) in self.illegal_moves(own.core()).into_iter().take(LEADS) {
                if let Some(example) = self.only_after_others(run, made)? {
                    examples.push(example);
                    break;
                }
            }
        }
        Ok(examples)
    }

    fn only_after_others(&self, run: &Watched, made: &Move) -> Result<Option<Example>, Error> {
        let Bench { tracer, guess, ref own_moves, storage: frame, .. } = *self.bench;
        let Some(before) = made.before.oriented(frame.inverse()).board() else { return Ok(None) };
        let is_right_alone = |(index, own): (usize, &OwnMove)| {
            let planted = made.before.oriented(own.frame.inverse()).board()?;
            let alone = self.results.get(&(index, planted.clone()))?.as_ref()?;
            Some(!is_wrong(Some(own.direction?), &planted, alone))
        };
        let mut of_core = own_moves.iter().enumerate().filter(|(_, own)| own.core() == made.core);
        // A run of distinct moves has no marks, and does not tell when one was made.
        if made.marks == 0 || !of_core.all(|own| is_right_alone(own) == Some(true)) {
            return Ok(None);
        }

        let plan = guess.plan(run.input.clone(), made.number);
        let mut direction = None;
        if !self.bench.turns() && before.side() >= 3 {
            let trial = Plan {
                trial: Some(Grid::from(&lone(before.side()).oriented(frame))),
                ..plan.clone()
            };
            let marks = Vec::from_iter(run.trace.marks().take(made.marks));
            let after = result_of_trial(&trial, &tracer.run_one(trial.clone())?, &marks, tracer);
            direction =
                after.and_then(|after| after.oriented(frame.inverse()).direction_of_lone_tile());
        }
        let actual = made.after.oriented(frame.inverse());
        Ok(Some(Example {
            direction,
            names_direction: true,
            before,
            actual,
            plan,
            frame,
            own: None,
        }))
    }
}
