//! The steps of shrinking.

use std::{collections::HashSet, iter};

use judge2048_engine::{Board, Direction, Tile};

use super::{board_of, exponent, size};

/// Each run of a program costs time, so only this many ways to drop a row and a column are tried.
const MOST_LINE_PAIRS: usize = 16;

/// Boards that are one step smaller than this one, the boldest steps first.
///
/// Every board with one tile less is among them, unless it would be empty.
pub fn smaller(board: &Board) -> impl Iterator<Item = Board> + Send {
    let (before, mut offered) = (size(board), HashSet::new());
    cropped(board)
        .chain(without_tiles(board))
        .chain(without_row_and_column(board))
        .chain(with_pair_merged(board))
        .chain(with_lower_values(board))
        .filter(move |next| {
            next.fits_problem() && size(next) < before && offered.insert(next.clone())
        })
}

fn places(board: &Board) -> Vec<(usize, usize)> {
    let side = board.side();
    (0..side * side).map(|i| (i / side, i % side)).filter(|&place| board[place].is_some()).collect()
}

/// The smallest square that holds these rows and columns.
fn keeping(board: &Board, rows: &[usize], columns: &[usize]) -> Board {
    board_of(rows.len().max(columns.len()).max(1), |row, column| {
        match (rows.get(row), columns.get(column)) {
            (Some(&row), Some(&column)) => exponent(board, row, column),
            _ => 0,
        }
    })
}

/// Without its empty lines, and then each corner of a large board.
fn cropped(board: &Board) -> impl Iterator<Item = Board> {
    let (side, places) = (board.side(), places(board));
    let rows: Vec<usize> =
        (0..side).filter(|&row| places.iter().any(|place| place.0 == row)).collect();
    let columns: Vec<usize> =
        (0..side).filter(|&column| places.iter().any(|place| place.1 == column)).collect();
    let halves: [Vec<usize>; 2] = [(0..side.div_ceil(2)).collect(), (side / 2..side).collect()];
    let corners = (0..if side > 5 { 4 } else { 0 })
        .map(move |i| keeping(board, &halves[i / 2], &halves[i % 2]));
    iter::once(keeping(board, &rows, &columns)).chain(corners)
}

/// Without half of the tiles, then a quarter, and so on down to single tiles.
fn without_tiles(board: &Board) -> impl Iterator<Item = Board> {
    let places = places(board);
    let lengths = iter::successors(Some(places.len() / 2), |length| Some(length / 2))
        .take_while(|&length| length > 2);
    let groups: Vec<Vec<_>> =
        lengths.chain([1]).flat_map(|length| places.chunks(length).map(<[_]>::to_vec)).collect();
    groups.into_iter().map(|group| {
        board
            .rebuilt(|row, column| board[(row, column)].filter(|_| !group.contains(&(row, column))))
    })
}

/// The pairs that lose the fewest tiles come first.
fn without_row_and_column(board: &Board) -> impl Iterator<Item = Board> {
    let (side, places) = (board.side(), places(board));
    let mut pairs: Vec<(usize, usize)> = (0..side * side).map(|i| (i / side, i % side)).collect();
    pairs.sort_by_cached_key(|pair| {
        places.iter().filter(|place| place.0 == pair.0 || place.1 == pair.1).count()
    });
    let all_but = move |line: usize| (0..side).filter(|&other| other != line).collect::<Vec<_>>();
    let mut different = HashSet::new();
    let boards =
        pairs.into_iter().map(move |(row, column)| keeping(board, &all_but(row), &all_but(column)));
    boards.filter(move |board| different.insert(board.clone())).take(MOST_LINE_PAIRS)
}

/// After a move, or with two equal tiles replaced by their sum. Removing either would break the sum.
fn with_pair_merged(board: &Board) -> impl Iterator<Item = Board> {
    let places = places(board);
    let pairs = places.iter().flat_map(|&kept| places.iter().map(move |&lost| (kept, lost)));
    let pairs: Vec<_> =
        pairs.filter(|&(kept, lost)| kept != lost && board[kept] == board[lost]).take(12).collect();
    let merged = pairs.into_iter().map(|(kept, lost)| {
        let mut next = board.clone();
        (next[kept], next[lost]) = (board[kept].map(Tile::doubled), None);
        next
    });
    Direction::ALL.into_iter().map(|direction| board.after(direction)).chain(merged)
}

/// With all tiles lowered, then those from some value up, then one tile.
fn with_lower_values(board: &Board) -> impl Iterator<Item = Board> {
    let lowered = move |from: u8, by: u8| {
        board_of(board.side(), |row, column| match exponent(board, row, column) {
            high if high >= from => high - by,
            low => low,
        })
    };
    let lowest = board.tiles().map(Tile::exponent).min().unwrap_or(1);
    let one_tile = places(board).into_iter().map(|place| {
        let mut next = board.clone();
        next[place] = Tile::from_exponent(exponent(board, place.0, place.1) - 1);
        next
    });
    iter::once(lowered(lowest, lowest - 1))
        .chain((2..=10).map(move |from| lowered(from, 1)))
        .chain(one_tile)
}
