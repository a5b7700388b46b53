//! What an inspection finds.

use judge2048_engine::Direction;
use judge2048_syntax::Outline;
use serde::Serialize;

use crate::sanitizer::Access;

const MOST_POINTERS: usize = 3;

/// A whole, square board as the program held it. A wrong program may hold any numbers.
pub type Rows = Vec<Vec<i64>>;

/// Statements by their index in the outline, the likeliest first.
pub(crate) type Suspects = Vec<(usize, Role)>;

#[derive(Clone, Debug, Default)]
pub struct Inspection {
    /// The thing to mend first is at the front.
    pub evidence: Vec<Evidence>,
    /// Why the program's boards could not be traced, if they could not.
    pub untraced: Option<Untraced>,
    pub sound: Option<Sound>,
}

/// The part of a wrong program that was found right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Sound {
    /// It has all four moves, and this many uses of them were right.
    Moves(usize),
    /// With right boards in place of its wrong ones, it passes this many boards.
    Search(usize),
}

impl From<Untraced> for Inspection {
    fn from(reason: Untraced) -> Self {
        Self { untraced: Some(reason), ..Self::default() }
    }
}

/// Why a program's boards could not be traced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Untraced {
    /// It is an executable or a command.
    NoSource,
    /// Its language has no probe.
    Language,
    /// Its source is too large to instrument.
    TooLarge,
    /// Its source is nested too deeply to instrument.
    TooDeep,
    /// The instrumented copy did not build, or did not answer as the program does.
    CopyDiffers,
    /// Its moves were not found, or not its board around them.
    NoGrid,
    /// Its moves were watched, but no fault was proven.
    Unproven,
    /// The search is too long to trace, so a board that was not seen may still be built.
    TooLong,
}

/// A sign of a fault, with the lines where it shows. They may not be the cause.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub kind: EvidenceKind,
    /// The likeliest first. There are at most three, but for statements that print too much.
    pub pointers: Vec<Pointer>,
}

impl Evidence {
    pub(crate) fn at_lines(kind: EvidenceKind, lines: &[(usize, Role)], outline: &Outline) -> Self {
        let mut pointers: Vec<Pointer> = Vec::new();
        for &(line, role) in lines {
            let is_new = pointers.iter().all(|pointer| pointer.line != line);
            if is_new && (pointers.len() < MOST_POINTERS || role == Role::PrintsMore) {
                let function = outline.function_at(line).map(|function| function.name.clone());
                pointers.push(Pointer { line, function, role });
            }
        }
        Self { kind, pointers }
    }

    pub(crate) fn at_statements(kind: EvidenceKind, suspects: Suspects, outline: &Outline) -> Self {
        let mut lines = Vec::new();
        for (statement, role) in suspects {
            lines.push((outline.statements[statement].line, role));
        }
        Self::at_lines(kind, &lines, outline)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EvidenceKind {
    /// A finished move makes `actual` of `before`, where the rules make `expected`.
    WrongMove {
        direction: Direction,
        before: Rows,
        expected: Rows,
        actual: Rows,
        /// Otherwise it goes wrong only after other moves.
        is_first_move: bool,
    },
    /// The same for a move whose direction is not known. No direction gives `actual`.
    NoLegalMove { before: Rows, actual: Rows, is_first_move: bool },
    /// A branch starts from `actual`, where its place in the search calls for `expected`.
    WrongStart {
        expected: Rows,
        actual: Rows,
        /// The program may turn its boards, but no turn makes the two alike.
        is_in_any_turn: bool,
    },
    /// The board after these moves is on the way to the answer, and is never built.
    NeverTried { sequence: Vec<Direction>, board: Rows },
    /// It makes these moves, which are more than are allowed.
    TooFar { sequence: Vec<Direction>, board: Rows },
    /// It builds this board, which has the answer, and prints another number.
    WrongResult { board: Rows },
    /// It works on another board than the input: on this one, if it was seen.
    InputIgnored { board: Option<Rows> },
    /// It prints more than the answer.
    ExtraOutput,
    /// A checked build reports this, in these words. The program as judged need not crash.
    BadAccess { access: Access, message: String },
    /// The program as judged crashes.
    Crash { message: String },
}

/// A line of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pointer {
    /// Counted from 1.
    pub line: usize,
    pub function: Option<String>,
    pub role: Role,
}

/// Why a line is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Role {
    /// It wrote this number into a cell that is wrong.
    Wrote(i64),
    /// It runs in the wrong move.
    Runs,
    /// It is the condition of a merge, and the wrong move misses one.
    DecidesMerge,
    /// It sets what a move leaves behind for the next.
    Resets,
    StartsBranch,
    Copies,
    ChoosesMoves,
    SkipsMoves,
    /// Changing its number changes how many moves are made.
    SetsLimit,
    LimitsDepth,
    KeepsAnswer,
    FindsLargest,
    Prints,
    PrintsMore,
    FillsBoard,
    Fails,
    Declares,
    Calls,
}
