use std::{
    panic::{self, AssertUnwindSafe},
    time::Instant,
};

use judge2048_casefile::Expected;
use judge2048_engine::{Board, Solver};
use judge2048_runner::{End, Program, Run};

use crate::{Attempt, Error, Failure, Watch, watch::watched_search};

/// Something to be judged.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Subject<'a> {
    /// A solver in this process.
    Solver(&'a dyn Solver),
    /// Somebody's program. It can take only answer cases, and is not told the number of moves.
    Program(&'a Program),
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
            Self::Program(program) => attempt_program(program, board, expected, watch),
        }
    }
}

fn attempt_program(
    program: &Program,
    board: &Board,
    expected: &Expected,
    watch: &dyn Watch,
) -> Result<Attempt, Error> {
    let Expected::Answer { tile, .. } = expected else { return Err(Error::PlayCaseForProgram) };
    let run = program.run(board.to_string().as_bytes(), &|| watch.should_stop())?;
    Ok(Attempt { time: run.time, memory: run.memory, failure: check_run(run, *tile) })
}

fn check_run(run: Run, expected: u64) -> Option<Failure> {
    let printed_it = run.stdout.split_ascii_whitespace().eq([expected.to_string().as_str()]);
    match run.end {
        End::Success if printed_it => None,
        End::Crash(cause) if printed_it => Some(Failure::Crash {
            cause: cause + ", after printing the right answer",
            message: both_ends(&run.stderr),
        }),
        End::Success => Some(Failure::Answer(both_ends(run.stdout.trim_ascii()))),
        End::Crash(cause) => Some(Failure::Crash { cause, message: both_ends(&run.stderr) }),
        End::Time => Some(Failure::Time),
        End::Waiting => Some(Failure::Waiting),
        End::Memory => Some(Failure::Memory),
        End::Flood => Some(Failure::Flood),
    }
}

/// A report keeps the output of hundreds of runs, so the middle of a long one is dropped.
fn both_ends(text: &str) -> String {
    const KEPT: usize = 2048;
    if text.len() <= 2 * KEPT {
        return text.into();
    }
    format!(
        "{}\n...\n{}",
        &text[..text.floor_char_boundary(KEPT)],
        &text[text.ceil_char_boundary(text.len() - KEPT)..]
    )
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
