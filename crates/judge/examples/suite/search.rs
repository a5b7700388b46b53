//! Finds a small board for each goal.

use fastrand::Rng;
use judge2048_engine::{Board, Direction, Limits, Moves, Search, Tile};
use judge2048_judge::boards::{random, size, smaller};
use judge2048_vector::Vector;
use rayon::prelude::*;

use crate::Pick;

const SEED: u64 = 12100;

pub(crate) struct Goal {
    pub(crate) name: String,
    pub(crate) note: String,
    pub(crate) is_met_by: Box<dyn Fn(&Board) -> bool + Sync>,
    /// It gets its own board unless one as small meets it. Other goals are content with any board.
    pub(crate) wants_smallest: bool,
}

#[derive(Clone)]
pub(crate) struct Picker {
    pub(crate) pool: Vec<Board>,
    picked: Vec<Board>,
}

impl Picker {
    pub(crate) fn new(moves: Moves, draws: u64, longest_side: usize) -> Self {
        let pool = (0..draws).into_par_iter().map(|index| random(SEED, index, moves));
        Self {
            pool: pool.filter(|board| board.side() <= longest_side).collect(),
            picked: Vec::new(),
        }
    }

    pub(crate) fn meet(&mut self, goals: Vec<Goal>) -> Result<Vec<Pick>, String> {
        let mut picks = Vec::new();
        for Goal { name, note, is_met_by, wants_smallest } in goals {
            let met_at = self
                .picked
                .par_iter()
                .filter(|board| is_met_by(board))
                .map(|board| board.tiles().count())
                .min();
            if met_at.is_some() && !wants_smallest {
                continue;
            }
            let turned = || {
                self.picked
                    .iter()
                    .flat_map(Board::orientations)
                    .filter(|board| is_met_by(board))
                    .min_by_key(size)
            };
            let board = (if wants_smallest { None } else { turned() })
                .or_else(|| self.smallest(&*is_met_by))
                .or_else(|| rare(&*is_met_by))
                .ok_or_else(|| format!("no board meets the goal {name}"))?;
            if met_at.is_none_or(|tiles| board.tiles().count() < tiles) {
                self.picked.push(board.clone());
                picks.push(Pick { name, note, board });
            }
        }
        Ok(picks)
    }

    /// Shrinks the first few boards of the pool that pass the test, and keeps the smallest.
    pub(crate) fn smallest(&self, test: &(dyn Fn(&Board) -> bool + Sync)) -> Option<Board> {
        let passing = self
            .pool
            .chunks(64)
            .flat_map(|chunk| chunk.par_iter().filter(|board| test(board)).collect::<Vec<_>>());
        let starts: Vec<&Board> = passing.take(16).collect();
        let shrunk: Vec<Board> = starts.into_par_iter().map(|start| shrink(start, test)).collect();
        shrunk.into_iter().min_by_key(size)
    }
}

/// Some flavours are wrong on one crowded board in 100,000, and on no board of the pool.
fn rare(test: &(dyn Fn(&Board) -> bool + Sync)) -> Option<Board> {
    let crowded = (0..2_000_000u32).into_par_iter().map(|seed| {
        let mut rng = Rng::with_seed(seed.into());
        let values = rng.u8(3..=5);
        board_of(rng.usize(4..=6), |_, _| rng.u8(1..=values))
    });
    Some(shrink(&crowded.by_exponential_blocks().find_first(test)?, test))
}

fn shrink(board: &Board, test: &dyn Fn(&Board) -> bool) -> Board {
    smaller(board).into_iter().find(test).map_or_else(|| board.clone(), |next| shrink(&next, test))
}

pub(crate) fn board_of(side: usize, mut exponent_at: impl FnMut(usize, usize) -> u8) -> Board {
    Board::empty(side)
        .expect("a legal side")
        .rebuilt(|row, column| Tile::from_exponent(exponent_at(row, column)))
}

pub(crate) fn answer(board: &Board, moves: Moves) -> u64 {
    Vector::new().search(board, &Limits::new(moves)).tile
}

/// A test on the first moves of a sequence and the number of merges that they make.
pub(crate) type Start<'a> = dyn Fn(&[Direction], usize) -> bool + Sync + 'a;

/// Whether every winning sequence of five moves has a start that `matches`.
pub(crate) fn always_needs(board: &Board, matches: &Start<'_>) -> bool {
    fn wins_without(
        board: &Board,
        start: &[Direction],
        goal: (u64, usize),
        matches: &Start<'_>,
    ) -> bool {
        let (tile, tiles) = goal;
        let left = Moves::EASY.get() - start.len();
        if matches(start, tiles - board.tiles().count()) || board.largest_tile() << left < tile {
            return false;
        }
        left == 0
            || Direction::ALL.iter().any(|&next| {
                wins_without(&board.after(next), &[start, &[next]].concat(), goal, matches)
            })
    }
    !wins_without(board, &[], (answer(board, Moves::EASY), board.tiles().count()), matches)
}
