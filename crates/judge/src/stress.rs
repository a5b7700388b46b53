use std::time::{Duration, Instant};

use judge2048_engine::{Board, Moves};

use crate::{
    Error, Finding, Subject, Watch, boards,
    investigate::{self, lab::Lab},
};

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
    let mut lab = Lab::new(subject, moves, watch);
    // Far past ten moves, not even the judge could answer a large board.
    let solvable = |board: &Board| moves.get() <= 12 || board.side() <= 6;
    let series = || (0..).map(|index| boards::random(seed, index, moves)).filter(solvable);

    // A run that has started is never cut off, or a program that hangs would pass.
    let start = Instant::now();
    let in_time =
        series().enumerate().take_while(|&(index, _)| index == 0 || start.elapsed() < time);
    let mut seen =
        lab.try_boards(in_time.map(|(_, board)| board), |seen| seen.failure.is_some())?;

    let boards = seen.len();
    let finding = match seen.pop() {
        Some(last) if last.failure.is_some() => {
            Some(investigate::explain(lab, last, series().skip(boards).take(300))?)
        }
        _ => None,
    };
    Ok(Stress { boards, finding })
}
