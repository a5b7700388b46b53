//! How a front end follows long work, and stops it.

use std::{ops::ControlFlow, sync::Once, time::Duration};

use judge2048_casefile::Case;
use judge2048_engine::{Board, Limits, Moves, Outcome, Search};
use judge2048_host::ShouldStop;
use serde::Serialize;

use crate::{
    attempt::Attempt,
    error::Error,
    stopwatch::{Clock, Stopwatch},
};

/// A search that has taken this long is worth a word.
const SLOW: Duration = Duration::from_secs(10);

/// What the work needs of a front end. The judge has no clock and no terminal of its own.
#[derive(Clone, Copy)]
pub struct Monitor<'a> {
    /// Once it is true, the work ends with [`Error::Stopped`].
    pub should_stop: ShouldStop<'a>,
    /// The time since some fixed moment.
    pub clock: Clock<'a>,
    /// Hears how the work goes.
    pub tell: &'a (dyn Fn(Event<'_>) + Sync),
}

/// News of the work. The first eight start a piece of it, which takes at most `steps` steps.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    CheckingCases,
    Judging {
        name: &'a str,
        steps: usize,
    },
    Stressing {
        name: &'a str,
        seed: u64,
    },
    Explaining(Stage),
    Timing {
        steps: usize,
    },
    Solving {
        steps: usize,
    },
    /// The search for a fix has tried this many candidates.
    Mending {
        tried: usize,
    },
    /// A mended program is being judged.
    Proving {
        steps: usize,
    },
    /// One more case or board is done.
    Step,
    /// A program has failed. Its explanation is still to come.
    Failed(&'a Attempt),
    /// A program still fails the board that it failed last time.
    FailedAgain(&'a Attempt),
    /// The search of this case is taking long.
    Slow(&'a Case),
}

/// The stages of explaining a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Stage {
    /// Running a failing board again, to see whether the result changes.
    Repeat,
    /// Looking for more failures.
    Survey,
    Shrink,
    /// Looking for a mistake in the input or output.
    Io,
    /// Tracing the boards that a program builds.
    Inspect,
    /// Comparing the answers with those of known mistakes.
    Name,
    /// Looking for what the failures have in common.
    Clues,
    /// Having a second solver confirm the right answer.
    Confirm,
    /// Running a program that was too slow with more time.
    Overtime,
}

impl Monitor<'_> {
    /// It never stops the work and hears nothing, and its clock stands still.
    pub const IDLE: Monitor<'static> =
        Monitor { should_stop: &|| false, clock: &|| Duration::ZERO, tell: &|_| {} };

    /// Does `work` unless it takes longer than `time`, which gives `None`.
    pub fn within<T>(
        self,
        time: Duration,
        work: impl FnOnce(Monitor<'_>) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let stopwatch = Stopwatch::start(self.clock);
        let should_stop = || (self.should_stop)() || stopwatch.elapsed() >= time;
        let timed = Monitor { should_stop: &should_stop, ..self };
        let result = if should_stop() { Err(Error::Stopped) } else { work(timed) };
        match result {
            Err(Error::Stopped) if !(self.should_stop)() => Ok(None),
            result => result.map(Some),
        }
    }

    /// Does `work` for one case, and tells once if that takes long.
    pub(crate) fn on_case<T>(self, case: &Case, work: impl FnOnce(Monitor<'_>) -> T) -> T {
        let stopwatch = Stopwatch::start(self.clock);
        let told = Once::new();
        let should_stop = || {
            if stopwatch.elapsed() >= SLOW {
                told.call_once(|| (self.tell)(Event::Slow(case)));
            }
            (self.should_stop)()
        };
        work(Monitor { should_stop: &should_stop, ..self })
    }

    /// Gives `work` the limits for searches on one thread that this monitor can stop.
    pub fn with_limits<T>(self, moves: Moves, work: impl FnOnce(&Limits<'_>) -> T) -> T {
        let go_on = |_| {
            if (self.should_stop)() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        work(&Limits::new(moves).with_watcher(&go_on))
    }

    /// Runs a search on one thread to its end, unless this monitor stops it.
    pub(crate) fn search(
        self,
        search: &dyn Search,
        board: &Board,
        moves: Moves,
    ) -> Result<Outcome, Error> {
        let outcome = self.with_limits(moves, |limits| search.search(board, limits));
        if outcome.finished { Ok(outcome) } else { Err(Error::Stopped) }
    }
}
