//! A case, as it is read and as it is written.

use std::path::PathBuf;

use judge2048_engine::{Board, Direction, Moves};

/// One test, as read from a case file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// `<file stem>/<name>`, unique in a set of cases.
    pub id: String,
    /// The name within the file.
    pub name: String,
    pub note: Option<String>,
    /// The same note in Korean.
    pub note_ko: Option<String>,
    pub board: Board,
    pub expected: Expected,
    pub file: PathBuf,
    /// The line where the case starts.
    pub line: usize,
}

/// The two kinds of case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expected {
    /// An answer case checks a search.
    Answer {
        moves: Moves,
        /// The largest tile that they can make.
        tile: u64,
    },
    /// A play case checks a slide.
    Play {
        sequence: Vec<Direction>,
        /// The whole board after them.
        after: Board,
    },
}

impl Case {
    /// The most moves that an answer case allows; `None` for a play case.
    pub fn moves(&self) -> Option<Moves> {
        self.answer().map(|(moves, _)| moves)
    }

    /// The moves and the tile of an answer case; `None` for a play case.
    pub fn answer(&self) -> Option<(Moves, u64)> {
        match self.expected {
            Expected::Answer { moves, tile } => Some((moves, tile)),
            Expected::Play { .. } => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct NewCase {
    /// Made up if there is none. A number is added to a name that is taken.
    pub name: Option<String>,
    pub note: Option<String>,
    pub note_ko: Option<String>,
    pub board: Board,
    pub expected: Expected,
}

impl NewCase {
    pub fn new(board: Board, expected: Expected) -> Self {
        Self { name: None, note: None, note_ko: None, board, expected }
    }
}
