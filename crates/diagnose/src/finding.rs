//! What an inquiry finds.

use std::time::Duration;

use judge2048_attempt::{Attempt, Stage, Verdict};
use judge2048_engine::{Board, Direction, Moves};
use judge2048_mistakes::Mistake;
use judge2048_trace::{Inspection, Lead, Pace};
use serde::Serialize;

use crate::next_step::NextStep;

/// A board that a subject was seen to fail on, and why.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The counterexample. It keeps the problem's limits. A second solver has confirmed its answer,
    /// unless [`Stage::Confirm`] is unfinished.
    pub attempt: Attempt,
    pub moves: Moves,
    /// A shortest way to the right answer.
    pub solution: Vec<Direction>,
    pub shrinking: Shrinking,
    /// The reason, as far as the answers tell it.
    pub diagnosis: Diagnosis,
    /// What was seen inside a program.
    pub inspection: Inspection,
    /// The fault behind other output, for a program that prints more than one number.
    pub clutter: Option<Clutter>,
    /// For a program that passed its time limit.
    pub overtime: Option<Overtime>,
    /// For the same, if its search could be watched.
    pub pace: Option<(Pace, NextStep)>,
    /// Where to look, if there is no evidence.
    pub lead: Option<Lead>,
    /// The MB of stack that this machine allows, if they are so few that they may explain the crash.
    pub small_stack: Option<u64>,
    /// The stages that used up their runs or moves without a clear result. They do so on any machine.
    pub out_of_budget: Vec<Stage>,
    /// The stages that the deadline cut short or left out.
    pub out_of_time: Vec<Stage>,
    /// The stages in which the program needed what its host lacks.
    pub unsupported: Vec<Stage>,
}

impl Finding {
    pub(crate) fn unexplained(attempt: Attempt, moves: Moves) -> Self {
        Self {
            attempt,
            moves,
            solution: Vec::new(),
            shrinking: Shrinking::NotTried,
            diagnosis: Diagnosis::Unknown,
            inspection: Inspection::default(),
            clutter: None,
            overtime: None,
            pace: None,
            lead: None,
            small_stack: None,
            out_of_budget: Vec::new(),
            unsupported: Vec::new(),
            out_of_time: Vec::new(),
        }
    }

    /// The way to the answer does not explain a crash, a limit or a mistake in the output.
    pub fn is_about_moves(&self) -> bool {
        self.attempt.verdict() == Verdict::WrongAnswer
            && !matches!(self.diagnosis, Diagnosis::Io(_))
            && !self.out_of_time.contains(&Stage::Survey)
    }

    /// Whether the stage was needed and did not reach its end.
    pub fn is_unfinished(&self, stage: Stage) -> bool {
        let unfinished = [&self.out_of_budget, &self.out_of_time, &self.unsupported];
        unfinished.iter().any(|stages| stages.contains(&stage))
    }

    pub fn mistake(&self) -> Option<&Match> {
        if let Diagnosis::Mistake(named) = &self.diagnosis { Some(named) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrinking {
    /// Shrinking ran to its end. Without any one of its tiles, the board loses the failure.
    Done,
    /// The runs or the time were used up, so a smaller board may exist.
    CutShort,
    /// The board is shown as it was found.
    NotTried,
}

/// How a program fails behind its debug prints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clutter {
    /// This number in the output is taken as its answer, and is wrong.
    HidesAnswer(String),
    HidesCrash,
}

/// How a program that passed its time limit did with more time.
#[derive(Clone, Copy, Debug)]
pub enum Overtime {
    Finished {
        /// The CPU time that it took.
        time: Duration,
        limit: Duration,
        is_right: bool,
    },
    /// Even this many times the limit were not enough.
    Unfinished(u32),
}

/// Why a subject fails.
#[derive(Clone, Debug)]
pub enum Diagnosis {
    /// It answers exactly as a known mistake does.
    Mistake(Match),
    /// Its input or output is at fault, whatever its logic is.
    Io(IoMistake),
    /// It gave these different results for the same board. `None` is a crash.
    Unstable(Vec<Option<String>>),
    /// It got no name, but this much can be seen.
    Clues {
        /// There is at least one.
        clues: Vec<Clue>,
        /// The comparison ruled out every flavour of every known mistake.
        no_mistake_fits: bool,
    },
    /// The answers tell nothing more, or the stages that would tell are unfinished.
    Unknown,
}

/// A known mistake that explains every answer seen.
#[derive(Clone, Debug)]
pub struct Match {
    pub mistake: &'static Mistake,
    /// The directions that have it. Empty if all do, or if the answers do not tell.
    pub directions: Vec<Direction>,
    /// The boards on which the subject and the mistake gave the same answer.
    pub boards: usize,
    /// How many of those answers are wrong.
    pub wrong: usize,
    /// Where the mistake leaves the rules on the counterexample. `None` if only its scoring is wrong.
    pub divergence: Option<Divergence>,
}

/// A sequence of moves that a mistake and the rules play differently.
#[derive(Clone, Debug)]
pub struct Divergence {
    /// The moves: the solution, or the mistake's own way to an answer that is too high.
    pub sequence: Vec<Direction>,
    /// The board after each move by the rules. It ends early at a move past the limit.
    pub by_rules: Vec<Board>,
    /// The mistake's board after each move. It ends early at a move that the mistake does not try.
    pub by_mistake: Vec<Board>,
    /// The index of the first move after which the two differ.
    pub step: usize,
}

/// A mistake that makes a program fail before its logic matters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum IoMistake {
    /// It opens a file instead of using the standard streams, perhaps on this line with this text.
    LocalFile(Option<(usize, String)>),
    NoOutput,
    /// It prints more than the right answer.
    ExtraOutput,
    /// It prints the right value in another form, such as `16.0`.
    NumberFormat,
    /// It prints something other than one number, and the right answer has no fixed place in it.
    NotOneNumber,
    /// It imports a module that is not there, such as a second file of its own.
    MissingImport,
    /// It ends itself with an exit code other than 0, and without a word.
    ExitCode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Clue {
    TooHigh,
    TooLow,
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
