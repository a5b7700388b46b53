//! `play`: the board after each move, by the rules and by some solvers.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::Arc,
};

use judge2048_engine::{Board, Direction, Solver};
use judge2048_mistakes::Mistake;

#[derive(Debug)]
#[non_exhaustive]
pub struct Game {
    pub start: Board,
    pub moves: Vec<Direction>,
    /// Each solver's name, and its board after each move. The list ends early at a panic.
    pub players: Vec<(String, Vec<Board>)>,
}

pub fn play(start: &Board, moves: &[Direction], solvers: &[(String, Arc<dyn Solver>)]) -> Game {
    let mut players = Vec::new();
    for (name, solver) in solvers {
        let boards = match Mistake::by_id(name) {
            // A mistake may carry something from one move to the next.
            Some(mistake) => mistake.typical().play(start, moves),
            None => slide_all(&**solver, start, moves),
        };
        players.push((name.clone(), boards));
    }
    Game { start: start.clone(), moves: moves.into(), players }
}

fn slide_all(solver: &dyn Solver, start: &Board, moves: &[Direction]) -> Vec<Board> {
    let mut boards = Vec::new();
    for &direction in moves {
        let before = boards.last().unwrap_or(start);
        let Ok(after) = panic::catch_unwind(AssertUnwindSafe(|| solver.slide(before, direction)))
        else {
            break;
        };
        boards.push(after);
    }
    boards
}
