//! A grid as a program holds it. Unlike a `Board`, it may hold any numbers.

use std::{
    cmp::Ordering::{Equal, Greater, Less},
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use judge2048_engine::{Board, Direction, Orientation};

/// The same for a grid in all of its 8 orientations: a program may turn a board and never turn it back.
pub type Shape = u64;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub shape: Shape,
    pub side: usize,
    /// Row by row.
    pub cells: Arc<[i64]>,
}

impl Grid {
    pub fn new(side: usize, cells: Vec<i64>) -> Self {
        let turned = |orientation| oriented(side, &cells, orientation);
        let least = Orientation::ALL
            .into_iter()
            .map(turned)
            .min_by(|one, other| one.clone().cmp(other.clone()));
        let mut hasher = DefaultHasher::new();
        least.map(Vec::from_iter).hash(&mut hasher);
        Self { shape: hasher.finish(), side, cells: cells.into() }
    }

    pub fn oriented(&self, orientation: Orientation) -> Self {
        Self { cells: oriented(self.side, &self.cells, orientation).collect(), ..*self }
    }

    /// `None` if it holds something that is no tile.
    pub fn board(&self) -> Option<Board> {
        let values: Vec<u64> = self.cells.iter().map(|cell| cell.cast_unsigned()).collect();
        Board::from_rows(&Vec::from_iter(values.chunks(self.side))).ok()
    }

    /// The grid after each move by the rules. Empty if it is no board.
    pub fn successors(&self) -> Vec<(Direction, Self)> {
        let Some(board) = self.board() else { return Vec::new() };
        Direction::ALL.map(|direction| (direction, Self::from(&board.after(direction)))).into()
    }

    pub fn successor_shapes(&self) -> Vec<Shape> {
        self.successors().iter().map(|(_, next)| next.shape).collect()
    }

    /// Whether no row of `after` holds more than it did here, or no column does.
    pub fn keeps_lines_in(&self, after: &Self) -> bool {
        [Direction::Left, Direction::Up].into_iter().any(|direction| {
            let lines = |grid: &Self| grid.oriented(Orientation::to_left(direction)).rows();
            let sum = |line: &Vec<i64>| line.iter().copied().fold(0, i64::saturating_add);
            lines(self).iter().zip(&lines(after)).all(|(old, new)| sum(new) <= sum(old))
        })
    }

    /// Where a tile has gone that was alone in the middle. It may have stopped early or left copies.
    pub fn direction_of_lone_tile(&self) -> Option<Direction> {
        let middle = self.side / 2;
        let mut directions = Vec::new();
        for place in (0..self.cells.len()).filter(|&place| self.cells[place] != 0) {
            directions.push(
                match ((place / self.side).cmp(&middle), (place % self.side).cmp(&middle)) {
                    (Equal, Equal) => continue,
                    (Equal, Less) => Direction::Left,
                    (Equal, Greater) => Direction::Right,
                    (Less, Equal) => Direction::Up,
                    (Greater, Equal) => Direction::Down,
                    (Less | Greater, Less | Greater) => return None,
                },
            );
        }
        directions.dedup();
        if let [sole] = directions[..] { Some(sole) } else { None }
    }

    pub fn rows(&self) -> Vec<Vec<i64>> {
        self.cells.chunks(self.side).map(Vec::from).collect()
    }

    pub fn largest(&self) -> i64 {
        self.cells.iter().copied().max().unwrap_or(0)
    }

    pub fn tile_count(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell != 0).count()
    }

    pub fn sum(&self) -> i64 {
        self.cells.iter().copied().fold(0, i64::saturating_add)
    }
}

impl From<&Board> for Grid {
    fn from(board: &Board) -> Self {
        let cells = board.to_rows().concat().into_iter().map(u64::cast_signed);
        Self::new(board.side(), cells.collect())
    }
}

fn oriented(
    side: usize,
    cells: &[i64],
    orientation: Orientation,
) -> impl Iterator<Item = i64> + Clone {
    let cell_at = move |place: usize| {
        let (row, column) = orientation.origin(side, place / side, place % side);
        cells[row * side + column]
    };
    (0..cells.len()).map(cell_at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_a_grid_keeps_its_shape_and_turns_its_moves() {
        let grid = Grid::new(3, vec![2, 0, 4, 0, 8, 0, 0, 16, 32]);
        for orientation in Orientation::ALL {
            let turned = grid.oriented(orientation);
            assert_eq!(turned, Grid::new(3, turned.cells.to_vec()));
            assert_eq!(turned.oriented(orientation.inverse()), grid);
            for (direction, after) in grid.successors() {
                let turned_move = (orientation.of(direction), after.oriented(orientation));
                assert!(turned.successors().contains(&turned_move), "{orientation:?}");
            }
        }
    }

    #[test]
    fn a_grid_with_a_number_that_is_no_tile_has_no_moves() {
        for number in [1, 6, -2, i64::MIN] {
            assert_eq!(Grid::new(1, vec![number]).successors(), []);
        }
    }
}
