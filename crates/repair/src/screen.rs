//! Tries many candidates, and finds those that pass the suite.

use std::{collections::VecDeque, sync::Arc};

use judge2048_attempt::{Error, Event};
use judge2048_host::BuildMode;
use judge2048_mend::{Bundle, Change};
use rayon::prelude::*;

use crate::{examine::Failure, runnable::Runnable, search::Search, suite::Test};

/// A candidate with a build of its own costs as much as this many in a bundle.
const WEIGHT_OF_A_BUILD: usize = 12;
/// The likeliest come first, so it pays to look at the results now and then.
const CANDIDATES_AT_ONCE: usize = 16;
const MOST_HOPEFULS: usize = 32;

/// Candidates that come on top of a draft. One that is built goes with its index.
pub(crate) struct Screening<'a> {
    pub(crate) base: &'a [Change],
    pub(crate) candidates: &'a [Vec<Change>],
    /// A board that the draft fails.
    pub(crate) target: &'a Test,
    pub(crate) mode: BuildMode,
    /// Those that pass the target, but not the suite.
    pub(crate) hopefuls: Vec<(usize, Runnable)>,
    /// How many have been built, and the work that they count as.
    tried: usize,
    work: usize,
    /// Those that wait for the target, and those that passed it and wait for the suite.
    built: Vec<(usize, Runnable)>,
    survivors: VecDeque<(usize, Runnable)>,
}

impl<'a> Screening<'a> {
    pub(crate) fn new(
        base: &'a [Change],
        candidates: &'a [Vec<Change>],
        failure: &'a Failure,
    ) -> Self {
        Self {
            base,
            candidates,
            target: &failure.test,
            mode: failure.mode,
            hopefuls: Vec::new(),
            tried: 0,
            work: 0,
            built: Vec::new(),
            survivors: VecDeque::new(),
        }
    }
}

impl Search<'_> {
    /// Tries more candidates, until about this much work has gone into the screening. Gives the next
    /// one that passes the suite.
    pub(crate) fn screen(
        &mut self,
        screening: &mut Screening<'_>,
        work: usize,
    ) -> Result<Option<usize>, Error> {
        loop {
            let has_more = screening.tried < screening.candidates.len();
            if let Some((index, survivor)) = screening.survivors.pop_front() {
                if self.suite.first_failure(&survivor, self.monitor)?.is_none() {
                    return Ok(Some(index));
                } else if screening.hopefuls.len() < MOST_HOPEFULS {
                    screening.hopefuls.push((index, survivor));
                }
            } else if !screening.built.is_empty() {
                self.try_on_target(screening)?;
            } else if has_more && screening.work < work && self.progress.has_work_left() {
                self.build_more(screening)?;
            } else {
                return Ok(None);
            }
        }
    }

    fn try_on_target(&self, screening: &mut Screening<'_>) -> Result<(), Error> {
        let count = screening.built.len().min(CANDIDATES_AT_ONCE);
        let some = Vec::from_iter(screening.built.drain(..count));
        for same in some.chunk_by(|(_, one), (_, other)| Arc::ptr_eq(&one.program, &other.program))
        {
            let runs = Vec::from_iter(same.iter().map(|(_, each)| (each, screening.target)));
            for (each, attempt) in
                same.iter().zip(self.suite.run(&runs, |_| false, self.monitor)?)
            {
                if !attempt.failed() {
                    screening.survivors.push_back(each.clone());
                }
            }
        }
        Ok(())
    }

    /// Two bundles are built side by side. The first are small, since the likeliest come first.
    fn build_more(&mut self, screening: &mut Screening<'_>) -> Result<(), Error> {
        let size = (3 * screening.work / 2).clamp(CANDIDATES_AT_ONCE / 2, Bundle::MOST_CANDIDATES);
        let mut groups = vec![Vec::new(), Vec::new()];
        let mut weight = 0;
        while weight < 2 * size
            && let Some(candidate) = screening.candidates.get(screening.tried)
        {
            if Bundle::can_hold(&self.code, candidate) {
                groups[weight / size].push(screening.tried);
                weight += 1;
            } else {
                groups.push(vec![screening.tried]);
                weight += WEIGHT_OF_A_BUILD;
            }
            screening.tried += 1;
            self.progress.candidates += 1;
        }
        screening.work += weight;
        self.progress.work += weight;
        (self.monitor.tell)(Event::Mending { tried: self.progress.candidates });

        let built: Result<Vec<_>, _> =
            groups.into_par_iter().map(|group| self.build_all(screening, group)).collect();
        screening.built = built?.concat();
        screening.built.sort_by_key(|&(index, _)| index);
        Ok(())
    }
}
