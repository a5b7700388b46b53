//! What a solver is: a slide and a search.

use std::{num::NonZeroUsize, ops::ControlFlow};

use crate::{Board, Direction, Moves};

/// Makes one move. This is all that a new variant has to write.
pub trait Slide: Send + Sync {
    /// The board after every tile has slid toward `direction`.
    fn slide(&self, board: &Board, direction: Direction) -> Board;
}

/// Finds the largest tile that a board can reach.
pub trait Search: Send + Sync {
    /// Searches the sequences of at most [`Limits::moves`] moves.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// let board = Board::from_rows(&[[2, 2], [0, 4]])?;
    /// assert_eq!(Exhaustive(Rule).search(&board, &Limits::new(Moves::new(1)?)).tile, 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn search(&self, board: &Board, limits: &Limits<'_>) -> Outcome;
}

/// Anything that can both slide and search.
pub trait Solver: Slide + Search {}

impl<T: Slide + Search> Solver for T {}

/// What a search may use, and a way to watch and stop it.
///
/// ```
/// use judge2048_engine::{Board, Exhaustive, Limits, Moves, Progress, Rule, Search, Tile};
/// use std::ops::ControlFlow;
///
/// let board = Board::empty(20)?.rebuilt(|r, c| Tile::from_exponent((r * c % 11) as u8));
/// let give_up = |_: Progress| ControlFlow::Break(());
/// let outcome = Exhaustive(Rule).search(&board, &Limits::new(Moves::HARD).with_watcher(&give_up));
/// assert!(!outcome.finished);
/// # Ok::<(), judge2048_engine::BoardError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    moves: Moves,
    threads: NonZeroUsize,
    watcher: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync),
}

impl<'a> Limits<'a> {
    /// At most `moves` moves, on one thread, to the end.
    pub fn new(moves: Moves) -> Self {
        Self { moves, threads: NonZeroUsize::MIN, watcher: &|_| ControlFlow::Continue(()) }
    }

    /// The same limits with another number of moves.
    #[must_use]
    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Allows more threads. A search is free to use fewer.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// let limits = Limits::new(Moves::EASY).with_threads(2.try_into()?).with_moves(Moves::HARD);
    /// assert_eq!((limits.threads().get(), limits.moves()), (2, Moves::HARD));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Has a long search call `watcher` many times a second. It stops when the watcher breaks.
    #[must_use]
    pub fn with_watcher(self, watcher: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)) -> Self {
        Self { watcher, ..self }
    }

    /// The most moves in a sequence.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// The most threads.
    pub fn threads(&self) -> NonZeroUsize {
        self.threads
    }

    /// Tells the watcher how far the search is. The search must stop on `Break`.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert!(Limits::new(Moves::EASY).report(16, 4096).is_continue());
    /// ```
    pub fn report(&self, tile: u64, moves_made: u64) -> ControlFlow<()> {
        (self.watcher)(Progress { tile, moves_made })
    }
}

/// How far a running search is.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The largest tile so far.
    pub tile: u64,
    /// The moves made so far.
    pub moves_made: u64,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The largest tile found, or 0 for a board with no tile.
    pub tile: u64,
    /// Moves that reach the tile. They are not always the fewest that do.
    pub sequence: Vec<Direction>,
    /// False if the search was stopped, so that a larger tile may exist.
    pub finished: bool,
    /// How many moves the search made in all.
    pub moves_made: u64,
}

impl Outcome {
    /// The outcome of making no move. A search starts from this and improves on it.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert_eq!(Outcome::at_start(&Board::from_rows(&[[8]])?).tile, 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn at_start(board: &Board) -> Self {
        Self { tile: board.largest_tile(), sequence: Vec::new(), finished: true, moves_made: 0 }
    }
}
