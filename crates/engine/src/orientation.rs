use crate::{Board, Direction};

/// One of the 8 ways to turn and mirror a board. A board has the same answer in all of them.
///
/// ```
/// # use judge2048_engine::*;
/// let board = Board::from_rows(&[[2, 0], [4, 8]])?;
/// let orientation = Orientation::to_left(Direction::Up);
/// assert_eq!(board.oriented(orientation).to_rows(), [[2, 4], [0, 8]]);
/// assert_eq!(orientation.of(Direction::Up), Direction::Left);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    /// Rows and columns trade places first. The two flips come after that.
    transposes: bool,
    flips_columns: bool,
    flips_rows: bool,
}

impl Orientation {
    /// All of them. The first changes nothing.
    pub const ALL: [Self; 8] = [
        Self { transposes: false, flips_columns: false, flips_rows: false },
        Self { transposes: false, flips_columns: false, flips_rows: true },
        Self { transposes: false, flips_columns: true, flips_rows: false },
        Self { transposes: false, flips_columns: true, flips_rows: true },
        Self { transposes: true, flips_columns: false, flips_rows: false },
        Self { transposes: true, flips_columns: false, flips_rows: true },
        Self { transposes: true, flips_columns: true, flips_rows: false },
        Self { transposes: true, flips_columns: true, flips_rows: true },
    ];

    /// The orientation in which a move in `direction` goes left. The lines keep their order.
    pub fn to_left(direction: Direction) -> Self {
        Self {
            transposes: matches!(direction, Direction::Up | Direction::Down),
            flips_columns: matches!(direction, Direction::Right | Direction::Down),
            flips_rows: false,
        }
    }

    /// The orientation that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        if self.transposes {
            Self { flips_columns: self.flips_rows, flips_rows: self.flips_columns, ..self }
        } else {
            self
        }
    }

    /// Where a move in `direction` goes once its board has this orientation.
    pub fn of(self, direction: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};

        let transposed = match direction {
            Left => Up,
            Right => Down,
            Up => Left,
            Down => Right,
        };
        let before_flips = if self.transposes { transposed } else { direction };
        match before_flips {
            Left if self.flips_columns => Right,
            Right if self.flips_columns => Left,
            Up if self.flips_rows => Down,
            Down if self.flips_rows => Up,
            unflipped => unflipped,
        }
    }

    /// The cell of the original board that comes to lie at `(row, column)`.
    pub fn origin(self, side: usize, row: usize, column: usize) -> (usize, usize) {
        let row = if self.flips_rows { side - 1 - row } else { row };
        let column = if self.flips_columns { side - 1 - column } else { column };
        if self.transposes { (column, row) } else { (row, column) }
    }
}

impl Board {
    /// The board turned and mirrored.
    #[must_use]
    pub fn oriented(&self, orientation: Orientation) -> Self {
        self.rebuilt(|row, column| self[orientation.origin(self.side(), row, column)])
    }

    /// The board in each of [`Orientation::ALL`].
    pub fn orientations(&self) -> [Self; 8] {
        Orientation::ALL.map(|orientation| self.oriented(orientation))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn lopsided() -> Board {
        Board::from_rows(&[[2, 0, 4], [0, 8, 0], [0, 16, 32]]).unwrap()
    }

    #[test]
    fn the_eight_differ_and_each_has_its_inverse() {
        let board = lopsided();
        assert_eq!(HashSet::from(board.orientations()).len(), 8);
        for orientation in Orientation::ALL {
            assert_eq!(board.oriented(orientation).oriented(orientation.inverse()), board);
        }
    }

    #[test]
    fn turning_a_board_turns_its_moves() {
        let board = lopsided();
        for direction in Direction::ALL {
            assert_eq!(Orientation::to_left(direction).of(direction), Direction::Left);
            for orientation in Orientation::ALL {
                let turned_first = board.oriented(orientation).after(orientation.of(direction));
                assert_eq!(turned_first, board.after(direction).oriented(orientation));
            }
        }
    }
}
