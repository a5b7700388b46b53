//! What an investigation finds.

use judge2048_casefile::Expected;
use judge2048_engine::{Board, Direction, Moves};
use judge2048_mistakes::Mistake;

use crate::Failure;

/// A board that a subject was seen to fail on, and why.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The counterexample. It keeps the problem's limits.
    pub board: Board,
    /// The most moves allowed.
    pub moves: Moves,
    /// The right answer. A second solver confirms it, unless that would take over ten seconds.
    pub expected: u64,
    /// What the subject did instead.
    pub failure: Failure,
    /// A shortest way to the right answer.
    pub solution: Vec<Direction>,
    /// How small the board is known to be.
    pub shrinking: Shrinking,
    /// The reason, as far as it is known.
    pub diagnosis: Diagnosis,
}

impl Finding {
    /// What a case with this board would expect.
    pub fn expectation(&self) -> Expected {
        Expected::Answer { moves: self.moves, tile: self.expected }
    }
}

/// How far shrinking went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrinking {
    /// Without any one of its tiles, the board loses the failure.
    Done,
    /// The time was up, so a smaller board may exist.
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
    /// No name fits, but this much can be seen. The list may be empty.
    Clues(Vec<Clue>),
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
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

/// Something that the failures have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Needs(Direction),
}
