//! What a run of `compare` found.

use std::time::Duration;

use judge2048_engine::{Board, Moves};
use judge2048_runner::{Complaint, Trouble, Warning};

use super::Status;
use crate::{Miss, Samples, Verdict};

#[derive(Debug)]
#[non_exhaustive]
pub struct Comparison {
    pub cpu: String,
    pub simd: &'static str,
    /// Programs take part, so every time is that of whole processes.
    pub whole_processes: bool,
    pub moves: Moves,
    /// Growing sides, at `moves` moves. Their sum gives the rank.
    pub by_side: Vec<Step>,
    /// Growing numbers of moves, on the largest boards.
    pub by_moves: Vec<Step>,
    /// From the fastest to the slowest, then those with no rank.
    pub rows: Vec<Row>,
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Step {
    pub side: usize,
    pub moves: Moves,
    pub boards: Vec<Board>,
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Row {
    pub name: String,
    pub warnings: Vec<Warning>,
    pub standing: Standing,
    /// One for each step, `None` where it was too slow. Empty if the subject did not take part.
    pub by_side: Vec<Option<Samples>>,
    pub by_moves: Vec<Option<Samples>>,
    /// A built-in solver's own work on the `by_side` boards, without a process around it.
    pub search: Option<Samples>,
}

#[derive(Debug)]
#[non_exhaustive]
pub enum Standing {
    /// `ratio` is its time over that of the fastest subject.
    Ranked {
        rank: usize,
        ratio: f64,
        total: Samples,
    },
    /// It was right wherever it finished, but has no time for some step.
    TooSlow,
    /// It did not get through the cases, so it may be wrong on the rest. It is still timed.
    TooSlowToCheck,
    Failed(Miss),
    DoesNotCompile(Complaint),
    NotRun(Trouble),
}

impl Comparison {
    pub fn boards(&self) -> usize {
        self.by_side.iter().map(|step| step.boards.len()).sum()
    }

    pub fn status(&self) -> Status {
        let status = |row: &Row| match row.standing {
            Standing::NotRun(_) => Status::Trouble,
            _ if row.has_a_time() => Status::Success,
            // Wrong, or so slow that nothing is known of it.
            _ => Status::Failure,
        };
        self.rows.iter().map(status).max().unwrap_or(Status::Success)
    }
}

impl Step {
    /// The median time for one board.
    pub fn time_per_board(&self, samples: &Samples) -> Duration {
        samples.median().div_f64(self.boards.len() as f64)
    }
}

impl Row {
    /// `None` if it could not be run.
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.standing {
            Standing::Ranked { .. } => Some(Verdict::Accepted),
            Standing::TooSlow if self.has_a_time() => Some(Verdict::Accepted),
            Standing::TooSlow | Standing::TooSlowToCheck => Some(Verdict::TimeLimit),
            Standing::Failed(miss) => Some(miss.failure.verdict()),
            Standing::DoesNotCompile(_) => Some(Verdict::CompileError),
            Standing::NotRun(_) => None,
        }
    }

    /// The search's time over the moves that it made, so it includes the work between moves.
    pub fn time_per_move(&self) -> Option<Duration> {
        let search = self.search.as_ref().filter(|search| search.moves_made() > 0)?;
        Some(search.median().div_f64(search.moves_made() as f64))
    }

    fn has_a_time(&self) -> bool {
        self.by_side.first().is_some_and(Option::is_some)
    }
}
