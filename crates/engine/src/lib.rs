//! The game behind Baekjoon 12100, "2048 (Easy)": boards, the rule of a move, and a search for the
//! largest tile.
//!
//! ```
//! use judge2048_engine::{Board, Direction, Exhaustive, Limits, Moves, Rule, Search};
//!
//! let board: Board = "3\n2 2 2\n4 4 4\n8 8 8".parse()?;
//! assert_eq!(board.after(Direction::Left).to_rows(), [[4, 2, 0], [8, 4, 0], [16, 8, 0]]);
//!
//! let outcome = Exhaustive(Rule).search(&board, &Limits::new(Moves::EASY));
//! assert_eq!(outcome.tile, 16);
//! assert_eq!(board.after_all(&outcome.sequence).largest_tile(), 16);
//! # Ok::<(), judge2048_engine::ParseError>(())
//! ```
//!
//! Two ideas stay apart. A [`Slide`] makes one move. A [`Search`] finds the best sequence of moves.
//! [`Exhaustive`] turns any slide into a search, and a [`Solver`] is something that does both.

#![warn(missing_docs)]

mod board;
mod direction;
mod error;
mod exhaustive;
mod moves;
mod orientation;
mod rule;
mod solver;
mod text;
mod tile;

pub use board::Board;
pub use direction::{Direction, SequenceError};
pub use error::{BoardError, ParseError};
pub use exhaustive::Exhaustive;
pub use moves::{Moves, MovesError};
pub use orientation::Orientation;
pub use rule::Rule;
pub use solver::{Limits, Outcome, Progress, Search, Slide, Solver};
pub use tile::Tile;

/// Compiles and runs the skeleton of a variant in the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
