use super::{
    Shrinking,
    lab::{Lab, Observation},
};
use crate::{
    Error,
    boards::{size, smaller},
};

/// Shrinking ends in a local minimum, so it starts from several boards.
const STARTS: usize = 5;

/// The smallest board found that gets the same verdict as `first`.
pub(super) fn smallest_failure(
    lab: &mut Lab<'_>,
    first: Observation,
) -> Result<(Observation, Shrinking), Error> {
    let verdict = first.verdict();
    let mut starts: Vec<Observation> =
        lab.failures().filter(|seen| seen.verdict() == verdict).cloned().collect();
    starts.sort_by_key(|start| size(&start.board));

    let mut best = (first, Shrinking::CutShort);
    for mut current in starts.into_iter().take(STARTS) {
        let shrinking = loop {
            let board = current.board.clone();
            match lab.try_boards(smaller(&board), |seen| seen.verdict() == verdict)?.pop() {
                Some(next) if next.verdict() == verdict => current = next,
                _ if lab.out_of_time() => break Shrinking::CutShort,
                _ => break Shrinking::Done,
            }
        };
        // A board that is known to be minimal beats one that is not.
        let rank = |(seen, shrinking): &(Observation, Shrinking)| {
            (*shrinking != Shrinking::Done, size(&seen.board))
        };
        best = std::cmp::min_by_key(best, (current, shrinking), rank);
    }
    Ok(best)
}
