//! What an inspection finds.

use judge2048_engine::Direction;

/// A whole, square board as the program held it. A wrong program may hold any numbers.
pub type Rows = Vec<Vec<i64>>;

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Inspection {
    /// The thing to mend first is at the front.
    pub evidence: Vec<Evidence>,
    /// Why the program's boards could not be watched, if they could not.
    pub blindness: Option<Blindness>,
    /// The name and the text of the source that the evidence points into.
    pub source: Option<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub enum Blindness {
    /// An executable or a command.
    NoSource,
    Language,
    /// The copy with the probe did not build, or did not answer as the program does.
    NoWitness,
    NoGrid,
    /// The search is too long to record, so a board that was not seen may still be built.
    TooLong,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Evidence {
    pub sight: Sight,
    /// At most three, the likeliest first. They are where it shows, which may not be the cause.
    pub pointers: Vec<Pointer>,
}

/// What was seen in a run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sight {
    WrongMove {
        direction: Direction,
        before: Rows,
        expected: Rows,
        actual: Rows,
        /// Otherwise it was seen only after other moves.
        is_first_move: bool,
    },
    /// A branch starts from `actual`, and not from the board that its siblings start from.
    WrongStart {
        expected: Rows,
        actual: Rows,
    },
    /// The board after these moves is on the way to the answer, and is never built.
    NeverTried {
        sequence: Vec<Direction>,
        board: Rows,
    },
    /// It makes these moves, which are more than are allowed.
    TooFar {
        sequence: Vec<Direction>,
        board: Rows,
    },
    /// It builds this board, which has the answer, and prints another number.
    WrongResult {
        board: Rows,
    },
    /// A sanitizer's report.
    BadAccess {
        message: String,
    },
    Crash {
        message: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pointer {
    pub line: usize,
    pub function: Option<String>,
    pub role: Role,
}

/// Why a line is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub enum Role {
    /// It wrote this number into a cell that is wrong.
    Wrote(i64),
    /// It runs in the wrong moves more than in the right ones.
    Runs,
    /// It is the condition of a merge, and the wrong move misses one.
    DecidesMerge,
    StartsBranch,
    Copies,
    ChoosesMoves,
    SkipsMoves,
    LimitsDepth,
    KeepsAnswer,
    FindsLargest,
    Prints,
    Fails,
    Declares,
    Calls,
}
