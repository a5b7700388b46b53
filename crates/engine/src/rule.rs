use crate::{Board, Direction, Slide, Tile};

/// The rule of a move, written plainly. Every replay and explanation uses this slide.
///
/// Each tile slides as far as it can. Two equal tiles that meet become one of double the value,
/// which does not merge again in this move. Of three equal tiles, the two nearest the wall merge.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rule;

impl Slide for Rule {
    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let side = board.side();
        let mut after = board.clone();
        for line in 0..side {
            let from_the_wall = (0..side).map(|distance| match direction {
                Direction::Left => (line, distance),
                Direction::Right => (line, side - 1 - distance),
                Direction::Up => (distance, line),
                Direction::Down => (side - 1 - distance, line),
            });
            let mut tiles = from_the_wall.clone().filter_map(|at| board[at]).peekable();
            for position in from_the_wall {
                after[position] =
                    tiles.next().map(|tile| tiles.next_if_eq(&tile).map_or(tile, Tile::doubled));
            }
        }
        after
    }
}

impl Board {
    /// The board after one move by the [`Rule`].
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// let board = Board::from_rows(&[[2, 2], [0, 4]])?;
    /// assert_eq!(board.after(Direction::Left).to_rows(), [[4, 0], [4, 0]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn after(&self, direction: Direction) -> Self {
        Rule.slide(self, direction)
    }

    /// The board after several moves by the [`Rule`].
    ///
    /// ```
    /// # use judge2048_engine::*;
    /// let board = Board::from_rows(&[[2, 2], [0, 4]])?;
    /// assert_eq!(board.after_all(&[Direction::Left, Direction::Up]).largest_tile(), 8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn after_all(&self, sequence: &[Direction]) -> Self {
        sequence.iter().fold(self.clone(), |board, &direction| board.after(direction))
    }
}
