use std::{
    panic::{self, AssertUnwindSafe},
    time::Instant,
};

use judge2048_casefile::Expected;
use judge2048_engine::{Board, Solver};

use crate::{Attempt, Error, Failure, Watch, watch::watched_search};

/// Something to be judged.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Subject<'a> {
    /// A solver in this process.
    Solver(&'a dyn Solver),
}

impl Subject<'_> {
    /// Gives the subject one board, and checks what comes back.
    pub(crate) fn attempt(
        self,
        board: &Board,
        expected: &Expected,
        watch: &dyn Watch,
    ) -> Result<Attempt, Error> {
        match self {
            Self::Solver(solver) => attempt_solver(solver, board, expected, watch),
        }
    }
}

fn attempt_solver(
    solver: &dyn Solver,
    board: &Board,
    expected: &Expected,
    watch: &dyn Watch,
) -> Result<Attempt, Error> {
    let start = Instant::now();
    let checked =
        panic::catch_unwind(AssertUnwindSafe(|| check_solver(solver, board, expected, watch)));
    let failure = checked.unwrap_or_else(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message =
            formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default().into();
        Ok(Some(Failure::Crash { cause: "a panic".into(), message }))
    })?;
    Ok(Attempt { failure, time: start.elapsed(), memory: None })
}

fn check_solver(
    solver: &dyn Solver,
    board: &Board,
    expected: &Expected,
    watch: &dyn Watch,
) -> Result<Option<Failure>, Error> {
    match expected {
        Expected::Play { sequence, after } => {
            let actual = sequence.iter().fold(board.clone(), |board, &d| solver.slide(&board, d));
            Ok((actual != *after).then_some(Failure::Board(actual)))
        }
        &Expected::Answer { moves, tile } => {
            let outcome = watched_search(solver, board, moves, watch)?;
            if outcome.tile != tile {
                return Ok(Some(Failure::Answer(outcome.tile.to_string())));
            }
            let reaches_it = outcome.sequence.len() <= moves.get()
                && board.after_all(&outcome.sequence).largest_tile() == tile;
            Ok((!reaches_it).then_some(Failure::Sequence(outcome.sequence)))
        }
    }
}
