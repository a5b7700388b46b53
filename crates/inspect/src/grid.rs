//! A grid as a program holds it. Unlike a `Board`, it may hold any numbers.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use judge2048_engine::{Board, Direction};

/// The same for a grid in all of its 8 orientations: a program may turn a board and never turn it back.
pub(crate) type Shape = u64;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub(crate) shape: Shape,
    pub(crate) side: usize,
    /// Row by row.
    pub(crate) cells: Arc<[i64]>,
}

/// One of the 8 orientations. Its three bits flip the rows, flip the columns, and transpose.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn(u8);

impl Turn {
    /// The first one changes nothing.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// The turn after which a move in `direction` goes left, and the turn that undoes it.
    pub(crate) fn to_left(direction: Direction) -> (Self, Self) {
        match direction {
            Direction::Left => (Self(0), Self(0)),
            Direction::Right => (Self(2), Self(2)),
            Direction::Up => (Self(4), Self(4)),
            Direction::Down => (Self(6), Self(5)),
        }
    }

    /// Where a move in `direction` goes once its board is turned.
    pub(crate) fn of(self, direction: Direction) -> Direction {
        let [left, right, up, down] = Direction::ALL;
        let sideways = if self.0 & 2 == 0 { [left, right] } else { [right, left] };
        let vertical = if self.0 & 1 == 0 { [up, down] } else { [down, up] };
        let turned = if self.0 & 4 == 0 { [sideways, vertical] } else { [vertical, sideways] };
        turned.as_flattened()[direction as usize]
    }

    fn apply(self, side: usize, cells: &[i64]) -> Vec<i64> {
        let cell = |place: usize| {
            let row = if self.0 & 1 == 0 { place / side } else { side - 1 - place / side };
            let column = if self.0 & 2 == 0 { place % side } else { side - 1 - place % side };
            cells[if self.0 & 4 == 0 { row * side + column } else { column * side + row }]
        };
        (0..cells.len()).map(cell).collect()
    }
}

impl Grid {
    pub(crate) fn new(side: usize, cells: Vec<i64>) -> Self {
        let mut hasher = DefaultHasher::new();
        Turn::all().map(|turn| turn.apply(side, &cells)).min().hash(&mut hasher);
        Self { shape: hasher.finish(), side, cells: cells.into() }
    }

    pub(crate) fn turned(&self, turn: Turn) -> Self {
        Self { cells: turn.apply(self.side, &self.cells).into(), ..*self }
    }

    /// `None` if it holds something that is no tile.
    pub(crate) fn board(&self) -> Option<Board> {
        let row = |row: &[i64]| row.iter().map(|&cell| cell.try_into().ok()).collect();
        let rows: Option<Vec<Vec<u64>>> = self.cells.chunks(self.side).map(row).collect();
        Board::from_rows(&rows?).ok()
    }

    /// The grid after each move by the rules. Empty if it is no board.
    pub(crate) fn successors(&self) -> Vec<(Direction, Self)> {
        let after = |board: Board| Direction::ALL.map(|it| (it, Self::from(&board.after(it))));
        self.board().map(after).into_iter().flatten().collect()
    }

    pub(crate) fn rows(&self) -> Vec<Vec<i64>> {
        self.cells.chunks(self.side).map(Vec::from).collect()
    }

    pub(crate) fn largest(&self) -> i64 {
        self.cells.iter().copied().max().unwrap_or(0)
    }

    /// Orders grids by how hard they are to follow by hand.
    pub(crate) fn size(&self) -> (usize, usize, i64) {
        let tiles = self.cells.iter().filter(|&&cell| cell != 0).count();
        (tiles, self.side, self.cells.iter().fold(0, |sum, &cell| cell.saturating_add(sum)))
    }
}

impl From<&Board> for Grid {
    fn from(board: &Board) -> Self {
        Self::new(
            board.side(),
            board.to_rows().concat().into_iter().map(u64::cast_signed).collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_a_board_turns_its_moves() {
        let grid = Grid::new(3, vec![2, 0, 4, 0, 8, 0, 0, 16, 32]);
        for turn in Turn::all() {
            let turned = grid.turned(turn).successors();
            for (direction, after) in grid.successors() {
                assert!(turned.contains(&(turn.of(direction), after.turned(turn))), "{turn:?}");
            }
        }
        for direction in Direction::ALL {
            let (turn, back) = Turn::to_left(direction);
            assert_eq!(
                (turn.of(direction), &grid.turned(turn).turned(back)),
                (Direction::Left, &grid)
            );
        }
    }
}
