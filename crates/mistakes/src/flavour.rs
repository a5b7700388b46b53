//! The wrong solvers.

use std::collections::HashSet;

use judge2048_engine::{Board, Direction, Limits, Moves, Outcome, Search, Slide};

use crate::{
    catalogue::Mistake,
    parts::{Choice, Directions, Parts},
    tree,
};

/// One way to make a [`Mistake`]: a solver that is wrong on purpose.
#[derive(Clone, Copy, Debug)]
pub struct Flavour {
    mistake: &'static Mistake,
    pub(crate) parts: Parts,
}

impl Mistake {
    /// Every way to make it that is modelled. There is at least one.
    pub fn flavours(&'static self) -> Vec<Flavour> {
        (self.parts)().into_iter().map(|parts| Flavour { mistake: self, parts }).collect()
    }

    /// The plainest way to make it.
    pub fn typical(&'static self) -> Flavour {
        self.flavours()[0]
    }

    /// A line, what the rules make of it, and what the mistake does. Each is read from the left, or
    /// from the top. `None` unless the mistake is in a single move.
    pub fn example(&'static self, direction: Direction) -> Option<[Vec<u64>; 3]> {
        let side = self.row.len();
        let mut rows = vec![vec![0; side]; side];
        *rows.first_mut()? = self.row.to_vec();
        let before = Board::from_rows(&rows).ok()?;
        let right = before.after(Direction::Left);
        let wrong = self.typical().slide(&before, Direction::Left);

        let mut lines = [before, right, wrong].map(|board| board.to_rows().remove(0));
        if matches!(direction, Direction::Right | Direction::Down) {
            for line in &mut lines {
                line.reverse();
            }
        }
        Some(lines)
    }
}

impl Flavour {
    pub fn mistake(&self) -> &'static Mistake {
        self.mistake
    }

    /// The directions that have the mistake. Empty if it is not tied to some of them.
    pub fn directions(&self) -> Vec<Direction> {
        let faulty = self.parts.faulty;
        if faulty == Directions::ALL {
            return Vec::new();
        }
        Direction::ALL.into_iter().filter(|&direction| faulty.contains(direction)).collect()
    }

    /// The flavours of all mistakes that are worth comparing a program with. A deep search costs far
    /// more, so past five moves only the plainest flavour is kept for each set of directions.
    pub fn candidates(moves: Moves) -> Vec<Self> {
        let mut candidates: Vec<Self> = Vec::new();
        for mistake in Mistake::all() {
            let mut covered = HashSet::new();
            for flavour in mistake.flavours() {
                let directions = flavour.directions();
                if moves <= Moves::EASY || directions.is_empty() || covered.insert(directions) {
                    candidates.push(flavour);
                }
            }
        }
        candidates
    }

    /// Whether it plays one direction only. Many faults answer like that, such as keeping only the
    /// last result, so a match with it earns no name.
    pub fn is_vague(&self) -> bool {
        matches!(self.parts.choice, Choice::NotFaulty) && self.directions().len() == 3
    }

    /// The board that its search holds after each move of `sequence`. The list ends early at a move
    /// that the search does not follow.
    pub fn trace(&self, board: &Board, limits: &Limits<'_>, sequence: &[Direction]) -> Vec<Board> {
        tree::trace(self.parts, board, limits, sequence)
    }

    /// Its board after each move of `sequence`, whether or not its search would follow them.
    pub fn play(&self, board: &Board, sequence: &[Direction]) -> Vec<Board> {
        let mut state = self.parts.start(board);
        let mut boards = Vec::new();
        for &direction in sequence {
            self.parts.make_move(&mut state, direction);
            boards.push(state.to_board(board));
        }
        boards
    }
}

impl Slide for Flavour {
    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let mut state = self.parts.start(board);
        self.parts.make_move(&mut state, direction);
        state.to_board(board)
    }
}

impl Search for Flavour {
    fn search(&self, board: &Board, limits: &Limits<'_>) -> Outcome {
        tree::search(self.parts, board, limits)
    }
}
