use judge2048_engine::{Board, Limits, Moves, Search};
use judge2048_mistakes::Flavour;

use super::{Parting, lab::Observation, solution};
use crate::Error;

/// The first move where `flavour` leaves the rules, on the way that explains its answer.
pub(super) fn find(
    flavour: &Flavour,
    seen: &Observation,
    moves: Moves,
) -> Result<Option<Parting>, Error> {
    let (board, limits) = (&seen.board, Limits::new(moves));
    let own = flavour.search(board, &limits);
    let sequence = if own.tile > seen.expected {
        own.sequence
    } else {
        solution(board, moves, seen.expected)?
    };

    let by_rules: Vec<Board> = (1..=sequence.len().min(moves.get()))
        .map(|made| board.after_all(&sequence[..made]))
        .collect();
    let by_mistake = flavour.trace(board, &limits, &sequence);
    let step = (0..sequence.len()).find(|&step| by_rules.get(step) != by_mistake.get(step));
    Ok(step.map(|step| Parting { sequence, by_rules, by_mistake, step }))
}
