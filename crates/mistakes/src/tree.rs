//! The depth-first search that people write, put together from [`Parts`].
//!
//! It has none of the engine's cuts: they hold only for right moves.

use std::{
    collections::{HashMap, HashSet},
    ops::ControlFlow::{self, Break, Continue},
};

use judge2048_engine::{Board, Direction, Exhaustive, Limits, Moves, Outcome, Rule, Search};

use crate::{
    ban::History,
    parts::{Choice, Moment, Parts},
    state::State,
};

const MOVES_BETWEEN_REPORTS: u64 = 1024;
const MOST_REMEMBERED_CALLS: usize = 50_000;

pub(crate) fn search(parts: Parts, board: &Board, limits: &Limits<'_>) -> Outcome {
    if let Some(moves) = wrong_depth(parts, limits) {
        return Exhaustive(Rule).search(board, &limits.with_moves(moves));
    }
    let mut tree = Tree::new(parts, limits);
    let mut outcome = Outcome::at_start(board);
    match tree.run(board, &[]) {
        Continue(best) => {
            outcome.tile = best.tile;
            outcome.sequence = best.moves_backward.into_iter().rev().collect();
        }
        Break(()) => outcome.finished = false,
    }
    outcome.moves_made = tree.moves_made;
    outcome
}

/// The board that the search holds after each move of `sequence` that it follows.
pub(crate) fn trace(
    parts: Parts,
    board: &Board,
    limits: &Limits<'_>,
    sequence: &[Direction],
) -> Vec<Board> {
    if let Some(moves) = wrong_depth(parts, limits) {
        let followed = sequence.len().min(moves.get());
        return (1..=followed).map(|made| board.after_all(&sequence[..made])).collect();
    }
    let mut tree = Tree::new(parts, limits);
    // A search that was stopped has a shorter trace.
    let _ = tree.run(board, sequence);
    tree.trace.iter().map(|state| state.to_board(board)).collect()
}

fn wrong_depth(parts: Parts, limits: &Limits<'_>) -> Option<Moves> {
    let depth = parts.depth?;
    Some(Moves::new(depth(limits.moves().get())).unwrap_or(Moves::MAX))
}

/// The best tile of a call, and the way to it.
#[derive(Clone)]
struct Best {
    tile: u64,
    moves_backward: Vec<Direction>,
}

impl Best {
    /// Takes the way that starts with `first` and goes on with `rest`, if that is better or shorter.
    fn consider(&mut self, first: Direction, mut rest: Self) {
        let is_shorter = rest.moves_backward.len() + 1 < self.moves_backward.len();
        if rest.tile > self.tile || rest.tile == self.tile && is_shorter {
            rest.moves_backward.push(first);
            *self = rest;
        }
    }
}

struct Tree<'a> {
    parts: Parts,
    limits: &'a Limits<'a>,
    /// The boards that [`Choice::Unseen`] has recorded.
    seen: HashSet<Vec<u8>>,
    /// A call with the same arguments has the same effect, so it is made only once.
    calls: HashMap<(State, usize, History), (Best, State)>,
    /// What the search held after each move of the sequence that it was asked to trace.
    trace: Vec<State>,
    moves_made: u64,
}

impl<'a> Tree<'a> {
    fn new(parts: Parts, limits: &'a Limits<'a>) -> Self {
        Self {
            parts,
            limits,
            seen: HashSet::new(),
            calls: HashMap::new(),
            trace: Vec::new(),
            moves_made: 0,
        }
    }

    fn run(&mut self, board: &Board, traced: &[Direction]) -> ControlFlow<(), Best> {
        let mut state = self.parts.start(board);
        if matches!(self.parts.choice, Choice::Unseen { records_start: true, .. }) {
            self.seen.insert(state.cells.clone());
        }
        self.call(&mut state, self.limits.moves().get(), History::default(), traced)
    }

    /// Like `visit`, but from memory where it can be.
    fn call(
        &mut self,
        state: &mut State,
        moves_left: usize,
        history: History,
        traced: &[Direction],
    ) -> ControlFlow<(), Best> {
        let has_side_effects =
            !traced.is_empty() || matches!(self.parts.choice, Choice::Unseen { .. });
        if has_side_effects || moves_left < 2 {
            return self.visit(state, moves_left, history, traced);
        }
        let arguments = (state.clone(), moves_left, history);
        if let Some((best, after)) = self.calls.get(&arguments) {
            state.clone_from(after);
            return Continue(best.clone());
        }
        let best = self.visit(state, moves_left, history, traced)?;
        if self.calls.len() < MOST_REMEMBERED_CALLS {
            self.calls.insert(arguments, (best.clone(), state.clone()));
        }
        Continue(best)
    }

    fn visit(
        &mut self,
        state: &mut State,
        moves_left: usize,
        history: History,
        traced: &[Direction],
    ) -> ControlFlow<(), Best> {
        let Parts { faulty, order, choice, restore, score, .. } = self.parts;
        let mut best = Best { tile: score.of_board(state, moves_left), moves_backward: Vec::new() };
        if moves_left == 0 {
            return Continue(best);
        }

        restore.back_up(state, Moment::LoopStart);
        for direction in order {
            restore.back_up(state, Moment::EachMove);
            let before = state.clone();
            self.parts.make_move(state, direction);
            self.moves_made += 1;
            if self.moves_made.is_multiple_of(MOVES_BETWEEN_REPORTS) {
                self.limits.report(best.tile, self.moves_made)?;
            }

            if self.follows(&before, state, direction, history, moves_left) {
                let mut still_traced: &[Direction] = &[];
                if traced.first() == Some(&direction) {
                    self.trace.push(state.clone());
                    still_traced = &traced[1..];
                }
                let mut history = history;
                if let Choice::NotBanned(ban) = choice {
                    history = ban.record(history, direction, &before, state);
                }
                let merged = score.of_move(&before, state);
                best.consider(direction, Best { tile: merged, moves_backward: Vec::new() });
                best.consider(direction, self.call(state, moves_left - 1, history, still_traced)?);
            }
            restore.undo(state, before, faulty.contains(direction));
        }
        Continue(best)
    }

    fn follows(
        &mut self,
        before: &State,
        after: &State,
        direction: Direction,
        history: History,
        moves_left: usize,
    ) -> bool {
        match self.parts.choice {
            Choice::All => true,
            Choice::NotFaulty => !self.parts.faulty.contains(direction),
            Choice::NotBanned(_) => history.banned != Some(direction),
            Choice::Merging => after.made_since(before).next().is_some(),
            Choice::Changing => after.cells != before.cells,
            Choice::Unseen { records_last: false, .. } if moves_left == 1 => true,
            Choice::Unseen { .. } => self.seen.insert(after.cells.clone()),
            Choice::Greedy(rate) => {
                let rating = |&other: &Direction| {
                    let mut after = before.clone();
                    self.parts.make_move(&mut after, other);
                    rate(before, &after)
                };
                // Of equal ratings, `max_by_key` takes the last, and a program takes the first.
                self.parts.order.into_iter().rev().max_by_key(rating) == Some(direction)
            }
        }
    }
}
