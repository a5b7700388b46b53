use std::collections::BTreeMap;

use judge2048_casefile::Case;
use judge2048_engine::{Board, Moves};

use crate::{boards::typical, commands::Step};

const SIDES: [usize; 5] = [4, 8, 12, 16, 20];

/// The boards that `compare` times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Workload {
    /// The same seeded boards on every machine.
    BuiltIn,
    Cases,
}

impl Workload {
    pub(super) fn by_side(self, cases: &[&Case], moves: Moves, whole_processes: bool) -> Vec<Step> {
        // More boards even out the luck of the cuts, where there is time for them.
        let count = if whole_processes || moves > Moves::EASY { 2 } else { 12 };
        let seeded = |side| (0..count).map(move |index| typical(side, index));
        let boards: Vec<Board> = match self {
            Self::BuiltIn => SIDES.into_iter().flat_map(seeded).collect(),
            Self::Cases => cases.iter().map(|case| case.board.clone()).collect(),
        };
        let mut by_side: BTreeMap<usize, Vec<Board>> = BTreeMap::new();
        for board in boards {
            by_side.entry(board.side()).or_default().push(board);
        }
        by_side.into_iter().map(|(side, boards)| Step { side, moves, boards }).collect()
    }
}

/// Two of the largest boards at 2, 4, 6, 8 and 10 moves.
pub(super) fn deepening(by_side: &[Step]) -> Vec<Step> {
    let Some(largest) = by_side.last() else { return Vec::new() };
    let boards: Vec<Board> = largest.boards.iter().take(2).cloned().collect();
    let depths = Moves::HARD.from_zero().skip(2).step_by(2);
    depths.map(|moves| Step { side: largest.side, moves, boards: boards.clone() }).collect()
}
