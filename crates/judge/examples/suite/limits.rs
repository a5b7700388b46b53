//! Ten-move boards at the limits of the problem: stuck ones, every side, and every value.

use fastrand::Rng;
use judge2048_engine::{Board, Moves};

use crate::{
    Pick,
    faults::LONGEST_SIDE,
    large::{edges_decide, pulled_apart},
    search::{Picker, answer, board_of},
};

pub(crate) fn stuck() -> Vec<Pick> {
    let mut picks = Vec::new();
    let mut add = |name: &str, note: &str, board: Board| {
        picks.push(Pick { name: name.into(), note: note.into(), board });
    };
    add("side-1", "One cell, so no move changes anything.", board_of(1, |_, _| 10));
    for side in [2, 3, LONGEST_SIDE] {
        let board = board_of(side, |row, column| 1 + ((row + 2 * column) % 5) as u8);
        add(&format!("full-{side}"), "No move changes the board.", board);
    }
    // A move that changes a board leaves a cell free, so these are as near to stuck as play gets.
    let one_tile = board_of(2, |row, column| u8::from(row + column == 0));
    add("one-tile", "Nothing merges, and no new board comes after two moves.", one_tile);
    let one_merge = board_of(2, |row, column| [[3, 3], [1, 2]][row][column]);
    add("one-merge", "Nothing merges after the first move.", one_merge);
    picks
}

/// A board for each side that `boards` lack.
pub(crate) fn sides(boards: &[Board]) -> Result<Vec<Pick>, String> {
    let picker = Picker::new(Moves::HARD, 4_000, 4);
    // Few tiles keep the search short, and more than five moves must be of use.
    let mut bases = picker.pool.iter().filter(|board| {
        board.tiles().count() <= 8
            && answer(board, Moves::EASY) < answer(board, Moves::HARD)
            && edges_decide(board, Moves::HARD)
    });
    let (mut picks, mut rng) = (Vec::new(), Rng::with_seed(12094));
    for side in 4..=LONGEST_SIDE {
        if side == LONGEST_SIDE || boards.iter().all(|board| board.side() != side) {
            let base = bases.next().ok_or("too few boards need their outermost lines")?;
            picks.push(Pick {
                name: format!("side-{side}"),
                note: format!(
                    "A side of {side}. A tile in each outermost row and column is needed."
                ),
                board: pulled_apart(base, side, &mut rng),
            });
        }
    }
    Ok(picks)
}

/// A board for each answer that `boards` lack. 400 tiles of 1024 make no more than 2^18.
pub(crate) fn values(boards: &[Board]) -> Vec<Pick> {
    let answers: Vec<u64> = boards.iter().map(|board| answer(board, Moves::HARD)).collect();
    let mut picks = Vec::new();
    for goal in (2..=18u8).filter(|goal| !answers.contains(&(1 << goal))) {
        // A block of equal tiles, which all merge into one.
        let exponent = (goal - 1).min(10);
        let merges = goal - exponent;
        let (rows, columns) = (1 << (merges / 2), 1 << merges.div_ceil(2));
        picks.push(Pick {
            name: format!("makes-{}", 1 << goal),
            note: format!("The tile {} must be made by merging.", 1 << goal),
            board: board_of(columns, |row, _| if row < rows { exponent } else { 0 }),
        });
    }
    picks
}
