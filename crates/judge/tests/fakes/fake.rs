//! A host whose programs are functions.

use std::{sync::Arc, time::Duration};

use judge2048_attempt::{Monitor, Subject, right_answer};
use judge2048_casefile::{Case, CaseSet, Input};
use judge2048_engine::{Board, Limits, Moves, Search};
use judge2048_host::{
    Batch, Build, Built, Crash, Ending, Error, Program, Request, Run, ShouldStop, Source, Usage,
    map_until,
};
use judge2048_mistakes::Mistake;

struct Fake<F>(F);

impl<F: Fn(&Board) -> Result<Run, Error> + Send + Sync> Program for Fake<F> {
    fn source(&self) -> Option<&Source> {
        None
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(1)
    }

    fn build(&self, _: &Build, _: ShouldStop<'_>) -> Result<Built, Error> {
        Ok(Err(String::new()))
    }

    fn run(&self, batch: &Batch<'_>) -> Result<Vec<Run>, Error> {
        let run = |request: &Request, _: ShouldStop<'_>| self.0(&request.input.parse().unwrap());
        map_until(batch.requests.iter(), batch.should_stop, run, batch.is_last)
    }
}

pub(crate) fn program(
    run: impl Fn(&Board) -> Result<Run, Error> + Send + Sync + 'static,
) -> Subject {
    Subject::Program(Arc::new(Fake(run)))
}

pub(crate) fn prints(output: impl ToString) -> Result<Run, Error> {
    let usage = Usage { time: Duration::ZERO, memory: None };
    Ok(Run { stdout: output.to_string(), usage: Some(usage), ..Run::default() })
}

pub(crate) fn crashes(stderr: &str) -> Result<Run, Error> {
    Ok(Run { ending: Ending::Crash(Crash::ExitCode(1)), stderr: stderr.into(), ..Run::default() })
}

pub(crate) fn answer(board: &Board) -> u64 {
    right_answer(board, Moves::EASY, Monitor::IDLE).unwrap()
}

/// What a program with the known mistake `id` answers.
pub(crate) fn answer_of(id: &str, board: &Board) -> u64 {
    Mistake::by_id(id).unwrap().typical().search(board, &Limits::new(Moves::EASY)).tile
}

pub(crate) fn cases(text: &str) -> Vec<Case> {
    let mut set = CaseSet::default();
    set.add_input(&Input::from_bytes("t.toml", text.as_bytes()), "");
    set.finish().unwrap()
}
