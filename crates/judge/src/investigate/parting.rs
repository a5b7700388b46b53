use judge2048_engine::Board;
use judge2048_mistakes::Flavour;

use super::{
    Parting,
    lab::{Lab, Observation},
    solution,
};
use crate::{budget::Halt, watch::with_limits};

/// The first move where `flavour` leaves the rules, on the way that explains its answer.
pub(super) fn find(
    lab: &Lab<'_>,
    flavour: &Flavour,
    seen: &Observation,
) -> Result<Option<Parting>, Halt> {
    let (board, moves) = (&seen.board, lab.moves);
    let own = lab.budget.search(flavour, board, moves, lab.watch)?;
    let sequence =
        if own.tile > seen.expected { own.sequence } else { solution(seen, moves, lab.watch)? };

    let by_rules: Vec<Board> = (1..=sequence.len().min(moves.get()))
        .map(|made| board.after_all(&sequence[..made]))
        .collect();
    let by_mistake =
        with_limits(moves, lab.watch, |limits| flavour.trace(board, limits, &sequence));
    if lab.watch.should_stop() {
        // The trace may be short for that reason alone.
        return Err(crate::Error::Stopped.into());
    }
    let step = (0..sequence.len()).find(|&step| by_rules.get(step) != by_mistake.get(step));
    Ok(step.map(|step| Parting { sequence, by_rules, by_mistake, step }))
}
