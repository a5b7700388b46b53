use std::{ops::ControlFlow, sync::Once, time::Duration};

use judge2048_casefile::Case;
use judge2048_engine::{Board, Limits, Moves, Outcome, Progress, Search};

use crate::{Error, Miss, Stage, stopwatch::Stopwatch};

/// A search that has taken this long is worth a word.
const SLOW: Duration = Duration::from_secs(10);

/// Follows long work, and can stop it.
pub trait Watch: Sync {
    /// Asked many times a second. Once it is true, the work ends with [`Error::Stopped`].
    fn should_stop(&self) -> bool;

    /// One more case or board is done.
    fn step(&self) {}

    /// The work has moved on to something else, such as "shrinking the board".
    fn stage(&self, _name: &str) {}

    /// [`Self::stage`], typed, and for every kind of work.
    #[doc(hidden)]
    fn begin(&self, task: Task<'_>) {
        if let Task::Explain(stage) = task {
            self.stage(&stage.to_string());
        }
    }

    /// A program has failed on this board. Its explanation is still to come.
    #[doc(hidden)]
    fn failed(&self, _miss: &Miss, _is_old_board: bool) {}

    /// The search of this case is taking long.
    #[doc(hidden)]
    fn slow(&self, _case: &Case) {}
}

/// A piece of a command's work. `steps` tells how often [`Watch::step`] will be called at most.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Task<'a> {
    CheckCases,
    Judge {
        name: &'a str,
        steps: usize,
    },
    /// One of several programs, which `left` more will follow.
    Program {
        name: &'a str,
        left: usize,
    },
    Stress {
        name: &'a str,
        seed: u64,
    },
    Explain(Stage),
    Time {
        steps: usize,
    },
    Solve {
        steps: usize,
    },
}

/// Lets the work run to its end.
#[derive(Clone, Copy, Debug)]
pub struct Unwatched;

impl Watch for Unwatched {
    fn should_stop(&self) -> bool {
        false
    }
}

/// A watch that also stops when `condition` holds.
pub(crate) struct OrWhen<'a, F>(pub(crate) &'a dyn Watch, pub(crate) F);

impl<F: Fn() -> bool + Sync> Watch for OrWhen<'_, F> {
    fn should_stop(&self) -> bool {
        self.0.should_stop() || self.1()
    }

    fn step(&self) {
        self.0.step();
    }

    fn stage(&self, name: &str) {
        self.0.stage(name);
    }

    fn begin(&self, task: Task<'_>) {
        self.0.begin(task);
    }

    fn slow(&self, case: &Case) {
        self.0.slow(case);
    }
}

/// For the search of one case. It tells `watch` once if that takes long.
pub(crate) fn on_case<'a>(case: &'a Case, watch: &'a dyn Watch) -> impl Watch + 'a {
    let (start, told) = (Stopwatch::start(), Once::new());
    OrWhen(watch, move || {
        if start.elapsed() >= SLOW {
            told.call_once(|| watch.slow(case));
        }
        false
    })
}

/// A watch that is told nothing, and only stops the work.
pub(crate) struct Quiet<'a>(pub(crate) &'a dyn Watch);

impl Watch for Quiet<'_> {
    fn should_stop(&self) -> bool {
        self.0.should_stop()
    }
}

/// Gives `work` the limits for searches on one thread that `watch` can stop.
pub(crate) fn with_limits<T>(
    moves: Moves,
    watch: &dyn Watch,
    work: impl FnOnce(&Limits<'_>) -> T,
) -> T {
    let watcher = |_: Progress| {
        if watch.should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    work(&Limits::new(moves).with_watcher(&watcher))
}

/// Runs a search on one thread to its end, unless `watch` stops it.
pub(crate) fn watched_search(
    search: &dyn Search,
    board: &Board,
    moves: Moves,
    watch: &dyn Watch,
) -> Result<Outcome, Error> {
    let outcome = with_limits(moves, watch, |limits| search.search(board, limits));
    if outcome.finished { Ok(outcome) } else { Err(Error::Stopped) }
}

/// Does `work` unless it takes longer than `time`, which gives `None`.
pub fn within<T>(
    time: Duration,
    watch: &dyn Watch,
    work: impl FnOnce(&dyn Watch) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    let start = Stopwatch::start();
    let timed = OrWhen(watch, || start.elapsed() >= time);
    let result = if timed.should_stop() { Err(Error::Stopped) } else { work(&timed) };
    match result {
        Err(Error::Stopped) if !watch.should_stop() => Ok(None),
        result => result.map(Some),
    }
}
