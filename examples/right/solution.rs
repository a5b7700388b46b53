//! Baekjoon 12100: turn the board a quarter, then slide left.

use std::{error::Error, io};

fn slid_left(row: &[u32]) -> Vec<u32> {
    let mut tiles = row.iter().copied().filter(|&tile| tile != 0).peekable();
    let mut next = || tiles.next().map_or(0, |tile| tile + tiles.next_if_eq(&tile).unwrap_or(0));
    row.iter().map(|_| next()).collect()
}

fn search(mut board: Vec<Vec<u32>>, moves_left: u32) -> u32 {
    let mut best = board.iter().flatten().copied().max().unwrap_or(0);
    if moves_left > 0 {
        for _ in 0..4 {
            let column = |column: usize| board.iter().rev().map(|row| row[column]).collect();
            board = (0..board.len()).map(column).collect();
            let next = board.iter().map(|row| slid_left(row)).collect();
            best = best.max(search(next, moves_left - 1));
        }
    }
    best
}

fn main() -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    let numbers: Vec<u32> = input.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let board = numbers[1..].chunks(numbers[0] as usize).map(<[u32]>::to_vec).collect();
    println!("{}", search(board, 5));
    Ok(())
}
