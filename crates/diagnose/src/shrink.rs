//! Looks for the smallest board that gets the same verdict.

use judge2048_attempt::{Attempt, Error};
use judge2048_boards::{size, smaller};

use crate::lab::Lab;

/// Shrinking ends in a local minimum, so it starts from several boards, while that is cheap.
const STARTS: usize = 5;
const RUNS_FOR_MORE_STARTS: usize = 40;
const MOST_RUNS: usize = 2000;

/// Replaces `best` by each smaller failure as it is found, so an early end loses nothing.
pub(crate) fn shrink(lab: &mut Lab<'_>, best: &mut Attempt) -> Result<(), Error> {
    let verdict = best.verdict();
    let fails_alike = |attempt: &Attempt| attempt.verdict() == verdict;
    let mut keep_if_smaller = |attempt: &Attempt| {
        if size(&attempt.board) < size(&best.board) {
            best.clone_from(attempt);
        }
    };
    let runs_before = lab.seen.len();
    let mut starts: Vec<Attempt> =
        lab.failures().filter(|seen| fails_alike(seen)).cloned().collect();
    starts.sort_by_key(|start| size(&start.board));

    for start in starts.into_iter().take(STARTS) {
        if lab.seen.len() - runs_before > RUNS_FOR_MORE_STARTS {
            break;
        }
        keep_if_smaller(&start);
        // The steps that have just been tried in vain go last, as they would mostly fail again.
        let mut in_vain = 0;
        let mut board = start.board;
        loop {
            if lab.seen.len() - runs_before > MOST_RUNS {
                return Err(Error::OutOfBudget);
            }
            let mut steps = smaller(&board);
            in_vain %= steps.len().max(1);
            steps.rotate_left(in_vain);
            let Some((index, attempt)) = lab.find(&steps, fails_alike)? else { break };
            in_vain += index;
            keep_if_smaller(&attempt);
            board = attempt.board;
        }
    }
    Ok(())
}
