//! Finds few boards that catch many faults.
//!
//! A small *core* is changed one cell at a time, for as long as it catches no fewer faults. Its
//! other orientations then catch the same faults in the other directions.

use fastrand::Rng;
use judge2048_engine::{Board, Moves, Tile};
use judge2048_judge::boards::{random, smaller};
use rayon::prelude::*;

use crate::{
    Pick,
    faults::{END, Fault, LONGEST_SIDE},
    search::{answer, board_of},
};

/// The climbs for each board. The number is fixed, so that the threads do not change the result.
const CLIMBS: u64 = 2;
/// Each step of a climb searches once for each fault.
const MOST_TARGETS: usize = 16;
/// The faults of the same direction that guide a climb while it catches no target.
const MOST_KIN: usize = 4;
const MOST_ROUNDS: u64 = 60;

/// How a core becomes a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Small,
    /// In the corner of an empty board of the longest side.
    Corner,
    /// At the far end of full rows of the longest side.
    FullRows,
}

impl Shape {
    fn board(self, core: &Board, side: usize) -> Board {
        if self == Self::Small {
            return core.clone();
        }
        let start = if self == Self::FullRows { side - core.side() } else { 0 };
        board_of(side, |row, column| {
            if row >= core.side() || column >= start + core.side() {
                0
            } else if column < start {
                // No two equal tiles are near each other, and all are too small to matter.
                1 + ((row + start - column) % 3) as u8
            } else {
                core[(row, column - start)].map_or(0, Tile::exponent)
            }
        })
    }

    /// A climb works on a short side, which is quicker and nearly always shows the same faults.
    fn draft(self, core: &Board) -> Board {
        self.board(core, core.side() + END)
    }
}

pub(crate) struct Cover {
    pub(crate) moves: Moves,
    /// The boards of the earlier files, and those picked since.
    pub(crate) boards: Vec<Board>,
    /// The steps of a climb. More steps give fewer boards.
    pub(crate) steps: usize,
}

impl Cover {
    /// Picks boards until each fault is caught.
    pub(crate) fn catch(
        &mut self,
        name: &str,
        shape: Shape,
        faults: &[Fault],
    ) -> Result<Vec<Pick>, String> {
        let mut left = self.uncaught(shape, faults);
        let mut picks = Vec::new();
        for round in 0..MOST_ROUNDS {
            let Some(first) = left.first() else { return Ok(picks) };
            let alike = left.iter().copied().filter(|fault| fault.direction == first.direction);
            let targets: Vec<&Fault> = alike.take(MOST_TARGETS).collect();
            let kin = faults.iter().filter(|fault| fault.direction == first.direction);
            let kin: Vec<&Fault> = kin.take(MOST_KIN).collect();
            let climbs = (0..CLIMBS).into_par_iter();
            let boards: Vec<Board> = climbs
                .map(|climb| self.climb(shape, &targets, &kin, round * CLIMBS + climb))
                .collect();
            let best = boards.iter().max_by_key(|board| self.caught(board, &targets).len());

            picks.extend(self.pick(name, best.expect("there are climbs"), &mut left));
        }
        left.first().map_or(Ok(picks), |fault| Err(format!("no board catches {}", fault.name)))
    }

    /// The faults that no board catches yet. A large shape counts only boards of its side.
    pub(crate) fn uncaught<'a>(&self, shape: Shape, faults: &'a [Fault]) -> Vec<&'a Fault> {
        let mut left: Vec<&Fault> = faults.iter().collect();
        for board in &self.boards {
            let counts = match shape {
                Shape::Small => board.side() <= 6,
                // At ten moves, a faulty search takes too long on a full board.
                _ => {
                    board.side() == LONGEST_SIDE
                        && (self.moves == Moves::EASY || board.tiles().count() <= 25)
                }
            };
            if counts {
                left = without(&left, &self.caught(board, &left));
            }
        }
        left
    }

    /// Picks the orientations of `board` that catch faults of `left`, and takes those faults out.
    pub(crate) fn pick(&mut self, name: &str, board: &Board, left: &mut Vec<&Fault>) -> Vec<Pick> {
        let mut picks = Vec::new();
        let mut choices = Vec::new();
        for board in board.orientations() {
            choices.push((self.caught(&board, left), board));
        }
        loop {
            choices.sort_by_key(|(caught, _)| caught.len());
            let Some((caught, board)) = choices.pop().filter(|(caught, _)| !caught.is_empty())
            else {
                break;
            };
            *left = without(left, &caught);
            for (others, _) in &mut choices {
                *others = without(others, &caught);
            }
            let names: Vec<&str> = caught.iter().map(|fault| fault.name.as_str()).collect();
            let note = format!("Catches {}.", names.join(", "));
            self.boards.push(board.clone());
            picks.push(Pick { name: name.to_owned(), note, board });
        }
        picks
    }

    fn caught<'a>(&self, board: &Board, faults: &[&'a Fault]) -> Vec<&'a Fault> {
        let right = answer(board, self.moves);
        faults.par_iter().copied().filter(|f| f.shows_on(board, self.moves, right)).collect()
    }

    fn climb(&self, shape: Shape, targets: &[&Fault], kin: &[&Fault], seed: u64) -> Board {
        let mut rng = Rng::with_seed(seed);
        let mut core = self.start(shape, &mut rng);
        let (mut score, mut is_promising) = (0, false);
        for _ in 0..self.steps {
            let next =
                if is_promising { changed(&core, &mut rng) } else { self.start(shape, &mut rng) };
            if !next.fits_problem() {
                continue;
            }
            let draft = shape.draft(&next);
            if let Some(count) = self.count_from(score.max(1), &draft, targets) {
                (core, score, is_promising) = (next, count, true);
            } else if score == 0 && self.count_from(1, &draft, kin).is_some() {
                // A board for a rare fault is seldom far from the boards for faults like it.
                (core, is_promising) = (next, true);
            }
            if score == targets.len() {
                break;
            }
        }

        // Fewer tiles are quicker to search, and easier to follow.
        let caught = self.caught(&shape.board(&core, LONGEST_SIDE), targets);
        let catches_all = |board: Board| self.count_from(caught.len(), &board, &caught).is_some();
        while let Some(next) = smaller(&core).into_iter().find(|next| {
            catches_all(shape.draft(next)) && catches_all(shape.board(next, LONGEST_SIDE))
        }) {
            core = next;
        }
        shape.board(&core, LONGEST_SIDE)
    }

    /// How many faults the board catches. It gives up as soon as that must be below `least`.
    fn count_from(&self, least: usize, board: &Board, faults: &[&Fault]) -> Option<usize> {
        let (right, mut count) = (answer(board, self.moves), faults.len());
        for fault in faults {
            if !fault.shows_on(board, self.moves, right) {
                count -= 1;
            }
            if count < least {
                return None;
            }
        }
        Some(count)
    }

    fn start(&self, shape: Shape, rng: &mut Rng) -> Board {
        if shape == Shape::FullRows {
            return board_of(END, |_, _| rng.u8(6..=9));
        }
        let longest_side = if self.moves == Moves::EASY { 5 } else { 4 };
        loop {
            let board = random(12100, rng.u64(..), self.moves);
            if (4..=longest_side).contains(&board.side()) {
                return board;
            }
        }
    }
}

/// Every winning sequence of five moves plays down three times in a row. Climbs seldom find one.
pub(crate) fn needs_three_alike() -> Board {
    let rows =
        [[0, 0, 0, 2, 8], [0, 0, 8, 4, 4], [0, 8, 2, 4, 4], [0, 4, 2, 4, 0], [0, 4, 4, 8, 8]];
    Board::from_rows(&rows).expect("a legal board")
}

/// The core with one cell changed, or two cells swapped.
fn changed(core: &Board, rng: &mut Rng) -> Board {
    let mut next = core.clone();
    let [at, other] = [(); 2].map(|()| (rng.usize(..core.side()), rng.usize(..core.side())));
    let exponent = core[other].map_or(0, Tile::exponent);
    match rng.u8(..4) {
        0 => (next[at], next[other]) = (core[other], core[at]),
        1 => next[at] = None,
        _ => next[at] = Tile::from_exponent((exponent + rng.u8(..3)).saturating_sub(1)),
    }
    next
}

fn without<'a>(faults: &[&'a Fault], caught: &[&Fault]) -> Vec<&'a Fault> {
    faults.iter().copied().filter(|fault| caught.iter().all(|c| c.name != fault.name)).collect()
}
