//! What a comparison found.

use std::time::Duration;

use judge2048_attempt::{Attempt, Verdict};
use judge2048_engine::Moves;
use judge2048_host::{Error, ToolError, Warning};

use crate::{timing::Samples, workload::Step};

#[derive(Debug)]
pub struct Comparison {
    pub cpu: String,
    /// The SIMD level of the tuned solver on it.
    pub simd: &'static str,
    /// Programs take part, so every time is that of whole processes.
    pub whole_processes: bool,
    /// The depth that the ranks are for.
    pub moves: Moves,
    /// Growing sides, at that depth. Their sum gives the rank.
    pub by_side: Vec<Step>,
    /// Growing numbers of moves, on the largest boards.
    pub by_moves: Vec<Step>,
    /// From the fastest to the slowest, then those with no rank.
    pub rows: Vec<Row>,
}

#[derive(Debug)]
pub struct Row {
    pub name: String,
    pub warnings: Vec<Warning>,
    pub standing: Standing,
    /// One for each step, `None` where it was too slow. Empty if the subject did not take part.
    pub by_side: Vec<Option<Samples>>,
    /// The same for the other steps.
    pub by_moves: Vec<Option<Samples>>,
    /// A built-in solver's own work on the `by_side` boards, without a process around it.
    pub search: Option<Samples>,
}

#[derive(Debug)]
pub enum Standing {
    /// It has a time for every side.
    Ranked {
        /// 1 for the fastest.
        rank: usize,
        /// Its time over that of the fastest subject.
        ratio: f64,
        /// Its time for all sides.
        total: Samples,
    },
    /// It was right wherever it finished, but has no time for some step.
    TooSlow,
    /// It did not get through the cases, so it may be wrong on the rest. It is still timed.
    TooSlowToCheck,
    /// It was wrong here.
    Failed(Attempt),
    DoesNotCompile(ToolError),
    /// It could not be run, through no fault of its own.
    NotRun(Error),
}

impl Comparison {
    /// How many boards the ranks are for.
    pub fn boards(&self) -> usize {
        self.by_side.iter().map(|step| step.boards.len()).sum()
    }
}

impl Row {
    /// `None` if it could not be run.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.standing {
            Standing::Ranked { .. } => Some(Verdict::Accepted),
            Standing::TooSlow if self.has_a_time() => Some(Verdict::Accepted),
            Standing::TooSlow | Standing::TooSlowToCheck => Some(Verdict::TimeLimit),
            Standing::Failed(attempt) => Some(attempt.verdict()),
            Standing::DoesNotCompile(_) => Some(Verdict::CompileError),
            Standing::NotRun(_) => None,
        }
    }

    /// The search's time over the moves that it made, so it includes the work between moves.
    pub fn time_per_move(&self) -> Option<Duration> {
        let search = self.search.as_ref().filter(|search| search.moves_made > 0)?;
        Some(search.median().div_f64(search.moves_made as f64))
    }

    /// False if it was wrong, or so slow that nothing is known of it.
    pub fn has_a_time(&self) -> bool {
        self.by_side.first().is_some_and(Option::is_some)
    }
}
