//! The board's text form: the problem's input.

use std::{fmt, num::IntErrorKind, str::FromStr};

use crate::{Board, BoardError, ParseError, Tile, board::cell};

/// Reads a line with the side, then the rows. The first line may be left out if the side is 2 or more.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text, Self::MAX_TILE)
    }
}

impl Board {
    /// Like `parse`, for a board that moves have made: a tile may be as large as 2<sup>40</sup>.
    ///
    /// # Errors
    ///
    /// If the text is not exactly one board. The error names the line and the cause.
    ///
    /// # Examples
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert_eq!(Board::parse_played("1\n4294967296")?.largest_tile(), 1 << 32);
    /// assert_eq!(Board::parse_played("2\n2 2\n2 x").unwrap_err().line, 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_played(text: &str) -> Result<Self, ParseError> {
        parse(text, Self::MAX_TILE * (Self::MAX_SIDE * Self::MAX_SIDE) as u64)
    }
}

/// Writes the problem's input: the side, then the rows.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.side())?;
        for row in 0..self.side() {
            for column in 0..self.side() {
                let end = if column + 1 < self.side() { ' ' } else { '\n' };
                write!(f, "{}{end}", self[(row, column)].map_or(0, Tile::value))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board{:?}", self.to_rows())
    }
}

fn parse(text: &str, limit: u64) -> Result<Board, ParseError> {
    let at = |line: usize| move |cause: BoardError| ParseError { line, cause };
    let mut lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()).peekable();

    let &(mut line, first) = lines.peek().ok_or(at(1)(BoardError::NoBoard))?;
    let side = match first.split_whitespace().count() {
        1 => {
            lines.next();
            parse_side(first.trim()).map_err(at(line))?
        }
        cells => cells,
    };

    let mut board = Board::empty(side).map_err(at(line))?;
    for row in 0..side {
        let missing = at(line)(BoardError::MissingRows { rows: row, side });
        let (number, text) = lines.next().ok_or(missing)?;
        line = number;
        let cells = text.split_whitespace().count();
        if cells != side {
            return Err(at(line)(BoardError::RowLength { cells, side }));
        }
        for (column, word) in text.split_whitespace().enumerate() {
            board[(row, column)] = parse_cell(word, limit).map_err(at(line))?;
        }
    }
    match lines.next() {
        Some((line, _)) => Err(at(line)(BoardError::ExtraRow)),
        None => Ok(board),
    }
}

fn parse_side(word: &str) -> Result<usize, BoardError> {
    word.parse().map_err(|_| match word.trim_start_matches('-').parse::<usize>() {
        Err(error) if *error.kind() != IntErrorKind::PosOverflow => {
            BoardError::NotANumber(word.into())
        }
        _ => BoardError::Side(word.into()),
    })
}

fn parse_cell(word: &str, limit: u64) -> Result<Option<Tile>, BoardError> {
    match word.parse::<i64>().map_err(|error| *error.kind()) {
        Ok(value @ 0..) => cell(value.unsigned_abs(), limit),
        Ok(_) | Err(IntErrorKind::NegOverflow) => Err(BoardError::TooSmall(word.into())),
        Err(IntErrorKind::PosOverflow) => Err(BoardError::TooLarge { tile: word.into(), limit }),
        Err(_) => Err(BoardError::NotANumber(word.into())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_side_is_optional() {
        let board = Board::from_rows(&[[2, 0], [4, 1024]]).unwrap();
        assert_eq!(board.to_string().parse(), Ok(board.clone()));
        assert_eq!("\n2 0\r\n\n 4\t1024".parse(), Ok(board));
    }

    #[test]
    fn errors_name_line_and_cause() {
        for (text, message) in [
            (" \n", "line 1: there is no board"),
            ("2\n2 2\n4", "line 3: the row has 1 cell, not 2"),
            ("2\n2 2", "line 2: the board has 1 row, not 2"),
            ("1\n2\n\n2", "line 4: this is one row too many"),
            ("1\n12", "line 2: 12 is not a power of two"),
            ("1\n1", "line 2: 1 is below the smallest tile, 2"),
            ("1\n-4", "line 2: -4 is below the smallest tile, 2"),
            ("1\nx", "line 2: `x` is not a number"),
            ("x\n2", "line 1: `x` is not a number"),
            ("33", "line 1: the size 33 is outside the limit: a side is 1 to 32 cells"),
            ("-1", "line 1: the size -1 is outside the limit: a side is 1 to 32 cells"),
            ("1\n2147483648", "line 2: the tile 2147483648 is past the limit of 1073741824 (2^30)"),
        ] {
            assert_eq!(text.parse::<Board>().unwrap_err().to_string(), message);
        }
    }

    #[test]
    fn a_played_board_may_pass_the_starting_limit() {
        assert_eq!(Board::parse_played("1\n1099511627776").unwrap().largest_tile(), 1 << 40);
        assert!(Board::parse_played("1\n2199023255552").is_err());
    }
}
