//! Shrinking: from a board that shows something to a smaller one that still does.

use std::collections::HashSet;

use judge2048_engine::{Board, Direction, Orientation, Tile};

use crate::exponents::{board_of, exponent_at};

/// Each run of a program costs time, so only this many ways to drop a row and a column are tried,
/// and this many pairs of tiles are merged.
const MOST_LINE_PAIRS: usize = 16;
const MOST_TILE_PAIRS: usize = 12;

type Cell = (usize, usize);

/// Orders boards by how hard they are to follow by hand: tiles, then side, then values.
pub fn size(board: &Board) -> (usize, usize, u64) {
    (board.tiles().count(), board.side(), board.tiles().map(Tile::value).sum())
}

/// The steps for shrinking a wrong answer: smaller boards within the problem's limits, the boldest
/// first. Every board with one tile less is among them, unless it would be empty.
pub fn smaller(board: &Board) -> Vec<Board> {
    let mut steps = cropped(board);
    steps.extend(without_tiles(board));
    steps.extend(without_row_and_column(board));
    steps.extend(with_pair_merged(board));
    steps.extend(with_lower_values(board));

    let before = size(board);
    let mut offered = HashSet::new();
    steps.retain(|step| step.fits_problem() && size(step) < before && offered.insert(step.clone()));
    steps
}

/// The steps for shrinking a wrong move: boards that hold only line number `line` of a move in
/// `direction`, whole or in part, the boldest first.
pub fn lone_lines(board: &Board, direction: Direction, line: usize) -> Vec<Board> {
    let orientation = Orientation::to_left(direction);
    let facing_left = board.oriented(orientation);
    let cells: Vec<u8> = (0..board.side()).map(|at| exponent_at(&facing_left, line, at)).collect();
    let lowest = cells.iter().copied().filter(|&cell| cell > 0).min().unwrap_or(1);

    let lowered = cells.iter().map(|cell| cell.saturating_sub(lowest - 1)).collect();
    let mut lines = vec![lowered, cells.clone()];
    for tile in (0..cells.len()).rev().filter(|&at| cells[at] != 0) {
        lines.push([&cells[..tile], &[0], &cells[tile + 1..]].concat());
    }
    for gap in (0..cells.len()).rev().filter(|&at| cells[at] == 0) {
        lines.push([&cells[..gap], &cells[gap + 1..]].concat());
    }
    lines.retain(|cells| cells.iter().any(|&cell| cell != 0));

    let mut steps = Vec::new();
    for cells in lines {
        let line = line.min(cells.len() - 1);
        let step = board_of(cells.len(), |row, column| if row == line { cells[column] } else { 0 });
        steps.push(step.oriented(orientation.inverse()));
    }
    steps
}

fn all_cells(side: usize) -> Vec<Cell> {
    (0..side * side).map(|index| (index / side, index % side)).collect()
}

fn filled_cells(board: &Board) -> Vec<Cell> {
    all_cells(board.side()).into_iter().filter(|&cell| board[cell].is_some()).collect()
}

/// The smallest square that holds these rows and columns.
fn keeping(board: &Board, rows: &[usize], columns: &[usize]) -> Board {
    let side = rows.len().max(columns.len()).max(1);
    board_of(side, |row, column| match (rows.get(row), columns.get(column)) {
        (Some(&row), Some(&column)) => exponent_at(board, row, column),
        _ => 0,
    })
}

/// Without its empty lines, and then each corner of a large board.
fn cropped(board: &Board) -> Vec<Board> {
    let side = board.side();
    let (mut rows, mut columns): (Vec<usize>, Vec<usize>) = filled_cells(board).into_iter().unzip();
    rows.dedup();
    columns.sort_unstable();
    columns.dedup();

    let mut steps = vec![keeping(board, &rows, &columns)];
    if side > 5 {
        let halves: [Vec<usize>; 2] = [(0..side.div_ceil(2)).collect(), (side / 2..side).collect()];
        for rows in &halves {
            steps.extend(halves.iter().map(|columns| keeping(board, rows, columns)));
        }
    }
    steps
}

/// Without half of the tiles, then a quarter, and so on down to single tiles.
fn without_tiles(board: &Board) -> Vec<Board> {
    let cells = filled_cells(board);
    let mut groups: Vec<&[Cell]> = Vec::new();
    let mut length = cells.len() / 2;
    while length > 2 {
        groups.extend(cells.chunks(length));
        length /= 2;
    }
    groups.extend(cells.chunks(1));

    let mut steps = Vec::new();
    for group in groups {
        let mut step = board.clone();
        for &cell in group {
            step[cell] = None;
        }
        steps.push(step);
    }
    steps
}

/// The pairs that lose the fewest tiles come first.
fn without_row_and_column(board: &Board) -> Vec<Board> {
    let filled = filled_cells(board);
    let mut pairs = all_cells(board.side());
    pairs.sort_by_cached_key(|&(row, column)| {
        filled.iter().filter(|cell| cell.0 == row || cell.1 == column).count()
    });

    let all_but = |line| (0..board.side()).filter(|&other| other != line).collect::<Vec<_>>();
    let mut steps = Vec::new();
    for (row, column) in pairs {
        let step = keeping(board, &all_but(row), &all_but(column));
        if !steps.contains(&step) {
            steps.push(step);
        }
        if steps.len() == MOST_LINE_PAIRS {
            break;
        }
    }
    steps
}

/// After a move, or with two equal tiles replaced by their sum. Removing either would break the sum.
fn with_pair_merged(board: &Board) -> Vec<Board> {
    let cells = filled_cells(board);
    let pairs = cells.iter().flat_map(|&kept| cells.iter().map(move |&lost| (kept, lost)));
    let equal_pairs = pairs.filter(|&(kept, lost)| kept != lost && board[kept] == board[lost]);

    let mut steps = Vec::from(Direction::ALL.map(|direction| board.after(direction)));
    for (kept, lost) in equal_pairs.take(MOST_TILE_PAIRS) {
        let mut step = board.clone();
        step[kept] = board[kept].map(Tile::doubled);
        step[lost] = None;
        steps.push(step);
    }
    steps
}

/// With all tiles lowered, then those from some value up, then one tile.
fn with_lower_values(board: &Board) -> Vec<Board> {
    let lowered = |from: u8, by: u8| {
        board_of(board.side(), |row, column| {
            let exponent = exponent_at(board, row, column);
            if exponent >= from { exponent - by } else { exponent }
        })
    };
    let lowest = board.tiles().map(Tile::exponent).min().unwrap_or(1);
    let mut steps = vec![lowered(lowest, lowest - 1)];
    steps.extend((2..=10).map(|from| lowered(from, 1)));
    for (row, column) in filled_cells(board) {
        let mut step = board.clone();
        step[(row, column)] = Tile::from_exponent(exponent_at(board, row, column) - 1);
        steps.push(step);
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shrinking_ends_where_no_step_keeps_the_property() {
        let merges_leftward =
            |board: &Board| board.after(Direction::Left).tiles().count() < board.tiles().count();
        let mut board = "4 8 2 0\n64 0 64 2\n2 4 8 16\n0 0 4 0".parse().unwrap();
        while let Some(step) = smaller(&board).into_iter().find(merges_leftward) {
            board = step;
        }
        assert_eq!(board.to_rows(), [[2, 2], [0, 0]]);
    }

    #[test]
    fn a_lone_line_keeps_its_direction() {
        let board = "2 8 2\n4 0 4\n2 16 2".parse().unwrap();
        let steps = lone_lines(&board, Direction::Down, 1);
        assert_eq!(steps[0].to_rows(), [[0, 2, 0], [0, 0, 0], [0, 4, 0]]);
        assert_eq!(steps.last().unwrap().to_rows(), [[0, 8], [0, 16]]);
    }
}
