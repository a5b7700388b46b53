//! Everything that can be wrong with a file. A report has the sentences for these facts.

use std::path::{Path, PathBuf};

use judge2048_engine::{BoardError, MovesError, SequenceError};
use judge2048_text::clipped;
use serde::Serialize;

const MOST_BYTES_QUOTED: usize = 160;

/// Something wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub struct Error {
    pub file: PathBuf,
    /// The number of the line, and its text made safe to show.
    pub line: Option<(usize, String)>,
    pub kind: Box<ErrorKind>,
}

impl Error {
    /// An error of a file as a whole.
    pub fn new(file: &Path, kind: ErrorKind) -> Self {
        Self { file: file.into(), line: None, kind: kind.into() }
    }
}

/// For `?` in a function that can report many errors.
impl From<Error> for Vec<Error> {
    fn from(error: Error) -> Self {
        vec![error]
    }
}

/// What is wrong. A report finds its message by the variant's name, and fills in the fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum ErrorKind {
    // Files and folders. A string is the system's reason.
    NoSuchFile,
    CannotOpen(String),
    CannotRead(String),
    CannotWrite(String),
    CannotMakeFolder(String),
    CannotLock(String),
    TooLarge,

    // Typed boards. A `usize` is the limit that was passed.
    Board(#[serde(skip)] BoardError),
    EmptyCell,
    SecondBoard,
    SizeOrTile(u64),
    LongLine,
    ManyLines(usize),
    ManyBoards(usize),

    // Case files.
    Toml {
        message: String,
        slip: TomlSlip,
    },
    UnknownKey(String),
    MissingKey(String),
    BareBoard,
    ManyErrors(usize),
    Version(String),
    OpenQuotes,
    /// `version` is written like this, and not as a whole number.
    VersionForm(String),
    /// A line of a Markdown code fence.
    Fence,
    /// A character with this code, which looks like a space or like nothing.
    OddSpace(String),
    CurlyQuotes,
    DeepNesting(usize),
    LongList,

    // Cases. A lone string is the name of the case.
    EmptyName,
    RepeatedId {
        id: String,
        file: String,
        line: usize,
    },
    ExpectsNothing(String),
    HalfAPlay {
        name: String,
        has: &'static str,
        lacks: &'static str,
    },
    MixedKeys(String),
    Moves(#[serde(skip)] MovesError),
    NegativeAnswer,
    Sequence(#[serde(skip)] SequenceError),
    SidesDiffer {
        after: usize,
        board: usize,
    },

    // Importing, storing and exporting. The target is the case file to store in.
    CaseFileAlready,
    AnswerFile,
    TargetName,
    ReadOnly,
    TargetFull,
    TargetClosed,
    Exists,
}

/// The likely slip behind a message of the TOML parser, which is not written for learners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum TomlSlip {
    NoHeader,
    SingleBrackets,
    QuotedNumber,
    Backslash,
    LoneKey,
    WrongType,
    Other,
}

/// An error on a line of a text, before it is known which file the text is from.
#[derive(Debug)]
pub(crate) struct LineError {
    pub(crate) line: usize,
    pub(crate) kind: ErrorKind,
}

impl LineError {
    pub(crate) fn new(line: usize, kind: ErrorKind) -> Self {
        Self { line, kind }
    }

    /// The error with its line quoted.
    pub(crate) fn in_file(self, file: &Path, line_text: &str) -> Error {
        let quote = clipped(line_text.trim_end(), MOST_BYTES_QUOTED);
        Error { line: Some((self.line, quote)), ..Error::new(file, self.kind) }
    }

    /// The same, but a blank line is left unnamed.
    pub(crate) fn in_typed_file(self, file: &Path, line_text: &str) -> Error {
        if line_text.trim().is_empty() {
            return Error::new(file, self.kind);
        }
        self.in_file(file, line_text)
    }
}
