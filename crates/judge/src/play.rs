//! `play`: the board after each move, by the rules and by some solvers.

use std::panic::{self, AssertUnwindSafe};

use judge2048_engine::{Board, Direction, Solver};
use judge2048_mistakes::Mistake;

#[derive(Debug)]
pub struct Game {
    pub start: Board,
    pub moves: Vec<Direction>,
    pub players: Vec<Player>,
}

/// How one solver plays a [`Game`].
#[derive(Debug)]
pub struct Player {
    /// The solver's name, or a mistake's id.
    pub name: String,
    /// Its board after each move. The list ends early at a panic.
    pub boards: Vec<Board>,
    /// It never left the rules, as a mistake in the search does not.
    pub is_lawful: bool,
}

impl Game {
    pub fn new(start: Board, moves: Vec<Direction>) -> Self {
        Self { start, moves, players: Vec::new() }
    }

    pub fn add_player(&mut self, name: &str, solver: &dyn Solver) {
        let boards = match Mistake::by_id(name) {
            // A mistake may carry something from one move to the next.
            Some(mistake) => mistake.typical().play(&self.start, &self.moves),
            None => self.slide_all(solver),
        };
        let by_rules = (1..=self.moves.len()).map(|made| self.start.after_all(&self.moves[..made]));
        let is_lawful = by_rules.eq(boards.iter().cloned());
        self.players.push(Player { name: name.into(), boards, is_lawful });
    }

    fn slide_all(&self, solver: &dyn Solver) -> Vec<Board> {
        let mut boards = Vec::new();
        for &direction in &self.moves {
            let before = boards.last().unwrap_or(&self.start);
            let slide = AssertUnwindSafe(|| solver.slide(before, direction));
            let Ok(after) = panic::catch_unwind(slide) else { break };
            boards.push(after);
        }
        boards
    }
}
