//! Searches for the change that makes a program right, and proves it.
//!
//! `mend` proposes changes, and this crate runs them. `search` takes a draft through these stages:
//!
//! 1. `steps` mends one fault after another. `examine` tells it what is wrong with a draft, and
//!    `screen` tries candidates on the boards of the `suite`.
//! 2. `polish` drops what is not needed, and prefers a small edit to a rewrite.
//! 3. `proof` judges the result as the user will get it, also on boards that the search never saw.

mod examine;
mod fix;
mod nearness;
mod polish;
mod progress;
mod proof;
mod runnable;
mod screen;
mod search;
mod steps;
mod suite;

pub use fix::{FIX_FOR, Fix, Outcome, Step, Unmended};
pub use judge2048_mend::{Fault, Genre, Hunk, edited_file};
pub use search::{Problem, can_mend, repair};
