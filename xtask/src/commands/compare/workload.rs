//! The boards that `compare` times.

use std::collections::BTreeMap;

use anyhow::Result;
use judge2048_casefile::Case;
use judge2048_engine::{Board, Moves};
use judge2048_judge::boards::typical;

use crate::comparison::Step;

const SIDES: [usize; 5] = [4, 8, 12, 16, 20];

/// The same seeded boards on every machine.
pub(super) fn built_in(moves: Moves, whole_processes: bool) -> Result<Vec<Step>> {
    // More boards even out the luck of the cuts, where there is time for them.
    let count = if whole_processes || moves > Moves::EASY { 2 } else { 12 };
    let step = |side| {
        Ok(Step {
            side,
            moves,
            boards: (0..count).map(|index| typical(side, index)).collect::<Result<_, _>>()?,
        })
    };
    SIDES.into_iter().map(step).collect()
}

pub(super) fn from_cases(cases: &[&Case], moves: Moves) -> Vec<Step> {
    let mut by_side: BTreeMap<usize, Vec<Board>> = BTreeMap::new();
    for case in cases {
        by_side.entry(case.board.side()).or_default().push(case.board.clone());
    }
    by_side.into_iter().map(|(side, boards)| Step { side, moves, boards }).collect()
}

/// Two of the largest boards at 2, 4, 6, 8 and 10 moves.
pub(super) fn deepening(by_side: &[Step]) -> Vec<Step> {
    let Some(largest) = by_side.last() else { return Vec::new() };
    let boards: Vec<Board> = largest.boards.iter().take(2).cloned().collect();
    Moves::HARD
        .from_zero()
        .skip(2)
        .step_by(2)
        .map(|moves| Step { side: largest.side, moves, boards: boards.clone() })
        .collect()
}
