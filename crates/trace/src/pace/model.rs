//! A plain search with any choice of cuts, which tells what each of them is worth on a board.

use std::{
    collections::{BTreeSet, HashMap},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use judge2048_engine::{Board, Direction, Moves};
use serde::Serialize;

use super::cuts::Trail;

/// A reason for a search to leave out what follows a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cut {
    /// The move changed nothing.
    Unchanged,
    /// Doubling on each move that is left cannot beat the best so far.
    Bound,
    /// The board was met before, with at least as many moves left.
    Seen,
    /// The best that the sum of the tiles allows is reached.
    Ceiling,
}

/// The moves that a search with these cuts makes. `None` if they are more than `most`.
pub fn moves_needed(
    board: &Board,
    limit: Moves,
    cuts: &BTreeSet<Cut>,
    most: usize,
) -> Option<usize> {
    trail(board, limit, cuts, Direction::ALL, most).moves()
}

pub(super) fn trail(
    board: &Board,
    limit: Moves,
    cuts: &BTreeSet<Cut>,
    order: [Direction; 4],
    most: usize,
) -> Trail {
    let sum: u64 = board.to_rows().concat().iter().sum();
    let ceiling = 1 << sum.max(1).ilog2();
    let mut search = Search {
        cuts,
        order,
        ceiling,
        best: 0,
        seen: HashMap::new(),
        room: most,
        limit: limit.get(),
        depths: Vec::new(),
    };
    let is_whole = search.visit(board, limit.get()).is_some();
    Trail { depths: search.depths, is_whole }
}

struct Search<'a> {
    cuts: &'a BTreeSet<Cut>,
    order: [Direction; 4],
    ceiling: u64,
    best: u64,
    /// The most moves left with which each board was met, by the board's hash.
    seen: HashMap<u64, usize>,
    /// The moves that it may still make.
    room: usize,
    limit: usize,
    depths: Vec<u8>,
}

impl Search<'_> {
    /// `None` once the room is used up.
    fn visit(&mut self, board: &Board, left: usize) -> Option<()> {
        self.best = self.best.max(board.largest_tile());
        if left == 0 || self.cuts_off(board, left) {
            return Some(());
        }
        for direction in self.order {
            self.room = self.room.checked_sub(1)?;
            self.depths.push((self.limit - left) as u8);
            let next = board.after(direction);
            if next != *board || !self.cuts.contains(&Cut::Unchanged) {
                self.visit(&next, left - 1)?;
            }
        }
        Some(())
    }

    fn cuts_off(&mut self, board: &Board, left: usize) -> bool {
        let has = |cut| self.cuts.contains(&cut);
        let at_most = u128::from(board.largest_tile()) << left;
        if has(Cut::Bound) && at_most <= self.best.into()
            || has(Cut::Ceiling) && self.best == self.ceiling
        {
            return true;
        }
        if !has(Cut::Seen) {
            return false;
        }
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(board);
        let most_left = self.seen.entry(hash).or_default();
        let is_known = *most_left >= left;
        *most_left = left.max(*most_left);
        is_known
    }
}
