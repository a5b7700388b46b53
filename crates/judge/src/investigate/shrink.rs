use judge2048_engine::Board;

use super::lab::{Lab, Observation};
use crate::{
    boards::{size, smaller},
    budget::Halt,
};

/// Shrinking ends in a local minimum, so it starts from several boards, while that is cheap.
const STARTS: usize = 5;
const RUNS_FOR_MORE_STARTS: usize = 40;
const MOST_RUNS: usize = 2000;

/// Replaces `best` by each smaller board that gets the same verdict, so a halt loses nothing.
pub(super) fn shrink(lab: &mut Lab<'_>, best: &mut Observation) -> Result<(), Halt> {
    let (verdict, runs_before) = (best.verdict(), lab.seen.len());
    let mut starts: Vec<Observation> =
        lab.failures().filter(|seen| seen.verdict() == verdict).cloned().collect();
    starts.sort_by_key(|start| size(&start.board));

    for mut current in starts.into_iter().take(STARTS) {
        if lab.seen.len() - runs_before > RUNS_FOR_MORE_STARTS {
            break;
        }
        // The steps that have just been tried in vain go last, as they would mostly fail again.
        let mut in_vain = 0;
        loop {
            if size(&current.board) < size(&best.board) {
                best.clone_from(&current);
            }
            if lab.seen.len() - runs_before > MOST_RUNS {
                return Err(Halt::OutOfBudget);
            }
            let mut steps: Vec<Board> = smaller(&current.board);
            in_vain %= steps.len().max(1);
            steps.rotate_left(in_vain);
            let mut tried = lab.try_until(steps, |seen| seen.verdict() == verdict)?;
            let Some(next) = tried.pop_if(|seen| seen.verdict() == verdict) else { break };
            (current, in_vain) = (next, in_vain + tried.len());
        }
    }
    Ok(())
}
