//! `stress`: a subject on seeded boards, until one fails.

use std::time::Duration;

use judge2048_attempt::{Attempt, Entrant, Error, Event, Monitor, Question, Round, Subject};
use judge2048_boards::random;
use judge2048_diagnose::{Finding, explain};
use judge2048_engine::Board;
use judge2048_host::{ShouldStop, map_until};

use crate::{
    entry::{Judged, report_on},
    plan::Plan,
    report::Trial,
};

/// An explanation gets this many of the boards before a failure, and as many after it.
const NEIGHBOURS: usize = 300;
/// Boards are drawn a batch at a time, so that a long run needs no more memory than a short one.
/// The first batch is small, as a failure often comes early.
const FIRST_BATCH: u64 = 64;
const LARGEST_BATCH: u64 = 512;

/// Tries the boards of `seed` in order until one fails or the time is up, and explains a failure.
pub fn stress(
    entrant: &Entrant,
    plan: Plan,
    seed: u64,
    time: Duration,
    monitor: Monitor<'_>,
) -> Result<Judged, Error> {
    // Far past ten moves, not even the judge could answer a large board.
    let longest_side = if plan.moves.get() > 12 { 6 } else { Board::MAX_SIDE };
    let series = Series { seed, longest_side, most_boards: usize::MAX, time: Some(time) };
    report_on(entrant, Trial::Stress { seed, boards: 0 }, |subject, report| {
        (monitor.tell)(Event::Stressing { name: &report.name, seed });
        let (boards, finding) = series.try_on(subject, plan, monitor)?;
        report.trial = Trial::Stress { seed, boards };
        report.conclusion = finding.into();
        Ok(())
    })
}

/// The first boards for a seed.
pub(crate) struct Series {
    pub(crate) seed: u64,
    /// Larger boards are passed over.
    pub(crate) longest_side: usize,
    pub(crate) most_boards: usize,
    /// No board is started after this time.
    pub(crate) time: Option<Duration>,
}

impl Series {
    /// How many boards were tried, a failing one included, and what came of that one.
    pub(crate) fn try_on(
        &self,
        subject: &Subject,
        plan: Plan,
        monitor: Monitor<'_>,
    ) -> Result<(usize, Option<Finding>), Error> {
        let draw = |index| {
            Some(random(self.seed, index, plan.moves))
                .filter(|board| board.side() <= self.longest_side)
        };
        let start = (monitor.clock)();
        let is_late = || self.time.is_some_and(|time| (monitor.clock)() - start >= time);
        // The boards before a last one are waited for, or a program that hangs would pass.
        let is_last = |attempt: &Attempt| attempt.failed() || is_late();
        let round = Round { is_last: &is_last, ..Round::UNTIL_FAILURE };

        let mut drawn = 0;
        let mut tried = 0;
        let mut latest: Vec<Attempt> = Vec::new();
        let mut waiting: Vec<Board> = Vec::new();
        while tried < self.most_boards && !latest.last().is_some_and(is_last) {
            let batch = drawn.clamp(FIRST_BATCH, LARGEST_BATCH);
            // Drawing a board takes searches, so it too ends when the time is up.
            let try_draw = |index, _: ShouldStop<'_>| Ok::<_, Error>(draw(index));
            let draws =
                map_until(drawn..drawn + batch, monitor.should_stop, try_draw, |_, _| is_late())?;
            drawn += draws.len() as u64;
            waiting.extend(draws.into_iter().flatten());
            let boards = waiting.iter().take(self.most_boards - tried);
            let questions: Vec<_> =
                boards.map(|board| Question::Board(board, plan.moves)).collect();
            let attempts = subject.attempt_all(&questions, round, monitor)?;

            tried += attempts.len();
            waiting.drain(..attempts.len());
            latest.extend(attempts);
            latest.drain(..latest.len().saturating_sub(NEIGHBOURS));
        }
        if let Some(failed) = latest.last().filter(|attempt| attempt.failed()) {
            (monitor.tell)(Event::Failed(failed));
        }

        let others = waiting.into_iter().chain((drawn..).filter_map(draw)).take(NEIGHBOURS);
        Ok((tried, explain(subject, plan.moves, latest, others, plan.explain_for, monitor)?))
    }
}
