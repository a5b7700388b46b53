//! Candidates that are built, many to a program where that can be done.

use std::sync::Arc;

use judge2048_attempt::Error;
use judge2048_host::{Build, Program, Request};
use judge2048_mend::{Bundle, edits_of};

use crate::{screen::Screening, search::Search, suite::Test};

#[derive(Clone)]
pub(crate) struct Runnable {
    pub(crate) program: Arc<dyn Program>,
    /// With the candidate's place in it.
    bundle: Option<(Arc<Bundle>, usize)>,
}

impl Runnable {
    pub(crate) fn alone(program: Arc<dyn Program>) -> Self {
        Self { program, bundle: None }
    }

    pub(crate) fn request(&self, test: &Test) -> Request {
        match &self.bundle {
            Some((bundle, place)) => bundle.request(*place, &test.board.to_string()),
            None => Request::new(test.board.to_string()),
        }
    }
}

impl Search<'_> {
    /// Builds the candidates with these indices. Those that the compiler refuses are left out.
    pub(crate) fn build_all(
        &self,
        screening: &Screening<'_>,
        mut group: Vec<usize>,
    ) -> Result<Vec<(usize, Runnable)>, Error> {
        let Screening { base, candidates, mode, .. } = *screening;
        let should_stop = self.monitor.should_stop;
        if group.len() < 2 {
            let Some(index) = group.pop() else { return Ok(Vec::new()) };
            let edits = edits_of(base.iter().chain(&candidates[index]));
            let built =
                self.program.build(&Build { edits, mode, ..Build::default() }, should_stop)?;
            return Ok(built
                .into_iter()
                .map(|program| (index, Runnable::alone(program.into())))
                .collect());
        }

        let chosen = Vec::from_iter(group.iter().map(|&index| &*candidates[index]));
        let Some(mut bundle) = Bundle::new(&self.code, base, &chosen, should_stop) else {
            return Ok(Vec::new());
        };
        bundle.build.mode = mode;
        match self.program.build(&bundle.build, should_stop)? {
            Ok(program) => {
                let program: Arc<dyn Program> = program.into();
                let bundle = Arc::new(bundle);
                let at = |place| Runnable {
                    program: program.clone(),
                    bundle: Some((bundle.clone(), place)),
                };
                Ok(group.into_iter().zip((0..).map(at)).collect())
            }
            Err(message) => {
                let blamed = Vec::from_iter(
                    bundle.blamed_by(&message).into_iter().map(|place| group[place]),
                );
                group.retain(|index| !blamed.contains(index));
                // Where the message points at no candidate, halving finds it.
                let rest =
                    group.split_off(if blamed.is_empty() { group.len() / 2 } else { group.len() });
                Ok([self.build_all(screening, group)?, self.build_all(screening, rest)?].concat())
            }
        }
    }
}
