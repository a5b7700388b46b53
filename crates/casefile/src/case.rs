use std::path::PathBuf;

use judge2048_engine::{Board, Direction, Moves};

/// One test, as read from a case file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// `<file stem>/<name>`, unique in a set of cases.
    pub id: String,
    /// The name within the file.
    pub name: String,
    /// What the case is for.
    pub note: Option<String>,
    /// The board at the start.
    pub board: Board,
    /// What a solver must make of it.
    pub expected: Expected,
    /// The case file.
    pub file: PathBuf,
    /// The line where the case starts.
    pub line: usize,
}

/// The two kinds of case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expected {
    /// An answer case checks a search.
    Answer {
        /// The most moves allowed.
        moves: Moves,
        /// The largest tile that they can make.
        tile: u64,
    },
    /// A play case checks a slide.
    Play {
        /// The moves to make.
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
