//! A report in words, before it has a format. Users' text in it is already safe to show.

use judge2048_engine::{Board, Direction};
use judge2048_judge::Parting;

pub(crate) enum Block {
    /// Space between two topics.
    Gap,
    /// A line that must stay whole, since it may be copied.
    Line(String),
    Paragraph(String),
    /// Text whose columns matter, under a title that may be empty.
    Code(String, String),
    /// A title, and a board to give to a program.
    Input(String, Board),
    /// The expected and the actual output.
    Answers(String, String),
    /// A title, the expected board and the actual one.
    Boards(String, Board, Board),
    Replay(Replay),
    Reason(Reason),
}

pub(crate) struct Replay {
    pub(crate) title: String,
    pub(crate) start: Board,
    pub(crate) moves: Vec<Direction>,
    /// Only this many of the moves matter to a format that cannot step through them.
    pub(crate) essential: usize,
    /// How a mistake plays the same moves, and a remark for the moves that it gets wrong.
    pub(crate) parting: Option<(Parting, String)>,
}

pub(crate) struct Reason {
    pub(crate) headline: String,
    /// Each with its label.
    pub(crate) paragraphs: Vec<(String, String)>,
}

/// The first row holds the headings.
pub(crate) struct Table {
    pub(crate) title: String,
    pub(crate) rows: Vec<Vec<String>>,
}
