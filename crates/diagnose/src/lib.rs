//! From a failure to the smallest board that shows it, and the reason.
//!
//! `inquiry` has the stages in their order. They run the subject through the `lab`, which remembers
//! every answer: to `shrink` the board, to find an `io_mistake`, for the `naming` of a known mistake,
//! and for `clues` if there is no name. The `trace` crate looks inside a program, and measures a
//! slow one for its `next_step`.

mod agreement;
mod clues;
mod divergence;
mod finding;
mod inquiry;
mod io_mistake;
mod lab;
mod limits;
mod naming;
mod next_step;
mod output;
mod search_tests;
mod shrink;

pub use divergence::solution;
pub use finding::{
    Clue, Clutter, Diagnosis, Divergence, Finding, IoMistake, Match, Overtime, Shrinking,
};
pub use inquiry::{EXPLAIN_FOR, explain};
pub use next_step::NextStep;
