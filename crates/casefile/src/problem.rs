//! Everything that can be wrong with a file, and what to do about it.

use judge2048_engine::{Board, BoardError, MovesError, SequenceError};
use serde::Serialize;

use crate::format::VERSION;

/// The cause of a [`Fault`](crate::Fault).
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    #[error("cannot open the file: {0}")]
    CannotOpen(String),
    #[error("cannot read it: {0}")]
    CannotRead(String),
    #[error("cannot write the file: {0}")]
    CannotWrite(String),
    #[error("cannot make the folder: {0}")]
    CannotMakeFolder(String),
    #[error("cannot lock its folder: {0}")]
    CannotLock(String),
    #[error("the input is past the limit of 64 MiB")]
    TooLarge,

    #[error("{0}")]
    Board(#[serde(skip)] BoardError),
    #[error("a cell is empty")]
    EmptyCell,
    #[error("a second board starts here")]
    SecondBoard,
    #[error("{0} could be the size of a board with missing cells, or a tile")]
    SizeOrTile(u64),
    #[error("this line is past the limit of 64 KiB")]
    LongLine,
    #[error("the input is past the limit of {0} lines or rows")]
    ManyLines(usize),
    #[error("the input is past the limit of {0} boards")]
    ManyBoards(usize),

    #[error("{message}")]
    Toml { message: String, slip: TomlSlip },
    #[error("unknown key `{0}`")]
    UnknownKey(String),
    #[error("missing key `{0}`")]
    MissingKey(String),
    #[error("this file holds a board, and no `[[case]]`")]
    BareBoard,
    #[error("the rest of the file was not read, after {0} faults")]
    ManyFaults(usize),
    #[error("this file has format version {0}, but this judge2048 reads version {VERSION}")]
    Version(String),
    #[error("the quotes around this board are not closed")]
    OpenQuotes,
    #[error("brackets are nested past the limit of {0}")]
    DeepNesting(usize),
    #[error("this list is past the limit of {side} rows of {side} cells", side = Board::MAX_SIDE)]
    LongList,
    #[error("the name is empty")]
    EmptyName,
    #[error("the id `{id}` is repeated from {file}:{line}")]
    RepeatedId { id: String, file: String, line: usize },
    #[error("the case `{0}` expects nothing")]
    ExpectsNothing(String),
    #[error("the case `{name}` has `{has}` but no `{lacks}`")]
    HalfAPlay { name: String, has: &'static str, lacks: &'static str },
    #[error("the case `{0}` mixes the keys of an answer case and a play case")]
    MixedKeys(String),
    #[error("{0}")]
    Moves(#[serde(skip)] MovesError),
    #[error("an answer cannot be negative")]
    NegativeAnswer,
    #[error("{0}")]
    Sequence(#[serde(skip)] SequenceError),
    #[error("`after` has a side of {after}, but `board` has {board}")]
    SidesDiffer { after: usize, board: usize },

    #[error("this is a case file already")]
    CaseFileAlready,
    #[error("this file must hold one number for each board of its input file, and nothing else")]
    AnswerFile,
    #[error("this is not a name for a case file")]
    TargetName,
    #[error("the file is read-only")]
    ReadOnly,
    #[error("the file would grow past the limit of 64 MiB")]
    TargetFull,
    #[error("the file would not be valid with another `[[case]]` at its end")]
    TargetClosed,
    #[error("this file exists, with other content")]
    Exists,
}

/// The likely slip behind a message of the TOML parser, which is not written for learners.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum TomlSlip {
    NoHeader,
    SingleBrackets,
    QuotedNumber,
    Backslash,
    LoneKey,
    WrongType,
    Other,
}

impl Problem {
    /// The parser's errors have no kinds, so its words are all that there is to go by.
    pub(crate) fn of_toml(message: &str) -> Self {
        let key = |start: &str| Some(message.strip_prefix(start)?.split('`').next()?.to_owned());
        let signs = [
            ("expected `version` or `case`", TomlSlip::NoHeader),
            ("duplicate key", TomlSlip::NoHeader),
            ("map, expected a sequence", TomlSlip::SingleBrackets),
            ("expected i64", TomlSlip::QuotedNumber),
            ("unicode value", TomlSlip::Backslash),
            ("escaped value", TomlSlip::Backslash),
            ("key with no value", TomlSlip::LoneKey),
            ("invalid type", TomlSlip::WrongType),
            ("must be quoted", TomlSlip::WrongType),
        ];
        let slip = signs.iter().find(|(sign, _)| message.contains(sign)).map(|found| found.1);
        match (slip, key("unknown field `"), key("missing field `")) {
            (Some(slip @ TomlSlip::NoHeader), Some(key), _) => {
                Self::Toml { message: Self::UnknownKey(key).to_string(), slip }
            }
            (_, Some(key), _) => Self::UnknownKey(key),
            (_, _, Some(key)) => Self::MissingKey(key),
            _ => {
                let start = message.strip_suffix("expected i64");
                let message =
                    start.map_or(message.into(), |it| format!("{it}expected a whole number"));
                Self::Toml { message, slip: slip.unwrap_or(TomlSlip::Other) }
            }
        }
    }

    /// The rule that was broken, for `Display`. A report has more to say.
    pub(crate) fn help(&self) -> Option<&'static str> {
        match self {
            Self::Board(_) | Self::EmptyCell | Self::SecondBoard | Self::SizeOrTile(_) => {
                Some("a board is its size N, then N rows of N cells: 0, or a power of two")
            }
            Self::Toml { .. }
            | Self::UnknownKey(_)
            | Self::MissingKey(_)
            | Self::ExpectsNothing(_)
            | Self::MixedKeys(_) => {
                Some("a `[[case]]` has `name`, `board`, and either `answer`, or `play` and `after`")
            }
            _ => None,
        }
    }
}
