use std::time::{Duration, Instant};

use judge2048_engine::Moves;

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
    let series = || (0..).map(|index| boards::random(seed, index, moves));
    let deadline = Instant::now() + time;

    // The first board gets all the time it needs, or a program that hangs would pass a short run.
    lab.deadline = None;
    let mut seen = lab.try_boards(series().take(1), |_| true)?;
    if seen.iter().all(|first| first.failure.is_none()) {
        lab.deadline = Some(deadline);
        seen.extend(lab.try_boards(series().skip(1), |observation| observation.failure.is_some())?);
    }

    let boards = seen.len();
    let finding = match seen.pop() {
        Some(last) if last.failure.is_some() => {
            Some(investigate::explain(lab, last, series().skip(boards).take(300))?)
        }
        _ => None,
    };
    Ok(Stress { boards, finding })
}
