use std::time::{Duration, Instant};

use judge2048_engine::{Board, Moves};

use crate::{
    EXPLAIN_FOR, Error, Finding, Subject, Watch, boards,
    investigate::{self, Observation},
    parallel::map_until,
};

/// An investigation gets this many of the boards before a failure, and as many after it.
const NEIGHBOURS: usize = 300;

/// What a stress run did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stress {
    /// The boards tried, a failing one included.
    pub boards: usize,
    /// What came of the first failure, if there was one.
    pub finding: Option<Finding>,
}

/// Tries the boards of `seed` in order until one fails or the time is up, then investigates.
pub fn stress(
    subject: Subject<'_>,
    moves: Moves,
    seed: u64,
    time: Duration,
    watch: &dyn Watch,
) -> Result<Stress, Error> {
    stress_and_explain(subject, moves, seed, time, EXPLAIN_FOR, watch)
}

pub(crate) fn stress_and_explain(
    subject: Subject<'_>,
    moves: Moves,
    seed: u64,
    time: Duration,
    explain_for: Duration,
    watch: &dyn Watch,
) -> Result<Stress, Error> {
    // Far past ten moves, not even the judge could answer a large board.
    let solvable = |board: &Board| moves.get() <= 12 || board.side() <= 6;
    let series = || (0..).map(|index| boards::random(seed, index, moves)).filter(solvable);

    // A run that has started is never cut off, or a program that hangs would pass.
    let start = Instant::now();
    let in_time =
        series().enumerate().take_while(|&(index, _)| index == 0 || start.elapsed() < time);
    let observe = |(_, board), watch: &dyn Watch| Observation::make(&subject, board, moves, watch);
    let mut seen = map_until(in_time, watch, observe, |seen| seen.failure.is_some())?;

    let boards = seen.len();
    let known = seen.split_off(boards.saturating_sub(NEIGHBOURS));
    let others = series().skip(boards).take(NEIGHBOURS);
    let finding = investigate::explain(&subject, moves, known, others, explain_for, watch)?;
    Ok(Stress { boards, finding })
}
