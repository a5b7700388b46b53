//! What a run of `compare` found. Every format is rendered from this.

use std::time::Duration;

use judge2048_casefile::Expected;
use judge2048_engine::{Board, Moves};
use judge2048_judge::{Failure, Samples, Timing};

pub(crate) struct Comparison {
    pub(crate) cpu: String,
    pub(crate) simd: &'static str,
    /// Programs take part, so every time is that of whole processes.
    pub(crate) whole_processes: bool,
    pub(crate) moves: Moves,

    /// Growing sides, at `moves` moves. Their sum gives the rank.
    pub(crate) by_side: Vec<Step>,
    /// Growing numbers of moves, on the largest boards.
    pub(crate) by_moves: Vec<Step>,
    pub(crate) rows: Vec<Row>,
}

pub(crate) struct Step {
    pub(crate) side: usize,
    pub(crate) moves: Moves,
    pub(crate) boards: Vec<Board>,
}

#[derive(Default)]
pub(crate) struct Row {
    pub(crate) name: String,
    pub(crate) problem: Option<Problem>,
    /// One for each step, or none at all if the subject did not take part.
    pub(crate) by_side: Vec<Timing>,
    pub(crate) by_moves: Vec<Timing>,
    /// A built-in solver's own work on the `by_side` boards, without a process around it.
    pub(crate) search: Option<Samples>,
}

/// Why a subject gets no rank, other than being too slow for a step.
pub(crate) enum Problem {
    /// It did not get through the cases, so it may be wrong on the rest. It is still timed.
    TooSlowToCheck,
    Failed(Board, Expected, Failure),
    DoesNotCompile(String),
    NotRun(String),
}

impl Comparison {
    pub(crate) fn boards(&self) -> usize {
        self.by_side.iter().map(|step| step.boards.len()).sum()
    }

    /// The rows from the fastest to the slowest, then those with no rank.
    pub(crate) fn ranking(&self) -> Vec<(&Row, Option<Place>)> {
        let mut rows: Vec<(&Row, Option<Samples>)> =
            self.rows.iter().map(|row| (row, row.total())).collect();
        rows.sort_by_key(|(_, total)| total.as_ref().map_or(Duration::MAX, Samples::median));
        let fastest = rows
            .iter()
            .find_map(|(_, total)| total.as_ref())
            .map(Samples::median)
            .unwrap_or_default();
        let place = |rank, total: Samples| Place {
            rank,
            ratio: total.median().div_duration_f64(fastest.max(Duration::from_nanos(1))),
            total,
        };
        rows.into_iter()
            .zip(1..)
            .map(|((row, total), rank)| (row, total.map(|total| place(rank, total))))
            .collect()
    }
}

pub(crate) struct Place {
    pub(crate) rank: usize,
    /// The time over that of the fastest subject.
    pub(crate) ratio: f64,
    pub(crate) total: Samples,
}

impl Row {
    fn total(&self) -> Option<Samples> {
        sum(&self.by_side).filter(|_| self.problem.is_none())
    }

    /// The search's time over the moves that it made, so it includes the work between moves.
    pub(crate) fn time_per_move(&self) -> Option<Duration> {
        let search = self.search.as_ref().filter(|search| search.moves_made() > 0)?;
        Some(search.median().div_f64(search.moves_made() as f64))
    }
}

impl Step {
    /// The median time for one board.
    pub(crate) fn time_per_board(&self, timing: &Timing) -> Option<Duration> {
        match timing {
            Timing::Timed(samples) => Some(samples.median().div_f64(self.boards.len() as f64)),
            _ => None,
        }
    }
}

/// The samples of all steps together, if each was timed.
pub(crate) fn sum(timings: &[Timing]) -> Option<Samples> {
    let mut total = Samples::default();
    for timing in timings {
        let Timing::Timed(samples) = timing else { return None };
        total.add(samples);
    }
    (!timings.is_empty()).then_some(total)
}
