use std::{
    panic::{self, AssertUnwindSafe},
    time::Instant,
};

use judge2048_casefile::Expected;
use judge2048_engine::{Board, Solver};
use judge2048_runner::{End, Program, Run};

use crate::{Attempt, Cause, Error, Failure, Watch, watch::watched_search};

/// Something to be judged.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Subject<'a> {
    /// A solver in this process.
    Solver(&'a dyn Solver),
    /// Somebody's program. It can take only answer cases, and is not told the number of moves.
    Program(&'a Program),
}

/// All that shrinking and diagnosis need of a subject. A test can answer with a closure.
pub(crate) trait Answers: Sync {
    /// Gives the subject one board, and checks what comes back.
    fn attempt(
        &self,
        board: &Board,
        expected: &Expected,
        watch: &dyn Watch,
    ) -> Result<Attempt, Error>;

    /// The program to look inside, if there is one.
    fn program(&self) -> Option<&Program> {
        None
    }

    /// A new process has contradicted a warm one, so there are no more warm ones.
    fn cool_down(&self) {
        if let Some(program) = self.program() {
            program.cool_down();
        }
    }
}

impl Answers for Subject<'_> {
    fn program(&self) -> Option<&Program> {
        if let Self::Program(program) = self { Some(program) } else { None }
    }

    fn attempt(
        &self,
        board: &Board,
        expected: &Expected,
        watch: &dyn Watch,
    ) -> Result<Attempt, Error> {
        match *self {
            Self::Solver(solver) => attempt_solver(solver, board, expected, watch),
            Self::Program(program) => {
                check_run(&program.run_warm(&input(board), &|| watch.should_stop())?, expected)
            }
        }
    }
}

/// The same subject, but never in a warm process.
pub(crate) struct Anew<'a>(pub(crate) &'a dyn Answers);

impl Answers for Anew<'_> {
    fn attempt(
        &self,
        board: &Board,
        expected: &Expected,
        watch: &dyn Watch,
    ) -> Result<Attempt, Error> {
        match self.0.program() {
            Some(program) => {
                check_run(&program.run(&input(board), &|| watch.should_stop())?, expected)
            }
            None => self.0.attempt(board, expected, watch),
        }
    }
}

fn input(board: &Board) -> Vec<u8> {
    board.to_string().into()
}

pub(crate) fn check_run(run: &Run, expected: &Expected) -> Result<Attempt, Error> {
    let Expected::Answer { tile, .. } = expected else { return Err(Error::PlayCaseForProgram) };
    let printed_it = run.stdout.split_ascii_whitespace().eq([tile.to_string().as_str()]);
    let cause = run.crash.map(if printed_it { Cause::AfterAnswer } else { Cause::Process });
    let failure = match run.end {
        End::Success if printed_it => None,
        End::Success => Some(Failure::Answer(both_ends(run.stdout.trim_ascii()))),
        End::Crash(_) => cause.map(|cause| crash(cause, &run.stderr)),
        End::Time => Some(Failure::Time),
        End::Waiting => Some(Failure::Waiting),
        End::Memory => Some(Failure::Memory),
        End::Flood => Some(Failure::Flood),
    };
    let stderr = if failure.is_some() { both_ends(&run.stderr) } else { String::new() };
    Ok(Attempt { failure, cause, stderr, time: run.time, memory: run.memory, is_warm: run.is_warm })
}

fn crash(cause: Cause, message: &str) -> Failure {
    Failure::Crash { cause: cause.to_string(), message: both_ends(message) }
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
    let (failure, cause) = match checked {
        Ok(failure) => (failure?, None),
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(panic.downcast_ref::<&str>().copied());
            (Some(crash(Cause::Panic, message.unwrap_or_default())), Some(Cause::Panic))
        }
    };
    Ok(Attempt {
        failure,
        cause,
        stderr: String::new(),
        time: start.elapsed(),
        memory: None,
        is_warm: false,
    })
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
