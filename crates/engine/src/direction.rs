use std::fmt;

use crate::Moves;

/// The wall that the tiles slide toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Toward column 0.
    Left,
    /// Toward the last column.
    Right,
    /// Toward row 0.
    Up,
    /// Toward the last row.
    Down,
}

impl Direction {
    /// The four directions.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// `L`, `R`, `U` or `D`.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert_eq!(Direction::ALL.map(Direction::letter), ['L', 'R', 'U', 'D']);
    /// ```
    pub fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Up => 'U',
            Self::Down => 'D',
        }
    }

    /// Reads 1 to 64 moves written as letters in either case, such as `RUL`.
    ///
    /// # Errors
    ///
    /// If a character is no move, space or comma, or there are no moves or more than 64.
    ///
    /// # Examples
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert_eq!(Direction::parse_sequence("r, U")?, [Direction::Right, Direction::Up]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_sequence(text: &str) -> Result<Vec<Self>, SequenceError> {
        let direction = |letter: char| {
            let found = Self::ALL.into_iter().find(|d| d.letter() == letter.to_ascii_uppercase());
            found.ok_or(SequenceError::Letter(letter))
        };
        let letters = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
        let sequence: Vec<Self> = letters.map(direction).collect::<Result<_, _>>()?;
        let fits = (1..=Moves::MAX.get()).contains(&sequence.len());
        if fits { Ok(sequence) } else { Err(SequenceError::Length) }
    }
}

/// Why a text is not a sequence of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SequenceError {
    /// A character names no direction.
    #[error("{0:?} is not a move; write L, R, U or D for each move, such as \"RUL\"")]
    Letter(char),
    /// There is no move, or there are too many.
    #[error("a sequence has from 1 move to the limit of {}", Moves::MAX)]
    Length,
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        })
    }
}
