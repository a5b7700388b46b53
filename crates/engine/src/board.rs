use std::ops::{Index, IndexMut};

use crate::{BoardError, Moves, Tile};

/// A square grid with a side of 1 to 32, where each cell is empty or holds a [`Tile`].
///
/// No other board can be built. Cells are read and written by `(row, column)`:
///
/// ```
/// use judge2048_engine::{Board, Tile};
///
/// let mut board = Board::from_rows(&[[2, 0], [0, 4]])?;
/// board[(0, 1)] = Tile::new(8);
/// assert_eq!(board.to_string(), "2\n2 8\n0 4\n");
/// assert!(Board::from_rows(&[[3]]).is_err());
/// # Ok::<(), judge2048_engine::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    side: usize,
    cells: Box<[Option<Tile>]>,
}

impl Board {
    /// The longest side.
    pub const MAX_SIDE: usize = 32;
    /// The largest tile that a game may start with. Moves can make larger ones.
    pub const MAX_TILE: u64 = 1 << 30;

    /// A board with no tiles.
    ///
    /// # Errors
    ///
    /// [`BoardError::Side`] if the side is not from 1 to 32.
    ///
    /// # Examples
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert_eq!(Board::empty(2)?.to_rows(), [[0, 0], [0, 0]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn empty(side: usize) -> Result<Self, BoardError> {
        if !(1..=Self::MAX_SIDE).contains(&side) {
            return Err(BoardError::Side(side.to_string()));
        }
        Ok(Self { side, cells: vec![None; side * side].into() })
    }

    /// A board from rows of tile values, with 0 for an empty cell.
    ///
    /// # Errors
    ///
    /// If the rows make no square with a side of 1 to 32, or a value is neither 0 nor a power of
    /// two from 2 to [`Self::MAX_TILE`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert_eq!(Board::from_rows(&[[2, 0], [0, 4]])?.side(), 2);
    /// assert_eq!(Board::from_rows(&[[6]]), Err(BoardError::NotAPowerOfTwo(6)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_rows<Row: AsRef<[u64]>>(rows: &[Row]) -> Result<Self, BoardError> {
        let side = rows.len();
        let mut board = Self::empty(side)?;
        for (row, values) in rows.iter().map(Row::as_ref).enumerate() {
            if values.len() != side {
                return Err(BoardError::RowLength { cells: values.len(), side });
            }
            for (column, &value) in values.iter().enumerate() {
                board[(row, column)] = cell(value, Self::MAX_TILE)?;
            }
        }
        Ok(board)
    }

    /// The rows of tile values, with 0 for an empty cell.
    pub fn to_rows(&self) -> Vec<Vec<u64>> {
        let values = |row: &[Option<Tile>]| row.iter().map(|c| c.map_or(0, Tile::value)).collect();
        self.cells.chunks(self.side).map(values).collect()
    }

    /// A board of the same side, with `cell_at(row, column)` in each cell.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// let board = Board::from_rows(&[[2, 2], [0, 4]])?;
    /// let transposed = board.rebuilt(|row, column| board[(column, row)]);
    /// assert_eq!(transposed.to_rows(), [[2, 0], [2, 4]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rebuilt(&self, mut cell_at: impl FnMut(usize, usize) -> Option<Tile>) -> Self {
        let mut board = self.clone();
        for (row, cells) in board.cells.chunks_mut(self.side).enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                *cell = cell_at(row, column);
            }
        }
        board
    }

    /// The number of rows, which is also the number of columns.
    #[inline]
    pub fn side(&self) -> usize {
        self.side
    }

    /// The tiles, row by row.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// let board = Board::from_rows(&[[2, 2], [0, 4]])?;
    /// assert!(board.tiles().map(Tile::value).eq([2, 2, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.cells.iter().flatten().copied()
    }

    /// The value of the largest tile, or 0 on a board with none.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert_eq!(Board::from_rows(&[[2, 8], [0, 4]])?.largest_tile(), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn largest_tile(&self) -> u64 {
        let exponents = self.cells.iter().map(|cell| cell.map_or(0, Tile::exponent));
        Tile::from_exponent(exponents.fold(0, u8::max)).map_or(0, Tile::value)
    }

    /// A tile that no sequence of `moves` moves can beat. It is found without making a move.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// let board = Board::from_rows(&[[2, 2], [0, 4]])?;
    /// assert_eq!(board.upper_bound(Moves::EASY), 8); // All its tiles together make 8.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn upper_bound(&self, moves: Moves) -> u64 {
        // A tile doubles at most once in a move, so only large enough tiles can help to build a
        // goal. Together they must be worth at least the goal.
        let has_material = |goal: &Tile| {
            let smallest = usize::from(goal.exponent()).saturating_sub(moves.get());
            let useful = self.tiles().filter(|tile| usize::from(tile.exponent()) >= smallest);
            useful.map(Tile::value).fold(0, u64::saturating_add) >= goal.value()
        };
        (1..).map_while(Tile::from_exponent).take_while(has_material).last().map_or(0, Tile::value)
    }

    /// Whether the site could send this board: a side up to 20, tiles up to 1024, at least one tile.
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// assert!(Board::from_rows(&[[1024]])?.fits_problem());
    /// assert!(!Board::from_rows(&[[2048]])?.fits_problem());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fits_problem(&self) -> bool {
        self.side <= 20 && (2..=1024).contains(&self.largest_tile())
    }

    #[inline]
    fn offset(&self, (row, column): (usize, usize)) -> usize {
        assert!(column < self.side, "the column is outside the board");
        row * self.side + column
    }
}

/// The cell that `value` stands for.
pub(crate) fn cell(value: u64, limit: u64) -> Result<Option<Tile>, BoardError> {
    match value {
        0 => Ok(None),
        1 => Err(BoardError::TooSmall(value.to_string())),
        _ if value > limit => Err(BoardError::TooLarge { tile: value.to_string(), limit }),
        _ => Tile::new(value).map(Some).ok_or(BoardError::NotAPowerOfTwo(value)),
    }
}

/// Like a slice, this panics on a position outside the board.
impl Index<(usize, usize)> for Board {
    type Output = Option<Tile>;

    #[inline]
    fn index(&self, position: (usize, usize)) -> &Option<Tile> {
        &self.cells[self.offset(position)]
    }
}

impl IndexMut<(usize, usize)> for Board {
    #[inline]
    fn index_mut(&mut self, position: (usize, usize)) -> &mut Option<Tile> {
        &mut self.cells[self.offset(position)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn invalid_rows_are_refused() {
        assert_eq!(Board::from_rows::<[u64; 0]>(&[]), Err(BoardError::Side("0".into())));
        assert_eq!(Board::from_rows(&[[2, 2]]), Err(BoardError::RowLength { cells: 2, side: 1 }));
        assert_eq!(Board::from_rows(&[[6]]), Err(BoardError::NotAPowerOfTwo(6)));
        assert!(matches!(Board::from_rows(&[[1 << 31]]), Err(BoardError::TooLarge { .. })));
    }

    #[test]
    fn the_upper_bound_counts_only_tiles_that_can_grow_in_time() {
        let board = Board::from_rows(&[[2, 2], [4, 8]]).unwrap();
        let bounds: Vec<u64> = Moves::EASY.from_zero().map(|k| board.upper_bound(k)).collect();
        assert_eq!(bounds, [8, 8, 8, 16, 16, 16]);
        assert_eq!(Board::empty(3).unwrap().upper_bound(Moves::MAX), 0);
    }
}
