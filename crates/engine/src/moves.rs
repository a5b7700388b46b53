use std::{fmt, str::FromStr};

/// How many moves a search may make: 0 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moves(u8);

/// A number of moves was outside the limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the number of moves must be a whole number from 0 to the limit of {}", Moves::MAX)]
#[non_exhaustive]
pub struct MovesError;

impl Moves {
    /// Five moves, as in problem 12100, "2048 (Easy)".
    pub const EASY: Self = Self(5);
    /// Ten moves, as in problem 12094, "2048 (Hard)".
    pub const HARD: Self = Self(10);
    /// The limit.
    pub const MAX: Self = Self(64);

    /// Checks `count` against the limit.
    ///
    /// # Errors
    ///
    /// If `count` is past [`Self::MAX`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert_eq!(Moves::new(5)?, Moves::EASY);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(count: usize) -> Result<Self, MovesError> {
        u8::try_from(count).map(Self).ok().filter(|&moves| moves <= Self::MAX).ok_or(MovesError)
    }

    /// The number itself.
    pub fn get(self) -> usize {
        self.0.into()
    }

    /// Every number of moves from 0 up to this one, this one included.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert!(Moves::new(2)?.from_zero().map(Moves::get).eq([0, 1, 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_zero(self) -> impl DoubleEndedIterator<Item = Self> {
        (0..=self.0).map(Self)
    }
}

impl FromStr for Moves {
    type Err = MovesError;

    fn from_str(text: &str) -> Result<Self, MovesError> {
        Self::new(text.parse().map_err(|_| MovesError)?)
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
