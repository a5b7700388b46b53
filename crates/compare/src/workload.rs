//! The boards that are timed.

use std::collections::BTreeMap;

use judge2048_boards::typical;
use judge2048_casefile::Case;
use judge2048_engine::{Board, Moves};

const SIDES: [usize; 5] = [4, 8, 12, 16, 20];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// The same seeded boards on every machine.
    BuiltIn,
    /// The boards of the cases.
    Cases,
}

/// Boards that are timed together.
#[derive(Debug)]
pub struct Step {
    pub side: usize,
    pub moves: Moves,
    /// There is at least one.
    pub boards: Vec<Board>,
}

impl Workload {
    pub(crate) fn by_side(self, cases: &[&Case], moves: Moves, whole_processes: bool) -> Vec<Step> {
        let mut by_side: BTreeMap<usize, Vec<Board>> = BTreeMap::new();
        match self {
            Self::BuiltIn => {
                // More boards even out the luck of the cuts, where there is time for them.
                let count = if whole_processes || moves > Moves::EASY { 2 } else { 12 };
                for side in SIDES {
                    by_side.insert(side, (0..count).map(|index| typical(side, index)).collect());
                }
            }
            Self::Cases => {
                for case in cases {
                    by_side.entry(case.board.side()).or_default().push(case.board.clone());
                }
            }
        }
        by_side.into_iter().map(|(side, boards)| Step { side, moves, boards }).collect()
    }
}

/// Two of the largest boards at 2, 4, 6, 8 and 10 moves.
pub(crate) fn deepening(by_side: &[Step]) -> Vec<Step> {
    let Some(largest) = by_side.last() else { return Vec::new() };
    let boards: Vec<Board> = largest.boards.iter().take(2).cloned().collect();
    let depths = Moves::HARD.from_zero().skip(2).step_by(2);
    depths.map(|moves| Step { side: largest.side, moves, boards: boards.clone() }).collect()
}
