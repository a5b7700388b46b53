//! What a program holds in its variables while it searches.

use judge2048_engine::{Board, Direction, Tile};

use crate::lane::Lane;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct State {
    side: usize,
    /// Exponents, row by row; 0 is an empty cell.
    pub(crate) cells: Vec<u8>,
    /// Empty unless flags outlive their move.
    pub(crate) flags: Vec<bool>,
    /// Empty unless the search keeps one backup for all depths.
    pub(crate) backup: Vec<u8>,
}

impl State {
    pub(crate) fn new(board: &Board, keeps_flags: bool) -> Self {
        let side = board.side();
        let mut cells = Vec::with_capacity(side * side);
        for row in 0..side {
            for column in 0..side {
                cells.push(board[(row, column)].map_or(0, Tile::exponent));
            }
        }
        let flags = if keeps_flags { vec![false; side * side] } else { Vec::new() };
        Self { side, cells, flags, backup: Vec::new() }
    }

    pub(crate) fn to_board(&self, like: &Board) -> Board {
        like.rebuilt(|row, column| Tile::from_exponent(self.cells[row * self.side + column]))
    }

    pub(crate) fn slide(
        &mut self,
        direction: Direction,
        mut slide_lane: impl FnMut(&mut Lane<'_>),
    ) {
        let side = self.side;
        let last = side - 1;
        for line in 0..side {
            let offset = |step: usize| match direction {
                Direction::Left => line * side + step,
                Direction::Right => line * side + last - step,
                Direction::Up => step * side + line,
                Direction::Down => (last - step) * side + line,
            };
            let mut cells = [0; Board::MAX_SIDE];
            let mut flags = [false; Board::MAX_SIDE];
            for step in 0..side {
                cells[step] = self.cells[offset(step)];
                flags[step] = self.flags.get(offset(step)) == Some(&true);
            }
            if cells == [0; Board::MAX_SIDE] {
                continue;
            }
            slide_lane(&mut Lane { cells: &mut cells[..side], flags: &mut flags[..side] });
            for step in 0..side {
                self.cells[offset(step)] = cells[step];
                if let Some(flag) = self.flags.get_mut(offset(step)) {
                    *flag = flags[step];
                }
            }
        }
    }

    pub(crate) fn largest_tile(&self) -> u64 {
        value(self.largest_exponent())
    }

    fn largest_exponent(&self) -> u8 {
        self.cells.iter().copied().fold(0, u8::max)
    }

    /// The tiles that a right move from `before` has made, smallest first.
    pub(crate) fn made_since(&self, before: &Self) -> impl Iterator<Item = u64> {
        // For each exponent, how many tiles fewer the board has now.
        let mut surplus = [0i32; 256];
        for (&old, &new) in before.cells.iter().zip(&self.cells) {
            surplus[usize::from(old)] += 1;
            surplus[usize::from(new)] -= 1;
        }
        let mut merges = 0;
        (1..self.largest_exponent()).flat_map(move |exponent| {
            // A merge takes two tiles, and each merge of the exponent below has added one.
            merges = (surplus[usize::from(exponent)] + merges) / 2;
            (0..merges).map(move |_| value(exponent + 1))
        })
    }
}

fn value(exponent: u8) -> u64 {
    Tile::from_exponent(exponent).map_or(0, Tile::value)
}
