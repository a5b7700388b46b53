//! A naive 2048 on plain numbers. It shares no code with the engine or any solver, and cuts nothing.

use std::collections::HashSet;

use judge2048_engine::Direction;

pub(super) type Rows = Vec<Vec<u64>>;

pub(super) fn answer(start: &Rows, moves: usize) -> u64 {
    let mut seen = HashSet::from([start.clone()]);
    let mut newest = vec![start.clone()];
    for _ in 0..moves {
        let next =
            newest.iter().flat_map(|rows| Direction::ALL.map(|direction| slide(rows, direction)));
        newest = next.filter(|rows| seen.insert(rows.clone())).collect();
    }
    seen.iter().flat_map(|rows| rows.concat()).max().unwrap()
}

pub(super) fn slide(rows: &Rows, direction: Direction) -> Rows {
    match direction {
        Direction::Left => rows.iter().map(|row| slide_line(row)).collect(),
        Direction::Right => mirror(&slide(&mirror(rows), Direction::Left)),
        Direction::Up => transpose(&slide(&transpose(rows), Direction::Left)),
        Direction::Down => transpose(&slide(&transpose(rows), Direction::Right)),
    }
}

/// A run of equal tiles becomes half as many doubled ones, and then the odd one out.
fn slide_line(line: &[u64]) -> Vec<u64> {
    let tiles: Vec<u64> = line.iter().copied().filter(|&value| value != 0).collect();
    let runs = tiles.chunk_by(|a, b| a == b);
    let mut slid: Vec<u64> =
        runs.flat_map(|run| run.chunks(2)).map(|pair| pair.iter().sum()).collect();
    slid.resize(line.len(), 0);
    slid
}

pub(super) fn mirror(rows: &Rows) -> Rows {
    rows.iter().map(|row| row.iter().rev().copied().collect()).collect()
}

pub(super) fn transpose(rows: &Rows) -> Rows {
    (0..rows.len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
}
