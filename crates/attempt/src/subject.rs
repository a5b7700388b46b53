//! A solver or a program, and the giving of boards to it.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, OnceLock},
    time::Duration,
};

use judge2048_casefile::{Case, Expected};
use judge2048_engine::{Board, Moves, Solver};
use judge2048_host::{Batch, Program, Request, Run, ShouldStop, Source, Start, Usage, map_until};

use crate::{
    attempt::{Attempt, Failure},
    error::Error,
    monitor::{Event, Monitor},
    oracle::right_answer,
};

#[derive(Clone)]
pub enum Subject {
    Solver(Arc<dyn Solver>),
    /// Somebody's program. It prints one number, and is not told the number of moves.
    Program(Arc<dyn Program>),
}

/// A subject that the user named.
pub struct Entrant {
    pub name: String,
    /// What runs it again in the same way. The judge only passes this on.
    pub command: String,
    /// An error for a program that could not be built.
    pub subject: Result<Subject, judge2048_host::Error>,
}

#[derive(Clone, Copy)]
pub enum Question<'a> {
    /// A case. A solver's moves must reach its answer too. A program can take no play case.
    Case(&'a Case),
    /// The same, for a board that is in no case file.
    Known(&'a Board, &'a Expected),
    /// Only the answer for a board. The right one is worked out if the board gets its turn.
    Board(&'a Board, Moves),
}

/// How far a program's runs must be trusted. See [`Start`].
#[derive(Clone, Copy)]
pub enum Rigor {
    /// Each is a plain run.
    Fresh,
    /// For verdicts: each failure, and each figure of time and memory, is from a plain run.
    Confirmed,
    /// For a search among many boards.
    Warm,
}

#[derive(Clone, Copy)]
pub struct Round<'a> {
    /// It makes no difference to a solver.
    pub rigor: Rigor,
    /// In place of a program's own limit.
    pub time_limit: Option<Duration>,
    /// No question after such an attempt counts.
    pub is_last: &'a (dyn Fn(&Attempt) -> bool + Sync),
}

impl Round<'_> {
    /// Every question, in plain runs.
    pub const FRESH: Round<'static> =
        Round { rigor: Rigor::Fresh, time_limit: None, is_last: &|_| false };
    /// Up to the first failure, as a verdict needs it.
    pub const UNTIL_FAILURE: Round<'static> =
        Round { rigor: Rigor::Confirmed, time_limit: None, is_last: &Attempt::failed };
}

impl Subject {
    pub fn program(&self) -> Option<&dyn Program> {
        if let Self::Program(program) = self { Some(&**program) } else { None }
    }

    /// `None` for a solver, an executable or a command.
    pub fn source(&self) -> Option<&Source> {
        self.program()?.source()
    }

    pub fn attempt(
        &self,
        question: Question<'_>,
        round: Round<'_>,
        monitor: Monitor<'_>,
    ) -> Result<Attempt, Error> {
        let silent = Monitor { tell: &|_| {}, ..monitor };
        self.attempt_all(&[question], round, silent)?.pop().ok_or(Error::Stopped)
    }

    /// Asks the questions side by side. The attempts are in their order, and each is a step.
    pub fn attempt_all(
        &self,
        questions: &[Question<'_>],
        round: Round<'_>,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Attempt>, Error> {
        let is_last = |attempt: &Attempt| {
            (monitor.tell)(Event::Step);
            (round.is_last)(attempt)
        };
        match self {
            Self::Program(program) => {
                ask_program(&**program, questions, Round { is_last: &is_last, ..round }, monitor)
            }
            Self::Solver(solver) => {
                let ask = |&question: &Question<'_>, should_stop: ShouldStop<'_>| {
                    ask_solver(&**solver, question, Monitor { should_stop, ..monitor })
                };
                map_until(questions.iter(), monitor.should_stop, ask, |_, attempt| is_last(attempt))
            }
        }
    }
}

impl<'a> Question<'a> {
    fn board(self) -> &'a Board {
        match self {
            Self::Case(case) => &case.board,
            Self::Known(board, _) | Self::Board(board, _) => board,
        }
    }

    fn expected(self, monitor: Monitor<'_>) -> Result<Expected, Error> {
        match self {
            Self::Case(case) => Ok(case.expected.clone()),
            Self::Known(_, expected) => Ok(expected.clone()),
            Self::Board(board, moves) => {
                Ok(Expected::Answer { moves, tile: right_answer(board, moves, monitor)? })
            }
        }
    }
}

fn ask_program(
    program: &dyn Program,
    questions: &[Question<'_>],
    round: Round<'_>,
    monitor: Monitor<'_>,
) -> Result<Vec<Attempt>, Error> {
    // A run is checked more than once, and its answer may take long to find.
    let expectations = vec![OnceLock::new(); questions.len()];
    let check = |index: usize, run: &Run| {
        let question = questions[index];
        match expectations[index].get_or_init(|| question.expected(monitor).ok()) {
            Some(Expected::Answer { moves, tile }) => {
                Ok(Attempt::of_run(question.board().clone(), *moves, *tile, run))
            }
            Some(Expected::Play { .. }) => unreachable!("a program is given no play case"),
            None => Err(Error::Stopped),
        }
    };
    let is_failure = |index, run: &Run| check(index, run).is_ok_and(|attempt| attempt.failed());
    let requests: Vec<Request> =
        questions.iter().map(|question| Request::new(question.board().to_string())).collect();

    let runs = program.run(&Batch {
        requests: &requests,
        start: match round.rigor {
            Rigor::Fresh => Start::Fresh,
            Rigor::Confirmed => Start::Confirmed(&is_failure),
            Rigor::Warm => Start::Warm,
        },
        time_limit: round.time_limit,
        keeps_all_output: false,
        is_last: &|index, run| check(index, run).map_or(true, |attempt| (round.is_last)(&attempt)),
        should_stop: monitor.should_stop,
    })?;
    runs.iter().enumerate().map(|(index, run)| check(index, run)).collect()
}

fn ask_solver(
    solver: &dyn Solver,
    question: Question<'_>,
    monitor: Monitor<'_>,
) -> Result<Attempt, Error> {
    let board = question.board();
    let expected = question.expected(monitor)?;
    let check = |monitor: Monitor<'_>| check_solver(solver, board, &expected, monitor);
    let ask = || match question {
        Question::Case(case) => monitor.on_case(case, check),
        Question::Known(..) | Question::Board(..) => check(monitor),
    };

    let start = (monitor.clock)();
    let failure = panic::catch_unwind(AssertUnwindSafe(ask)).unwrap_or_else(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(panic.downcast_ref::<&str>().copied());
        Ok(Some(Failure::Panic(message.unwrap_or_default().into())))
    })?;
    let usage = Some(Usage { time: (monitor.clock)() - start, memory: None });
    let attempt = Attempt { usage, ..Attempt::of_solver(board.clone(), expected, failure) };
    Ok(if let Question::Board(..) = question { attempt.answer_only() } else { attempt })
}

fn check_solver(
    solver: &dyn Solver,
    board: &Board,
    expected: &Expected,
    monitor: Monitor<'_>,
) -> Result<Option<Failure>, Error> {
    match expected {
        Expected::Play { sequence, after } => {
            let mut actual = board.clone();
            for &direction in sequence {
                actual = solver.slide(&actual, direction);
            }
            Ok((actual != *after).then_some(Failure::Board(actual)))
        }
        &Expected::Answer { moves, tile } => {
            let outcome = monitor.search(solver, board, moves)?;
            if outcome.tile != tile {
                return Ok(Some(Failure::Answer(outcome.tile.to_string())));
            }
            let reaches_it = outcome.sequence.len() <= moves.get()
                && board.after_all(&outcome.sequence).largest_tile() == tile;
            Ok((!reaches_it).then_some(Failure::Sequence(outcome.sequence)))
        }
    }
}
