//! Gives boards to a solver or a program, and checks what comes back against the right answers.
//!
//! ```
//! use std::sync::Arc;
//!
//! use judge2048_attempt::{Monitor, Question, Round, Subject, Verdict};
//! use judge2048_engine::{Board, Exhaustive, Moves, Rule};
//!
//! let board: Board = "2 2\n0 4".parse()?;
//! let subject = Subject::Solver(Arc::new(Exhaustive(Rule)));
//! let attempt = subject.attempt(Question::Board(&board, Moves::EASY), Round::FRESH, Monitor::IDLE)?;
//! assert_eq!((attempt.right_answer(), attempt.verdict()), (8, Verdict::Accepted));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod budget;
mod error;
mod expectation;
mod monitor;
mod oracle;
mod stopwatch;
mod subject;

pub use attempt::{Attempt, Failure, Verdict};
pub use budget::Budget;
pub use error::Error;
pub use expectation::{FaultyCase, cases_for_programs, check_case, check_cases, faulty_cases};
pub use monitor::{Event, Monitor, Stage};
pub use oracle::{confirmed_answer, confirmed_play, right_answer, shortest_sequence};
pub use stopwatch::Stopwatch;
pub use subject::{Entrant, Question, Rigor, Round, Subject};
