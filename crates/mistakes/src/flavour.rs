use std::{collections::HashSet, ops::ControlFlow};

use judge2048_engine::{Board, Direction, Exhaustive, Limits, Moves, Outcome, Rule, Search, Slide};

use crate::{
    Mistake,
    parts::{Choice, Directions, Parts},
    state::State,
    tree::Tree,
};

/// One way to make a [`Mistake`]: a solver that is wrong on purpose.
#[derive(Clone, Copy, Debug)]
pub struct Flavour {
    pub(crate) mistake: &'static Mistake,
    pub(crate) parts: Parts,
}

impl Flavour {
    /// The mistake that it makes.
    pub fn mistake(&self) -> &'static Mistake {
        self.mistake
    }

    /// The directions that have the mistake. Empty if it is not tied to some of them.
    pub fn directions(&self) -> Vec<Direction> {
        let faulty = self.parts.faulty;
        Direction::ALL
            .into_iter()
            .filter(|&d| faulty.contains(d) && faulty != Directions::ALL)
            .collect()
    }

    /// The flavours of all mistakes that are worth comparing a program with. A deep search costs far
    /// more, so past five moves only the plainest flavour is kept for each set of directions.
    #[doc(hidden)]
    pub fn suspects(moves: Moves) -> Vec<Self> {
        let mut suspects: Vec<Self> = Vec::new();
        for mistake in Mistake::all() {
            let mut covered = HashSet::new();
            for flavour in mistake.flavours() {
                let directions = flavour.directions();
                if moves <= Moves::EASY || directions.is_empty() || covered.insert(directions) {
                    suspects.push(flavour);
                }
            }
        }
        suspects
    }

    /// Whether it plays one direction only. Many faults answer like that, such as keeping only the
    /// last result, so a match with it earns no name.
    #[doc(hidden)]
    pub fn is_vague(&self) -> bool {
        matches!(self.parts.choice, Choice::NotFaulty) && self.directions().len() == 3
    }

    /// The board that its search holds after each move of `sequence`. The list ends early at a move
    /// that the search does not follow.
    pub fn trace(&self, board: &Board, limits: &Limits<'_>, sequence: &[Direction]) -> Vec<Board> {
        if let Some(moves) = self.wrong_depth(limits) {
            let made = sequence.len().min(moves.get());
            return (1..=made).map(|made| board.after_all(&sequence[..made])).collect();
        }
        let (_, tree) = Tree::search(self.parts, board, limits, sequence);
        tree.trace.iter().map(|state| state.to_board(board)).collect()
    }

    /// Its board after each move of `sequence`, whether or not its search would follow them.
    #[doc(hidden)]
    pub fn play(&self, board: &Board, sequence: &[Direction]) -> Vec<Board> {
        let mut state = State::new(board, self.parts.mover.keeps_flags());
        let after = |&direction: &Direction| {
            self.parts.mover.apply(&mut state, direction, self.parts.faulty);
            state.to_board(board)
        };
        sequence.iter().map(after).collect()
    }

    fn wrong_depth(&self, limits: &Limits<'_>) -> Option<Moves> {
        self.parts.depth.map(|depth| Moves::new(depth(limits.moves().get())).unwrap_or(Moves::MAX))
    }
}

impl Slide for Flavour {
    fn slide(&self, board: &Board, direction: Direction) -> Board {
        let mut state = State::new(board, false);
        self.parts.mover.apply(&mut state, direction, self.parts.faulty);
        state.to_board(board)
    }
}

impl Search for Flavour {
    fn search(&self, board: &Board, limits: &Limits<'_>) -> Outcome {
        if let Some(moves) = self.wrong_depth(limits) {
            return Exhaustive(Rule).search(board, &limits.with_moves(moves));
        }
        let (best, tree) = Tree::search(self.parts, board, limits, &[]);
        let mut outcome = Outcome::at_start(board);
        outcome.moves_made = tree.moves_made;
        match best {
            ControlFlow::Continue((tile, moves)) => {
                (outcome.tile, outcome.sequence) = (tile, moves.into_iter().rev().collect())
            }
            ControlFlow::Break(()) => outcome.finished = false,
        }
        outcome
    }
}
