//! The depth-first search that people write, put together from [`Parts`].
//!
//! It has none of the engine's cuts: they hold only for right moves.

use std::{
    collections::{HashMap, HashSet},
    ops::ControlFlow::{self, Continue},
};

use judge2048_engine::{Board, Direction, Limits};

use crate::{
    parts::{Choice, Moment, Parts},
    state::State,
};

const MOVES_BETWEEN_REPORTS: u64 = 1024;
const MOST_REMEMBERED_CALLS: usize = 50_000;

/// The best tile of a call, and the moves to it from the last to the first.
pub(crate) type Best = (u64, Vec<Direction>);

pub(crate) struct Tree<'a> {
    parts: Parts,
    limits: &'a Limits<'a>,
    seen: HashSet<Vec<u8>>,
    /// A call with the same variables has the same effect, so it is made only once.
    calls: HashMap<(State, usize, Option<Direction>), (Best, State)>,
    /// What the search held after each move of the sequence that it was asked to trace.
    pub(crate) trace: Vec<State>,
    pub(crate) moves_made: u64,
}

impl<'a> Tree<'a> {
    pub(crate) fn search(
        parts: Parts,
        board: &Board,
        limits: &'a Limits<'a>,
        traced: &[Direction],
    ) -> (ControlFlow<(), Best>, Self) {
        let mut state = State::new(board, parts.mover.keeps_flags());
        let mut tree = Self {
            parts,
            limits,
            seen: HashSet::new(),
            calls: HashMap::new(),
            trace: Vec::new(),
            moves_made: 0,
        };
        if matches!(parts.choice, Choice::Unseen { records_start: true, .. }) {
            tree.seen.insert(state.cells.clone());
        }
        (tree.call(&mut state, limits.moves().get(), None, traced), tree)
    }

    fn call(
        &mut self,
        state: &mut State,
        left: usize,
        previous: Option<Direction>,
        traced: &[Direction],
    ) -> ControlFlow<(), Best> {
        if left < 2 || !traced.is_empty() || matches!(self.parts.choice, Choice::Unseen { .. }) {
            return self.visit(state, left, previous, traced);
        }
        let key = (
            state.clone(),
            left,
            previous.filter(|_| matches!(self.parts.choice, Choice::NoRepeat)),
        );
        if let Some((best, after)) = self.calls.get(&key) {
            state.clone_from(after);
            return Continue(best.clone());
        }
        let best = self.visit(state, left, previous, traced)?;
        if self.calls.len() < MOST_REMEMBERED_CALLS {
            self.calls.insert(key, (best.clone(), state.clone()));
        }
        Continue(best)
    }

    fn visit(
        &mut self,
        state: &mut State,
        left: usize,
        previous: Option<Direction>,
        traced: &[Direction],
    ) -> ControlFlow<(), Best> {
        let Parts { faulty, mover, order, restore, score, .. } = self.parts;
        let mut best = (score.of_board(state, left), Vec::new());
        if left == 0 {
            return Continue(best);
        }

        restore.back_up(state, Moment::LoopStart);
        for direction in order {
            restore.back_up(state, Moment::EachMove);
            let before = state.clone();
            mover.apply(state, direction, faulty);
            self.moves_made += 1;
            if self.moves_made.is_multiple_of(MOVES_BETWEEN_REPORTS) {
                self.limits.report(best.0, self.moves_made)?;
            }

            if self.follows(&before, state, direction, previous, left) {
                let on_trace = traced.strip_prefix(&[direction]);
                self.trace.extend(on_trace.map(|_| state.clone()));
                let merged = score.of_move(&before, state);
                let (tile, mut moves) =
                    self.call(state, left - 1, Some(direction), on_trace.unwrap_or_default())?;
                moves.push(direction);
                for found in [(merged, vec![direction]), (tile, moves)] {
                    if found.0 > best.0 || found.0 == best.0 && found.1.len() < best.1.len() {
                        best = found;
                    }
                }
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
        previous: Option<Direction>,
        left: usize,
    ) -> bool {
        let Parts { faulty, mover, order, choice, .. } = self.parts;
        match choice {
            Choice::All => true,
            Choice::NotFaulty => !faulty.contains(direction),
            Choice::NoRepeat => previous != Some(direction),
            Choice::Merging => after.made_since(before).next().is_some(),
            Choice::Changing => after.cells != before.cells,
            Choice::Unseen { records_last: false, .. } if left == 1 => true,
            Choice::Unseen { .. } => self.seen.insert(after.cells.clone()),
            Choice::Greedy(rate) => {
                let rating = |&other: &Direction| {
                    let mut after = before.clone();
                    mover.apply(&mut after, other, faulty);
                    rate(before, &after)
                };
                order.into_iter().rev().max_by_key(rating) == Some(direction)
            }
        }
    }
}
