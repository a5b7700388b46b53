//! Finds a board that meets a goal: draws seeded boards until one does, and then shrinks it.

use judge2048_boards::{board_of, exponent_at, random, seeded, smaller};
use judge2048_engine::{Board, Limits, Moves, Orientation, Search};
use judge2048_vector::Vector;
use rayon::prelude::*;

use crate::goals::{Goal, LONGEST_SIDE, LONGEST_SMALL_SIDE, Shape};

const SEED: u64 = 12100;
/// Some flavours are wrong on one crowded board in 100,000.
const MOST_DRAWS: u32 = 2_000_000;
/// A board is tried at this side first, which is quicker and nearly always shows the same faults.
const DRAFT_SIDE: usize = 9;

/// The same goal always gives the same board.
pub(crate) fn board_for(goal: &Goal) -> Option<Board> {
    let draws = (0..MOST_DRAWS).into_par_iter().by_exponential_blocks();
    draws.find_map_first(|index| try_draw(goal, index.into()))
}

pub(crate) fn answer(board: &Board, moves: Moves) -> u64 {
    Vector::new().search(board, &Limits::new(moves)).tile
}

fn try_draw(goal: &Goal, index: u64) -> Option<Board> {
    let orientation = Orientation::ALL[index as usize % 8];
    let whole = |core: &Board, side| framed(core, goal.shape, side).oriented(orientation);
    let shows_on =
        |board: Board| goal.fault.shows_on(&board, goal.moves, answer(&board, goal.moves));
    let meets_goal =
        |core: &Board| shows_on(whole(core, DRAFT_SIDE)) && shows_on(whole(core, LONGEST_SIDE));

    let mut core = draw_core(goal, index).filter(meets_goal)?;
    while let Some(next) = smaller(&core).into_iter().find(meets_goal) {
        core = next;
    }
    Some(whole(&core, LONGEST_SIDE))
}

/// The small board where the play happens. `None` if the draw is too large to search quickly.
fn draw_core(goal: &Goal, index: u64) -> Option<Board> {
    let longest_side = if goal.moves == Moves::EASY { LONGEST_SMALL_SIDE } else { 4 };
    let mut rng = seeded(SEED, index);
    let core = if goal.shape == Shape::FullRows {
        board_of(4, |_, _| rng.u8(6..=9))
    } else if rng.bool() {
        random(SEED + 1, index, goal.moves)
    } else {
        let values = rng.u8(3..=5);
        board_of(rng.usize(4..=longest_side), |_, _| rng.u8(1..=values))
    };
    (core.side() <= longest_side).then_some(core)
}

/// A board of the shape, with the core in it.
fn framed(core: &Board, shape: Shape, side: usize) -> Board {
    let first_column = match shape {
        Shape::Small => return core.clone(),
        Shape::Corner => 0,
        Shape::FullRows => side - core.side(),
    };
    board_of(side, |row, column| {
        if row >= core.side() || column >= first_column + core.side() {
            0
        } else if column < first_column {
            // No two equal tiles are near each other, and all are too small to matter.
            1 + ((row + first_column - column) % 3) as u8
        } else {
            exponent_at(core, row, column - first_column)
        }
    })
}
