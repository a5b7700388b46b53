//! Runs an instrumented copy of a program.

use std::time::Duration;

use judge2048_host::{Batch, Edit, Error, Program, Request, Run, ShouldStop, Start};
use judge2048_probe::{Job, Mode, Plan, Trace};
use judge2048_syntax::{Dialect, Instrumented, Outline, Site, Unread, instrument};
use rayon::prelude::*;

use crate::evidence::Untraced;

/// For a whole search. The copy is not optimised, and the probe takes its time.
const TIMES_THE_LIMIT: u32 = 4;

/// How to make the copy, or why there is none.
pub(crate) fn instrumented(
    program: &dyn Program,
    should_stop: ShouldStop<'_>,
) -> Result<Result<Instrumented, Untraced>, Error> {
    let Some(source) = program.source() else { return Ok(Err(Untraced::NoSource)) };
    let Some(dialect) = Dialect::named(&source.language) else {
        return Ok(Err(Untraced::Language));
    };
    match instrument(dialect, &source.text, should_stop) {
        Ok(instrumented) => Ok(Ok(instrumented)),
        Err(Unread::TooLarge) => Ok(Err(Untraced::TooLarge)),
        Err(Unread::TooDeep) => Ok(Err(Untraced::TooDeep)),
        Err(Unread::Stopped) => Err(Error::Stopped),
    }
}

pub(crate) struct Tracer<'a> {
    program: &'a dyn Program,
    copy: Box<dyn Program>,
    instrumented: &'a Instrumented,
    should_stop: ShouldStop<'a>,
    pub(crate) outline: &'a Outline,
    pub(crate) sites: &'a [Site],
    /// In place of the program's own limit.
    pub(crate) time_limit: Option<Duration>,
}

impl<'a> Tracer<'a> {
    /// `None` if the copy does not build. It has these `changes` too.
    pub(crate) fn new(
        program: &'a dyn Program,
        instrumented: &'a Instrumented,
        changes: &[Edit],
        should_stop: ShouldStop<'a>,
    ) -> Result<Option<Self>, Error> {
        let Instrumented { build, outline, sites } = instrumented;
        let mut build = build.clone();
        build.edits.extend_from_slice(changes);
        let copy = program.build(&build, should_stop)?;
        Ok(copy.ok().map(|copy| Self {
            program,
            copy,
            instrumented,
            should_stop,
            outline,
            sites,
            time_limit: None,
        }))
    }

    pub(crate) fn changed(&self, change: Edit) -> Result<Option<Self>, Error> {
        Self::new(self.program, self.instrumented, &[change], self.should_stop)
    }

    /// Each site that passes the test is on.
    pub(crate) fn modes(&self, is_on: impl Fn(&Site) -> bool) -> Vec<Mode> {
        self.sites.iter().map(|site| if is_on(site) { Mode::On } else { Mode::Off }).collect()
    }

    pub(crate) fn run_one(&self, plan: Plan) -> Result<Trace, Error> {
        Ok(self.run(&[plan])?.remove(0))
    }

    pub(crate) fn run(&self, plans: &[Plan]) -> Result<Vec<Trace>, Error> {
        self.run_until(plans, Start::Warm, &|_, _| false)
    }

    /// Up to and including the first run that `is_last`.
    pub(crate) fn run_until(
        &self,
        plans: &[Plan],
        start: Start<'_>,
        is_last: &(dyn Fn(usize, &Run) -> bool + Sync),
    ) -> Result<Vec<Trace>, Error> {
        let requests: Vec<Request> = plans.iter().map(Plan::request).collect();
        let is_whole_search = plans.iter().any(|plan| matches!(plan.job, Job::RecordDistinct));
        // A warm process has the usual limit.
        let start = if is_whole_search { Start::Fresh } else { start };
        let time_limit = is_whole_search.then(|| TIMES_THE_LIMIT * self.program.time_limit());
        let time_limit = time_limit.or(self.time_limit);
        let batch = Batch { start, time_limit, is_last, ..Batch::new(&requests, self.should_stop) };
        let runs = plans.par_iter().zip(self.copy.run(&batch)?);
        Ok(runs.map(|(plan, run)| Trace::read(plan, run)).collect())
    }
}
