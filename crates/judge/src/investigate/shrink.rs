use judge2048_engine::Board;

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
        // The steps that have just been tried in vain go last, as they would mostly fail again.
        let mut in_vain = 0;
        let shrinking = loop {
            let mut steps: Vec<Board> = smaller(&current.board).collect();
            in_vain %= steps.len().max(1);
            steps.rotate_left(in_vain);
            let mut tried = lab.try_boards(steps.into_iter(), |seen| seen.verdict() == verdict)?;
            match tried.pop() {
                Some(next) if next.verdict() == verdict => {
                    (current, in_vain) = (next, in_vain + tried.len())
                }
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
