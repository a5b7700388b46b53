use std::{collections::HashMap, ops::ControlFlow};

use crate::{Board, Direction, Limits, Moves, Outcome, Search, Slide};

/// Makes a solver of a [`Slide`]: it tries every sequence that could beat the best one so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Exhaustive<S>(pub S);

const MOVES_BETWEEN_REPORTS: u64 = 4096;
const MOST_REMEMBERED_BOARDS: usize = 100_000;

impl<S: Slide> Search for Exhaustive<S> {
    fn search(&self, board: &Board, limits: &Limits<'_>) -> Outcome {
        search(&self.0, board, limits)
    }
}

impl<S: Slide> Slide for Exhaustive<S> {
    fn slide(&self, board: &Board, direction: Direction) -> Board {
        self.0.slide(board, direction)
    }
}

/// Not generic, so that it is compiled and optimised here, whoever calls it.
fn search(slide: &dyn Slide, board: &Board, limits: &Limits<'_>) -> Outcome {
    let mut walk = Walk {
        slide,
        limits,
        upper_bound: board.upper_bound(limits.moves()),
        path: Vec::new(),
        seen: HashMap::new(),
        best: Outcome::at_start(board),
    };
    walk.best.finished = walk.visit(board).is_continue();
    walk.best
}

/// A depth-first walk through the sequences.
struct Walk<'a> {
    slide: &'a dyn Slide,
    limits: &'a Limits<'a>,
    upper_bound: u64,
    path: Vec<Direction>,
    /// Boards already taken up, each with the moves that were left.
    seen: HashMap<Board, usize>,
    best: Outcome,
}

impl Walk<'_> {
    fn visit(&mut self, board: &Board) -> ControlFlow<()> {
        // Every board counts, the first one too: the problem says *at most* five moves.
        let tile = board.largest_tile();
        if tile > self.best.tile {
            self.best.tile = tile;
            self.best.sequence.clone_from(&self.path);
        }

        // A very long search would go round in circles. A shorter one is faster without this.
        let moves_left = self.limits.moves().get() - self.path.len();
        if moves_left > Moves::HARD.get() {
            if self.seen.get(board).is_some_and(|&earlier| earlier >= moves_left) {
                return ControlFlow::Continue(());
            } else if self.seen.len() < MOST_REMEMBERED_BOARDS {
                self.seen.insert(board.clone(), moves_left);
            }
        }

        // One move can at most double the largest tile.
        let reachable = (u128::from(tile) << moves_left).min(self.upper_bound.into());

        for direction in Direction::ALL {
            if reachable <= self.best.tile.into() {
                break;
            }
            let next = self.slide.slide(board, direction);
            self.best.moves_made += 1;
            if self.best.moves_made.is_multiple_of(MOVES_BETWEEN_REPORTS) {
                self.limits.report(self.best.tile, self.best.moves_made)?;
            }
            // A move that changes nothing only wastes a turn.
            if next != *board {
                self.path.push(direction);
                self.visit(&next)?;
                self.path.pop();
            }
        }
        ControlFlow::Continue(())
    }
}
