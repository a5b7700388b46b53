//! Seeded boards, built so that a mistake changes the answer.
//!
//! On a plain random board many sequences win, and a wrong program finds one of them anyway. These
//! boards have few values, tiles that only just add up, and often need the very last move.

use fastrand::Rng;
use judge2048_engine::{Board, Limits, Moves, Orientation, Search, Tile};
use judge2048_vector::Vector;

use crate::{
    draw::{below, between, shuffle},
    exponents::{board_of, exponent_at},
};

const LONGEST_SIDE: usize = 20;
const LARGEST_EXPONENT: u8 = 10;

/// The random numbers for item number `index` of the series for `seed`.
pub fn seeded(seed: u64, index: u64) -> Rng {
    let of_seed = Rng::with_seed(seed).u64(..);
    let of_index = Rng::with_seed(index).u64(..);
    Rng::with_seed(of_seed ^ of_index.rotate_left(32))
}

/// A board for timing: values from 2 to 1024, and a few holes. The side is from 1 to 32.
pub fn typical(side: usize, index: u64) -> Board {
    let mut rng = seeded(side as u64, index);
    board_of(side, |_, _| rng.u8(..=LARGEST_EXPONENT))
}

/// Board number `index` of the series for `seed`, made for a search of `moves` moves. It keeps the
/// problem's limits.
pub fn random(seed: u64, index: u64, moves: Moves) -> Board {
    let rng = &mut seeded(seed, index);
    let tries = if rng.u8(..4) == 0 || moves > Moves::HARD { 1 } else { 12 };
    let family = rng.u8(..20);
    // A large board is slow to run, and seldom needed. So most of the series stays small.
    let is_spread = rng.u8(..6) == 0;
    let mut board = of_family(rng, family);
    for _ in 1..tries {
        if needs_last_move(&board, moves) {
            break;
        }
        board = of_family(rng, family);
    }

    if is_spread {
        let side = if rng.bool() { LONGEST_SIDE } else { between(rng, board.side(), LONGEST_SIDE) };
        board = spread(rng, &board, side);
    }
    if rng.u8(..4) == 0 {
        let room = LARGEST_EXPONENT - largest_exponent(&board);
        let raise = if rng.bool() { room } else { rng.u8(..=room) };
        board = board
            .rebuilt(|row, column| Tile::from_exponent(board[(row, column)]?.exponent() + raise));
    }
    board.oriented(Orientation::ALL[below(rng, 8)])
}

/// A board that differs from this one in a few cells. It may be empty.
pub fn nudged(rng: &mut Rng, board: &Board) -> Board {
    let side = (board.side() + usize::from(rng.u8(..4) == 0)).min(LONGEST_SIDE);
    let highest = (largest_exponent(board) + 2).min(LARGEST_EXPONENT);
    let mut changed = Vec::new();
    for _ in 0..between(rng, 1, 4) {
        changed.push((below(rng, side), below(rng, side)));
    }
    board_of(side, |row, column| {
        if changed.contains(&(row, column)) {
            rng.u8(..=highest)
        } else if row.max(column) < board.side() {
            exponent_at(board, row, column)
        } else {
            0
        }
    })
}

/// The same game on a board of a longer side, reaching its edges. Empty rows and columns change no
/// answer.
fn spread(rng: &mut Rng, board: &Board, side: usize) -> Board {
    let mut choose_lines = || {
        let mut lines: Vec<usize> = (0..side).collect();
        shuffle(rng, &mut lines);
        lines.sort_by_key(|&line| line != 0 && line != side - 1);
        lines.truncate(board.side());
        lines.sort_unstable();
        lines
    };
    let rows = choose_lines();
    let columns = choose_lines();
    board_of(side, |row, column| match (rows.binary_search(&row), columns.binary_search(&column)) {
        (Ok(row), Ok(column)) => exponent_at(board, row, column),
        _ => 0,
    })
}

fn largest_exponent(board: &Board) -> u8 {
    board.tiles().map(Tile::exponent).max().unwrap_or(1)
}

fn needs_last_move(board: &Board, moves: Moves) -> bool {
    let answer = |moves| Vector::new().search(board, &Limits::new(moves)).tile;
    moves.from_zero().nth_back(1).is_none_or(|fewer| answer(fewer) < answer(moves))
}

fn of_family(rng: &mut Rng, family: u8) -> Board {
    let small = [2, 3, 3, 3, 4, 4, 4, 5, 5, 6][below(rng, 10)];
    let large = between(rng, 7, LONGEST_SIDE);
    let board = match family {
        0..=6 => few_values(rng, small),
        7..=14 => pieces(rng, small),
        15 | 16 => stuck(rng, small - 1),
        17 => lines(rng, small + 2),
        18 => lines(rng, large),
        _ => few_values(rng, large),
    };
    if board.fits_problem() { board } else { board_of(1, |_, _| 1) }
}

fn few_values(rng: &mut Rng, side: usize) -> Board {
    let values = rng.u8(1..=(side as u8 + 3).min(LARGEST_EXPONENT));
    let emptiness = rng.u8(..6);
    board_of(side, |_, _| if rng.u8(..8) < emptiness { 0 } else { rng.u8(1..=values) })
}

/// One tile, split into pieces that must all meet again, and a few tiles in their way.
fn pieces(rng: &mut Rng, side: usize) -> Board {
    let whole = rng.u8(3..=8);
    let mut tiles = vec![whole];
    for _ in 0..between(rng, 2, 3 * side) {
        let index = below(rng, tiles.len());
        if tiles[index] > 1 {
            tiles[index] -= 1;
            tiles.push(tiles[index]);
        }
    }
    for _ in 0..between(rng, 0, side) {
        tiles.push(rng.u8(1..whole));
    }
    tiles.resize(side * side, 0);
    shuffle(rng, &mut tiles);
    board_of(side, |row, column| tiles[row * side + column])
}

/// A full board with no equal neighbours, often with one cell changed to let it move.
fn stuck(rng: &mut Rng, side: usize) -> Board {
    let values = rng.u8(1..=4);
    let loose = (below(rng, 2 * side), below(rng, side));
    board_of(side, |row, column| {
        if (row, column) == loose {
            rng.u8(..=2 * values)
        } else {
            2 * rng.u8(1..=values) - (row + column) as u8 % 2
        }
    })
}

/// One or two nearly full rows, so that a slide has to handle a long line.
fn lines(rng: &mut Rng, side: usize) -> Board {
    let choices = [0, side - 1, below(rng, side)];
    let rows = [choices[below(rng, 3)], choices[below(rng, 3)]];
    let highest = rng.u8(2..=7);
    let lowest = if rng.bool() { 0 } else { 1 };
    board_of(side, |row, _| if rows.contains(&row) { rng.u8(lowest..=highest) } else { 0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_series_is_repeatable_and_reaches_every_legal_side() {
        let series: Vec<Board> = (0..2000).map(|index| random(7, index, Moves::EASY)).collect();
        assert!(series.iter().all(Board::fits_problem));
        assert!((1..=20).all(|side| series.iter().any(|board| board.side() == side)));
        assert_eq!(series[99], random(7, 99, Moves::EASY));
        assert!((0..9).any(|index| series[index] != random(8, index as u64, Moves::EASY)));
    }
}
