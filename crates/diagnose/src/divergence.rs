//! The way to the right answer, and where a mistake leaves it.

use judge2048_attempt::{Attempt, Error, Monitor, shortest_sequence};
use judge2048_engine::{Board, Direction, Moves};
use judge2048_mistakes::Flavour;
use judge2048_vector::Vector;

use crate::{finding::Divergence, lab::Lab};

/// A shortest way to the answer that the attempt should have given.
pub fn solution(
    attempt: &Attempt,
    moves: Moves,
    monitor: Monitor<'_>,
) -> Result<Vec<Direction>, Error> {
    let sequence = monitor.with_limits(moves, |limits| {
        shortest_sequence(&Vector::new(), &attempt.board, attempt.right_answer(), limits)
    });
    sequence?.ok_or_else(|| Error::SolversDisagree(attempt.board.clone()))
}

/// The first move where `flavour` leaves the rules, on the way that explains its answer.
pub(crate) fn find(
    lab: &Lab<'_>,
    flavour: &Flavour,
    failed: &Attempt,
) -> Result<Option<Divergence>, Error> {
    let board = &failed.board;
    let own = lab.search(flavour, board)?;
    let is_too_high = own.tile > failed.right_answer();
    let sequence =
        if is_too_high { own.sequence } else { solution(failed, lab.moves, lab.monitor)? };

    let allowed = sequence.len().min(lab.moves.get());
    let by_rules: Vec<Board> =
        (1..=allowed).map(|made| board.after_all(&sequence[..made])).collect();
    let by_mistake =
        lab.monitor.with_limits(lab.moves, |limits| flavour.trace(board, limits, &sequence));
    if (lab.monitor.should_stop)() {
        // The mistake's list may be short for that reason alone.
        return Err(Error::Stopped);
    }
    let step = (0..sequence.len()).find(|&step| by_rules.get(step) != by_mistake.get(step));
    Ok(step.map(|step| Divergence { sequence, by_rules, by_mistake, step }))
}
