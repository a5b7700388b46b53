//! What an investigation finds.

use std::time::Duration;

use judge2048_casefile::Expected;
use judge2048_engine::{Board, Direction, Moves};
use judge2048_inspect::Inspection;
use judge2048_mistakes::Mistake;
use serde::Serialize;

use crate::{Cause, Failure, Miss};

/// A board that a subject was seen to fail on, and why.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The counterexample. It keeps the problem's limits.
    pub board: Board,
    /// The most moves allowed.
    pub moves: Moves,
    /// The right answer. A second solver has confirmed it, unless [`Stage::Confirm`] is unfinished.
    pub expected: u64,
    /// What the subject did instead.
    pub failure: Failure,
    /// A shortest way to the right answer.
    pub solution: Vec<Direction>,
    /// How small the board is known to be.
    pub shrinking: Shrinking,
    /// The reason, as far as it is known.
    pub diagnosis: Diagnosis,
    /// The stages that used up their runs or moves without a clear result. They do so on any machine.
    pub out_of_budget: Vec<Stage>,
    /// The stages that the deadline cut short or left out.
    pub out_of_time: Vec<Stage>,
    #[doc(hidden)]
    pub cause: Option<Cause>,
    #[doc(hidden)]
    pub stderr: String,
    /// What was seen inside a program.
    #[doc(hidden)]
    pub inspection: Inspection,
    /// The program prints more than one number, and has a fault behind that.
    #[doc(hidden)]
    pub is_cluttered: bool,
    /// The number that is taken as its answer then, unless it crashes.
    #[doc(hidden)]
    pub answer_in_clutter: Option<String>,
    /// The comparison ruled out every flavour of every known mistake.
    #[doc(hidden)]
    pub no_mistake_fits: bool,
    #[doc(hidden)]
    pub overtime: Option<Overtime>,
    /// The results of [`Diagnosis::Unstable`], with `None` for a crash.
    #[doc(hidden)]
    pub varying: Vec<Option<String>>,
    /// The MB of stack that this machine allows, if they are so few that they may explain the crash.
    #[doc(hidden)]
    pub small_stack: Option<u64>,
}

impl Finding {
    /// What a case with this board would expect.
    pub fn expectation(&self) -> Expected {
        Expected::Answer { moves: self.moves, tile: self.expected }
    }

    /// Whether the stage was needed and did not reach its end.
    pub fn is_unfinished(&self, stage: Stage) -> bool {
        self.out_of_budget.contains(&stage) || self.out_of_time.contains(&stage)
    }

    #[doc(hidden)]
    pub fn miss(&self) -> Miss {
        let (board, failure) = (self.board.clone(), self.failure.clone());
        Miss {
            board,
            expected: self.expectation(),
            failure,
            cause: self.cause,
            stderr: self.stderr.clone(),
        }
    }
}

/// The stages of an investigation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Stage {
    /// Running a failing board again, to see whether the result changes.
    Repeat,
    /// Looking for more failures.
    Survey,
    /// Shrinking the board.
    Shrink,
    /// Looking for a [`Habit`].
    Habits,
    /// Watching the boards that a program builds.
    Inspect,
    /// Comparing the answers with those of known mistakes.
    Name,
    /// Looking for [`Clue`]s.
    Clues,
    /// Having a second solver confirm the right answer.
    Confirm,
    /// Running a program that was too slow with more time.
    Overtime,
}

/// How a program that passed its time limit did with more time.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Overtime {
    Finished {
        time: Duration,
        limit: Duration,
        is_right: bool,
    },
    /// Even this many times the limit were not enough.
    Unfinished {
        times: u32,
    },
}

/// How far shrinking went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrinking {
    /// Shrinking ran to its end. Without any one of its tiles, the board loses the failure.
    Done,
    /// The runs or the time were used up, so a smaller board may exist.
    CutShort,
    /// The board is shown as it was found.
    NotTried,
}

/// Why a subject fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Diagnosis {
    /// It answers exactly as a known mistake does.
    Mistake(Match),
    /// Its input or output is at fault, whatever its logic is.
    Habit(Habit),
    /// It gave these different results for the same board.
    Unstable(Vec<String>),
    /// It got no name, but this much can be seen. The list may be empty.
    Clues(Vec<Clue>),
    /// The stages that would tell are unfinished.
    Unknown,
}

/// A known mistake that explains every answer seen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The mistake.
    pub mistake: &'static Mistake,
    /// The directions that have it. Empty if all do, or if the answers do not tell.
    pub directions: Vec<Direction>,
    /// The boards on which the subject and the mistake gave the same answer.
    pub boards: usize,
    /// How many of those answers are wrong.
    pub wrong: usize,
    /// Where the mistake leaves the rules on the counterexample. `None` if only its scoring is wrong.
    pub parting: Option<Parting>,
}

/// A sequence of moves that a mistake and the rules play differently.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parting {
    /// The moves: the solution, or the mistake's own way to an answer that is too high.
    pub sequence: Vec<Direction>,
    /// The board after each move by the rules. It ends early at a move past the limit.
    pub by_rules: Vec<Board>,
    /// The mistake's board after each move. It ends early at a move that the mistake does not try.
    pub by_mistake: Vec<Board>,
    /// The index of the first move after which the two differ.
    pub step: usize,
}

/// A habit that makes a program fail before its logic matters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Habit {
    /// It opens a file instead of using the standard streams, perhaps on this line with this text.
    LocalFile(Option<(usize, String)>),
    /// It prints nothing.
    NoOutput,
    /// It prints more than the right answer.
    ExtraOutput,
    /// It prints the right value in another form, such as `16.0`.
    NumberFormat,
    /// It prints something other than one number, and the right answer has no fixed place in it.
    NotOneNumber,
    /// It imports a module that is not there, such as a second file of its own.
    MissingImport,
}

/// Something that the failures have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Clue {
    /// Each wrong answer is too high.
    TooHigh,
    /// Each wrong answer is too low.
    TooLow,
    /// Some wrong answers are too high, and some too low.
    HighAndLow,
    /// No board with a shorter side failed.
    FromSide(usize),
    /// No board with a smaller answer failed, and the counterexample passes with its tiles halved.
    FromValue(u64),
    /// A failing board fails in only this many of its 8 orientations.
    Orientations(usize),
    /// This is the one direction that every board with a low answer needs.
    Needs(#[serde(skip)] Direction),
}
