//! A report in words, before it has a format. Users' text in it is already safe to show.

use judge2048_diagnose::Divergence;
use judge2048_engine::{Board, Direction};
use judge2048_trace::Rows;
use similar::ChangeTag;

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
    /// The same, for a report that has to be short.
    TightInput(String, Board),
    /// The expected and the actual output.
    Answers(String, String),
    /// Each with its caption. The last two are the expected board and the actual one.
    Boards(Vec<(String, Board)>),
    Replay(Replay),
    Reason(Reason),
    Evidence(Exhibit),
}

/// Something that was seen inside a program.
pub(crate) struct Exhibit {
    pub(crate) headline: String,
    /// Each with its caption.
    pub(crate) boards: Vec<(String, Rows)>,
    /// The user's source, line by line, if `marks` point into it.
    pub(crate) source: Vec<String>,
    /// Where the first mark is.
    pub(crate) place: String,
    /// A line number and what to say of it, the likeliest first.
    pub(crate) marks: Vec<(usize, String)>,
}

impl Exhibit {
    /// The board to hold one of them against. Of several, the last is the program's, and differs from
    /// the one before it.
    pub(crate) fn right_board(&self, index: usize) -> &Rows {
        let is_the_programs = index > 0 && index + 1 == self.boards.len();
        &self.boards[if is_the_programs { index - 1 } else { index }].1
    }
}

pub(crate) struct Replay {
    pub(crate) title: String,
    pub(crate) start: Board,
    pub(crate) moves: Vec<Direction>,
    /// Only this many of the moves matter to a format that cannot step through them.
    pub(crate) essential: usize,
    /// How a mistake plays the same moves, and a remark for the moves that it gets wrong.
    pub(crate) divergence: Option<(Divergence, String)>,
}

pub(crate) struct Reason {
    pub(crate) headline: String,
    pub(crate) points: Vec<Point>,
}

/// A paragraph after a label.
pub(crate) struct Point {
    pub(crate) label: String,
    pub(crate) text: String,
    /// It says what to change, so even a short report keeps it.
    pub(crate) is_fix: bool,
}

impl Point {
    pub(crate) fn new(label: String, text: String) -> Self {
        Self { label, text, is_fix: false }
    }
}

/// The first row holds the headings.
pub(crate) struct Table {
    pub(crate) title: String,
    pub(crate) rows: Vec<Vec<String>>,
}

/// A fix in words.
pub(crate) struct Remedy {
    /// Empty where its one step says it all.
    pub(crate) headline: String,
    /// Each is a sentence, and the places where it changes the source.
    pub(crate) steps: Vec<(String, Vec<Excerpt>)>,
    /// The whole source, with all the changes.
    pub(crate) source: Vec<DiffLine>,
    /// What was proven, and what is left.
    pub(crate) closing: Vec<String>,
}

pub(crate) struct Excerpt {
    pub(crate) place: String,
    pub(crate) lines: Vec<DiffLine>,
}

pub(crate) struct DiffLine {
    pub(crate) tag: ChangeTag,
    /// In the user's file. An added line has the number of the place that it goes to.
    pub(crate) number: usize,
    pub(crate) text: String,
}
