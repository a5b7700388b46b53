//! What the cases must catch. The tests of the cases use this module too.

use std::{error::Error, path::Path, sync::Arc};

use judge2048_casefile::CaseSet;
use judge2048_casefolder::add_paths;
use judge2048_engine::{Board, Moves};
use judge2048_mistakes::{
    Mistake,
    faults::{self, Fault},
};
use rayon::prelude::*;

use crate::{model::Model, turning};

/// The longest side that the problem allows. A fault that starts at any side shows at this one.
pub(crate) const LONGEST_SIDE: usize = 20;
pub(crate) const LONGEST_SMALL_SIDE: usize = 6;

/// Some case of this many moves must catch the fault.
#[derive(Clone, Debug)]
pub(crate) struct Goal {
    pub(crate) fault: Arc<dyn Model>,
    pub(crate) moves: Moves,
    pub(crate) shape: Shape,
}

/// The kind of board to look for. All but `Small` ask for a case of the longest side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Small,
    /// A small board in the corner of an empty one.
    Corner,
    /// A small board at the far end of full rows.
    FullRows,
}

pub(crate) fn all() -> Vec<Goal> {
    let flavours = Mistake::all().iter().flat_map(Mistake::flavours);
    let typical_flavours = Mistake::all().iter().map(Mistake::typical);
    let groups = [
        (Moves::EASY, Shape::Small, flavours.map(Fault::from).collect()),
        (Moves::EASY, Shape::Small, faults::repeats(Moves::EASY)),
        (Moves::EASY, Shape::FullRows, faults::far_slides()),
        (Moves::EASY, Shape::Corner, faults::near_slides()),
        (Moves::EASY, Shape::Corner, faults::slides()),
        (Moves::EASY, Shape::Corner, faults::single_directions()),
        (Moves::HARD, Shape::Small, typical_flavours.map(Fault::from).collect()),
        (Moves::HARD, Shape::Small, faults::openings()),
        (Moves::HARD, Shape::Small, faults::repeats(Moves::HARD)),
        (Moves::HARD, Shape::Small, faults::single_directions()),
        (Moves::HARD, Shape::Corner, faults::slides()),
    ];
    let mut goals = Vec::new();
    for (moves, shape, faults) in groups {
        for fault in faults {
            goals.push(Goal { fault: Arc::new(fault), moves, shape });
        }
    }
    for moves in [Moves::EASY, Moves::HARD] {
        for fault in turning::all(moves) {
            goals.push(Goal { fault: Arc::new(fault), moves, shape: Shape::Small });
        }
    }
    goals
}

impl Goal {
    pub(crate) fn is_met_by(&self, case: &AnswerCase) -> bool {
        let has_the_side = match self.shape {
            Shape::Small => case.board.side() <= LONGEST_SMALL_SIDE,
            Shape::Corner | Shape::FullRows => case.board.side() == LONGEST_SIDE,
        };
        // In ten moves, a faulty search takes too long on a full board.
        let is_quick = case.moves == Moves::EASY || case.board.tiles().count() <= 25;
        case.moves == self.moves
            && has_the_side
            && is_quick
            && self.fault.shows_on(&case.board, case.moves, case.answer)
    }
}

/// The goals that none of the cases meets.
pub(crate) fn missed(cases: &[AnswerCase]) -> Vec<Goal> {
    let is_missed = |goal: &Goal| {
        // The order is only for speed. A case that was made for a fault names it, and often catches
        // others too.
        let mut cases: Vec<&AnswerCase> = cases.iter().collect();
        cases.sort_by_cached_key(|case| {
            let names_this_fault = case.note.contains(goal.fault.name());
            let names_a_fault = case.note.starts_with("Catches");
            (!names_this_fault, !names_a_fault)
        });
        !cases.into_iter().any(|case| goal.is_met_by(case))
    };
    all().into_par_iter().with_max_len(1).filter(is_missed).collect()
}

/// A case that a program gets.
pub(crate) struct AnswerCase {
    pub(crate) board: Board,
    pub(crate) moves: Moves,
    pub(crate) answer: u64,
    pub(crate) note: String,
}

/// The answer cases in a folder whose boards fit the problem, those with the fewest tiles first.
pub(crate) fn read_cases(folder: &Path) -> Result<Vec<AnswerCase>, Box<dyn Error>> {
    let mut set = CaseSet::default();
    add_paths(&mut set, &[folder], "");
    let mut cases = Vec::new();
    for case in set.finish().map_err(|errors| format!("{errors:?}"))? {
        if let Some((moves, answer)) = case.answer()
            && case.board.fits_problem()
        {
            let note = case.note.unwrap_or_default();
            cases.push(AnswerCase { board: case.board, moves, answer, note });
        }
    }
    cases.sort_by_cached_key(|case| case.board.tiles().count());
    Ok(cases)
}
