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
//! A cell is one byte, its exponent, and a 32-byte vector holds the same cell of 32 boards. So one
//! instruction treats all of them at once, and the only move is toward the start of the lines. The
//! other three turn the board first.
//!
//! The search always aims at the next larger tile. Small tiles cannot grow into it in time, so it
//! counts only the large ones, and gives a branch up as soon as they are worth less than the goal.
//!
//! # The classic trap
//!
//! A cut that is almost right. It loses the answer on one board in a million, and no small test
//! shows it. Each cut here has its reason beside it, and is tested against a search with no cuts.

mod batch;
mod census;
mod fingerprint;
mod line;
mod path;
mod queue;
mod search;
mod shared;
mod table;
mod walk;

use fearless_simd::{Level, dispatch, prelude::*, u8x32};
use judge2048_engine::{Board, Direction, Limits, Outcome, Search, Slide, Tile};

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
        let side = board.side();
        let distance = |place: usize| if flipped { side - 1 - place } else { place };
        // There is only one board, so here each of its lines takes a lane.
        dispatch!(self.0, simd => {
            let zero = u8x32::splat(simd, 0);
            let mut cells = [zero; Board::MAX_SIDE];
            let mut slid = [zero; Board::MAX_SIDE];
            for lane in 0..side {
                for place in 0..side {
                    let tile = board[if sideways { (lane, place) } else { (place, lane) }];
                    cells[distance(place)][lane] = tile.map_or(0, Tile::exponent);
                }
            }
            line::slide(cells[..side].iter(), &mut slid[..side], &mut [zero; _]);
            board.rebuilt(|row, column| {
                let (lane, place) = if sideways { (row, column) } else { (column, row) };
                Tile::from_exponent(slid[distance(place)][lane])
            })
        })
    }
}

impl Search for Vector {
    fn search(&self, board: &Board, limits: &Limits<'_>) -> Outcome {
        dispatch!(self.0, simd => search::search(simd, board, limits))
    }
}
