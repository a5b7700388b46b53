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
        let boards = series().enumerate().take_while(|&(index, _)| match extent {
            Extent::Time(time) => index == 0 || start.elapsed() < time,
            Extent::Boards(count, _) => index < count,
        });
        let observe =
            |(_, board), watch: &dyn Watch| Observation::make(&subject, board, moves, watch);
        map_until(boards, watch, observe, |seen| seen.failure.is_some())
    };
    let mut seen = try_boards()?;
    if let Some(last) = seen.last_mut().filter(|last| last.is_warm) {
        let new = Observation::make(&Anew(&subject), last.board.clone(), moves, watch)?;
        if new.failure == last.failure {
            *last = new;
        } else {
            subject.cool_down();
            seen = try_boards()?;
        }
    }
    if let Some(miss) = seen.last().and_then(|last| last.miss(moves)) {
        watch.failed(&miss, false);
    }

    let boards = seen.len();
    let known = seen.split_off(boards.saturating_sub(NEIGHBOURS));
    let others = series().skip(boards).take(NEIGHBOURS);
    let finding = investigate::explain(&subject, moves, known, others, explain_for, watch)?;
    Ok(Stress { boards, finding })
}
