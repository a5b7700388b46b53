//! From cases to verdicts. Each command has one entry point here, which returns an owned report.
//! Every format reads that, so whatever must be decided about a result is decided here.
//!
//! ```
//! use std::sync::Arc;
//!
//! use judge2048_attempt::{Entrant, Monitor, Subject, Verdict};
//! use judge2048_casefile::{CaseSet, Input};
//! use judge2048_engine::{Exhaustive, Moves, Rule};
//! use judge2048_judge::{Judge, Plan};
//!
//! let text = b"[[case]]\nname = 'pair'\nboard = [[2, 2], [0, 0]]\nanswer = 4";
//! let mut set = CaseSet::default();
//! set.add_input(&Input::from_bytes("tiny.toml", text), "");
//! let cases = set.finish().expect("the file has no error");
//!
//! let subject = Ok(Subject::Solver(Arc::new(Exhaustive(Rule))));
//! let entrant = Entrant { name: "rule".into(), command: String::new(), subject };
//! let judged = Judge::new(&cases, Plan::new(Moves::EASY)).judge(&entrant, Monitor::IDLE)?;
//! assert_eq!(judged.expect("a solver can be run").verdict(), Verdict::Accepted);
//! # Ok::<(), judge2048_attempt::Error>(())
//! ```

mod accepted;
mod add;
mod entry;
mod fix;
mod highlights;
mod judge;
mod own_game;
mod plan;
mod play;
mod report;
mod solve;
mod stress;
mod tryout;
mod verdicts;

pub use add::{Added, BoardCheck, CaseKind, check_boards, contradicted};
pub use entry::{Judged, NotJudged};
pub use highlights::{Change, MainFault, Slowness};
pub use judge::Judge;
pub use own_game::{OwnGame, OwnStep};
pub use plan::Plan;
pub use play::{Game, Player};
pub use report::{CaseReport, Conclusion, SubjectReport, Trial};
pub use solve::{Solution, solve};
pub use stress::stress;
pub use tryout::{Ran, Tryout, hidden_wrong_moves, try_board};
pub use verdicts::Verdicts;
