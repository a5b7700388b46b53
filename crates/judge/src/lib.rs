//! Judges solvers and programs. Everything here returns data and prints nothing.
//!
//! ```
//! use judge2048_casefile::{CaseSet, Input};
//! use judge2048_engine::{Exhaustive, Rule};
//! use judge2048_judge::{Subject, Unwatched, Until, Verdict, judge};
//!
//! let text = b"[[case]]\nname = 'pair'\nboard = [[2, 2], [0, 0]]\nanswer = 4";
//! let mut set = CaseSet::default();
//! set.add_input(&Input::from_bytes("tiny.toml", text), "");
//! let cases = set.finish().expect("the file has no fault");
//!
//! let subject = Subject::Solver(&Exhaustive(Rule));
//! let results = judge(subject, &[&cases[0]], Until::End, &Unwatched)?;
//! assert_eq!(results[0].attempt.verdict(), Verdict::Accepted);
//! # Ok::<(), judge2048_judge::Error>(())
//! ```

mod attempt;
pub use judge2048_boards as boards;
mod budget;
#[doc(hidden)]
pub mod commands;
mod error;
mod expectation;
mod explain;
mod investigate;
mod oracle;
mod parallel;
mod stopwatch;
mod stress;
mod subject;
mod suite;
mod timing;
mod watch;

pub use attempt::{Attempt, Cause, Failure, Miss, Verdict};
pub use error::Error;
pub use expectation::{Blame, FaultyCase};
pub use explain::shortest_sequence;
pub use investigate::{
    Clue, Diagnosis, EXPLAIN_FOR, Finding, Habit, Match, Overtime, Parting, Shrinking, Stage,
    investigate,
};
pub use oracle::{confirmed_answer, confirmed_play, moves_that_give, right_answer};
pub use stress::{Stress, stress};
pub use subject::Subject;
pub use suite::{CaseResult, Until, cases_for_programs, judge};
pub use timing::{Samples, Timing, time_in_turns};
pub use watch::{Task, Unwatched, Watch, within};
