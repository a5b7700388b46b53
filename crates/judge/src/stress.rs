use std::time::{Duration, Instant};

use judge2048_engine::{Board, Moves};

use crate::{
    EXPLAIN_FOR, Error, Finding, Subject, Watch, boards,
    investigate::{self, Observation},
    parallel::map_until,
    subject::{Anew, Answers},
};

/// An investigation gets this many of the boards before a failure, and as many after it.
const NEIGHBOURS: usize = 300;
/// Boards are tried this many at a time, so that a long run needs no more memory than a short one.
const BATCH: usize = 4096;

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
    try_series(subject, moves, seed, Extent::Time(time), EXPLAIN_FOR, watch)
}

/// How much of a series is tried.
#[derive(Clone, Copy)]
pub(crate) enum Extent {
    Time(Duration),
    /// This many boards, with a side up to this one.
    Boards(usize, usize),
}

pub(crate) fn try_series(
    subject: Subject<'_>,
    moves: Moves,
    seed: u64,
    extent: Extent,
    explain_for: Duration,
    watch: &dyn Watch,
) -> Result<Stress, Error> {
    let longest_side = match extent {
        Extent::Boards(_, side) => side,
        // Far past ten moves, not even the judge could answer a large board.
        Extent::Time(_) if moves.get() > 12 => 6,
        Extent::Time(_) => Board::MAX_SIDE,
    };
    let is_allowed = |board: &Board| board.side() <= longest_side;
    let series = || (0..).map(|index| boards::random(seed, index, moves)).filter(is_allowed);

    // A run that has started is never cut off, or a program that hangs would pass.
    let try_boards = || {
        let start = Instant::now();
        let mut boards = series().enumerate().take_while(|&(index, _)| match extent {
            Extent::Time(time) => index == 0 || start.elapsed() < time,
            Extent::Boards(count, _) => index < count,
        });
        let observe =
            |(_, board), watch: &dyn Watch| Observation::make(&subject, board, moves, watch);
        let (mut seen, mut count) = (Vec::new(), 0);
        loop {
            let batch =
                map_until(boards.by_ref().take(BATCH), watch, observe, |it| it.failure.is_some())?;
            let goes_on = batch.len() == BATCH && batch[BATCH - 1].failure.is_none();
            count += batch.len();
            seen.extend(batch);
            seen.drain(..seen.len().saturating_sub(NEIGHBOURS));
            if !goes_on {
                return Ok::<_, Error>((seen, count));
            }
        }
    };
    let (mut seen, mut boards) = try_boards()?;
    if let Some(last) = seen.last_mut().filter(|last| last.is_warm) {
        let new = Observation::make(&Anew(&subject), last.board.clone(), moves, watch)?;
        if new.failure == last.failure {
            *last = new;
        } else {
            subject.cool_down();
            (seen, boards) = try_boards()?;
        }
    }
    if let Some(miss) = seen.last().and_then(|last| last.miss(moves)) {
        watch.failed(&miss, false);
    }

    let others = series().skip(boards).take(NEIGHBOURS);
    let finding = investigate::explain(&subject, moves, seen, others, explain_for, watch)?;
    Ok(Stress { boards, finding })
}
