//! What the small boards must show.

use std::collections::HashSet;

use judge2048_engine::{Direction, Limits, Moves, Search};
use judge2048_mistakes::Mistake;

use crate::search::{Goal, Start, always_needs, answer};

/// At five moves, every flavour. At ten, the typical one of each kind and direction.
pub(crate) fn mistakes(moves: Moves) -> Vec<Goal> {
    let (mut goals, mut names) = (Vec::new(), HashSet::new());
    for flavour in Mistake::all().iter().flat_map(Mistake::flavours) {
        let (id, directions) = (flavour.mistake().id, flavour.directions());
        let (name, note) = match directions.as_slice() {
            [only] => (
                format!("{id}-{only}"),
                format!("Catches the mistake {id}, even if only the move {only} has it."),
            ),
            _ => (id.to_owned(), format!("Catches the mistake {id}.")),
        };
        let is_typical = directions.len() <= 1 && names.insert(name.clone());
        if is_typical || moves == Moves::EASY {
            let is_met_by = Box::new(move |board: &_| {
                flavour.search(board, &Limits::new(moves)).tile != answer(board, moves)
            });
            goals.push(Goal {
                name,
                note,
                is_met_by,
                wants_smallest: is_typical && (moves == Moves::EASY || directions.is_empty()),
            });
        }
    }
    goals.sort_by_key(|goal| !goal.wants_smallest);
    goals
}

pub(crate) fn sequences() -> Vec<Goal> {
    let mut goals = Vec::new();
    let mut needs = |name: String, note: String, matches: Box<Start<'static>>| {
        goals.push(Goal {
            name,
            note,
            is_met_by: Box::new(move |board| always_needs(board, &*matches)),
            wants_smallest: false,
        });
    };

    for first in Direction::ALL {
        // Opposite last moves merge the same values, so only the axis of move 5 can be forced.
        for (axis, ends) in [("sideways", &Direction::ALL[..2]), ("vertical", &Direction::ALL[2..])]
        {
            needs(
                format!("4-{first}-then-{axis}"),
                format!("Move 4 must be {first}, and move 5 {axis}."),
                Box::new(move |start, _| {
                    start.len() == 5 && start[3] == first && ends.contains(&start[4])
                }),
            );
        }
    }
    for step in (1..=3).rev() {
        for [first, second] in Direction::ALL
            .into_iter()
            .flat_map(|first| Direction::ALL.map(|second| [first, second]))
        {
            needs(
                format!("{step}-{first}-then-{second}"),
                format!("Move {step} must be {first}, and move {} {second}.", step + 1),
                Box::new(move |start, _| {
                    start.len() == step + 1 && start.ends_with(&[first, second])
                }),
            );
        }
    }
    for quiet in 2..=4 {
        needs(
            format!("quiet-opening-{quiet}"),
            format!("The first {quiet} moves must merge nothing."),
            Box::new(move |start, merges| start.len() == quiet && merges == 0),
        );
    }
    goals
}
