//! The tuned solver: SIMD moves, and a pruned search that stays exact.
//!
//! ```
//! use judge2048_engine::{Board, Limits, Moves, Search};
//! use judge2048_vector::Vector;
//!
//! let board: Board = "2 2 2\n4 4 4\n8 8 8".parse()?;
//! let outcome = Vector::new().search(&board, &Limits::new(Moves::MAX));
//! assert_eq!(outcome.tile, 16);
//! # Ok::<(), judge2048_engine::ParseError>(())
//! ```
//!
//! # The idea
//!
//! A cell is one byte, its exponent, and a row is one 32-byte vector. So one instruction treats all
//! columns at once, and the only move is "up". The other three turn the board first.
//!
//! The search asks one question at a time: can the next larger tile be reached? Small tiles cannot
//! grow into it in time, so it counts only the large ones, and gives a branch up as soon as they are
//! worth less than the goal.
//!
//! # The classic trap
//!
//! A cut that is almost right. It loses the answer on one board in a million, and no small test
//! shows it. Each cut here has its reason beside it, and is tested against a search with no cuts.

mod census;
mod grid;
mod search;
mod table;
mod walk;

use fearless_simd::{Level, dispatch};
use judge2048_engine::{Board, Direction, Limits, Outcome, Search, Slide, Tile};

use crate::grid::Grid;

/// The tuned solver, at one SIMD level.
#[derive(Clone, Copy, Debug)]
pub struct Vector(Level);

impl Vector {
    /// The solver at the best SIMD level that this CPU has.
    pub fn new() -> Self {
        Self(Level::new())
    }

    /// The solver at every level that this CPU has, from the best to the fallback without SIMD.
    pub fn levels() -> Vec<Self> {
        let best = Level::new();
        let mut levels = vec![best];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            levels.extend(best.as_avx2().map(Level::Avx2));
            levels.extend(best.as_sse4_2().map(Level::Sse4_2));
            levels.extend(best.as_sse2().map(Level::Sse2));
        }
        levels.push(Level::fallback());
        let mut solvers: Vec<Self> = levels.into_iter().map(Self).collect();
        solvers.dedup_by_key(|solver| solver.level());
        solvers
    }

    /// The name of the SIMD level, such as `avx2`.
    pub fn level(&self) -> &'static str {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "sse4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            _ => "fallback",
        }
    }
}

impl Default for Vector {
    fn default() -> Self {
        Self::new()
    }
}

impl Slide for Vector {
    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let sideways = matches!(direction, Direction::Left | Direction::Right);
        let flipped = matches!(direction, Direction::Right | Direction::Down);
        let (start, mut turned, mut slid) = (Grid::from(board), Grid::EMPTY, Grid::EMPTY);
        dispatch!(self.0, simd => {
            if sideways {
                start.transpose(simd, &mut turned);
            }
            (if sideways { &turned } else { &start }).slide_up(simd, flipped, &mut slid);
        });

        board.rebuilt(|row, column| {
            let (along, line) = if sideways { (column, row) } else { (row, column) };
            let distance = if flipped { board.side() - 1 - along } else { along };
            Tile::from_exponent(slid.rows().get(distance)?[line])
        })
    }
}

impl Search for Vector {
    fn search(&self, board: &Board, limits: &Limits<'_>) -> Outcome {
        dispatch!(self.0, simd => search::search(simd, board, limits))
    }
}
