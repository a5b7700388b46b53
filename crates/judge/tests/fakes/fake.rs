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

type Tick = Box<dyn Fn() + Send + Sync>;

struct Fake<F>(F, Option<(Source, Tick)>);

impl<F: Fn(&Board) -> Result<Run, Error> + Send + Sync> Program for Fake<F> {
    fn source(&self) -> Option<&Source> {
        self.1.as_ref().map(|(source, _)| source)
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(1)
    }

    fn build(&self, _: &Build, should_stop: ShouldStop<'_>) -> Result<Built, Error> {
        let Some((_, tick)) = &self.1 else { return Ok(Err(String::new())) };
        while !should_stop() {
            tick();
        }
        Err(Error::Stopped)
    }

    fn run(&self, batch: &Batch<'_>) -> Result<Vec<Run>, Error> {
        let run = |request: &Request, _: ShouldStop<'_>| self.0(&request.input.parse().unwrap());
        map_until(batch.requests.iter(), batch.should_stop, run, batch.is_last)
    }
}

pub(crate) fn program(
    run: impl Fn(&Board) -> Result<Run, Error> + Send + Sync + 'static,
) -> Subject {
    Subject::Program(Arc::new(Fake(run, None)))
}

/// A program with a source, whose copies take for ever to build. It calls `tick` meanwhile.
pub(crate) fn slow_to_copy(
    run: impl Fn(&Board) -> Result<Run, Error> + Send + Sync + 'static,
    tick: impl Fn() + Send + Sync + 'static,
) -> Subject {
    let source = Source { language: "python".into(), text: "pass".into(), ..Source::default() };
    Subject::Program(Arc::new(Fake(run, Some((source, Box::new(tick))))))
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
