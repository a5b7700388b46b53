//! The mistakes that people make on this problem, each as a small solver that is wrong on purpose.
//!
//! ```
//! use judge2048_engine::{Board, Direction, Slide};
//! use judge2048_mistakes::Mistake;
//!
//! let solver = Mistake::by_id("merge-twice").expect("a known id").typical();
//! let board = Board::from_rows(&[[2, 2, 4], [0, 0, 0], [0, 0, 0]])?;
//! assert_eq!(solver.slide(&board, Direction::Left).to_rows()[0], [8, 0, 0]);
//! # Ok::<(), judge2048_engine::BoardError>(())
//! ```
//!
//! Real programs make one [`Mistake`] in many [`Flavour`]s: in some directions only, or trying the
//! directions in another order. A flavour is a right solver with one of its parts replaced.
//!
//! Reports name only mistakes. The cases must also catch the narrower [`faults`].

mod ban;
mod catalogue;
pub mod faults;
mod flavour;
mod flavours;
mod lane;
mod parts;
mod slides;
mod state;
mod tree;

pub use catalogue::{Area, Mistake};
pub use flavour::Flavour;
pub use flavours::permutations;
