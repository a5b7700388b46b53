use crate::Board;

/// Why some numbers are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There is nothing to read.
    #[error("there is no board")]
    NoBoard,
    /// The side, as it was written, is not from 1 to 32.
    #[error("the size {0} is outside the limit: a side is 1 to {max} cells", max = Board::MAX_SIDE)]
    Side(String),
    /// A row is too short or too long.
    #[error("the row has {}, not {side}", counted(*.cells, "cell"))]
    RowLength {
        /// The cells in the row.
        cells: usize,
        /// The cells that it needs.
        side: usize,
    },
    /// The board ends too early.
    #[error("the board has {}, not {side}", counted(*.rows, "row"))]
    MissingRows {
        /// The rows found.
        rows: usize,
        /// The rows that it needs.
        side: usize,
    },
    /// A row follows the last one.
    #[error("this is one row too many")]
    ExtraRow,
    /// A cell holds something other than digits.
    #[error("`{0}` is not a number")]
    NotANumber(String),
    /// A cell holds 1 or a negative number.
    #[error("{0} is below the smallest tile, 2")]
    TooSmall(String),
    /// A cell holds a number such as 10.
    #[error("{0} is not a power of two")]
    NotAPowerOfTwo(u64),
    /// A cell holds a number past the limit.
    #[error("the tile {tile} is past the limit of {limit} (2^{})", limit.ilog2())]
    TooLarge {
        /// The number, as it was written.
        tile: String,
        /// The largest tile allowed.
        limit: u64,
    },
}

/// A [`BoardError`] in a text, with its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct ParseError {
    /// The line at fault. The first line is 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: BoardError,
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
