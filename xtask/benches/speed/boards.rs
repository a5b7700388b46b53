//! The boards of the speed benchmark: three of each of eight kinds, all 20×20.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use fastrand::Rng;

const SIDE: usize = 20;
const BOARDS_OF_A_KIND: usize = 3;

/// Draws the exponent of a tile.
type Exponent = fn(&mut Rng) -> u32;

/// The name, the share of empty cells and the tiles of each kind, as counted on the committed boards.
const KINDS: [(&str, f64, Exponent); 8] = [
    ("dense", 0.0, |rng| rng.u32(1..=10)),
    ("half", 0.5, |rng| rng.u32(1..=10)),
    ("high", 0.1, |rng| rng.u32(7..=10)),
    ("holes", 0.08, |rng| rng.u32(1..=10)),
    ("low", 0.0, |rng| rng.u32(1..=3)),
    ("skew", 0.1, skewed),
    ("sparse", 0.85, |rng| rng.u32(1..=10)),
    ("two", 0.0, |rng| rng.u32(1..=2)),
];

/// Each tile is 0.7 times as common as the one below it.
fn skewed(rng: &mut Rng) -> u32 {
    loop {
        let exponent = rng.u32(1..=10);
        if rng.f64() < 0.7f64.powi(exponent as i32 - 1) {
            return exponent;
        }
    }
}

pub(crate) struct BoardFile {
    pub(crate) path: PathBuf,
    /// The known answers, each after its number of moves.
    pub(crate) answers: Vec<(String, String)>,
}

/// Draws boards from `seed`, and writes them into `folder`.
pub(crate) fn fresh(seed: u64, folder: &Path) -> Result<Vec<BoardFile>> {
    let mut rng = Rng::with_seed(seed);
    let mut boards = Vec::new();
    for (kind, emptiness, exponent) in KINDS {
        for number in 0..BOARDS_OF_A_KIND {
            let mut cell = || if rng.f64() < emptiness { 0 } else { 1 << exponent(&mut rng) };
            let rows = [(); SIDE].map(|()| [(); SIDE].map(|()| cell().to_string()).join(" "));
            let path = folder.join(format!("{kind}-{number}.in"));
            fs::write(&path, format!("{SIDE}\n{}\n", rows.join("\n")))?;
            boards.push(BoardFile { path, answers: Vec::new() });
        }
    }
    Ok(boards)
}

/// The boards that `answers.tsv` in `folder` lists.
pub(crate) fn committed(folder: &Path) -> Result<Vec<BoardFile>> {
    let table = fs::read_to_string(folder.join("answers.tsv"))?;
    let mut rows = table.lines().map(|line| line.split('\t').map(String::from).collect::<Vec<_>>());
    let heading = rows.next().context("answers.tsv is empty")?;
    Ok(rows
        .map(|row| BoardFile {
            path: folder.join(format!("boards/{}.in", row[0])),
            answers: heading.iter().cloned().zip(row).collect(),
        })
        .collect())
}
