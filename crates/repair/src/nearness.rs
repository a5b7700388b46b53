//! Where no candidate passes, finds those that come nearest. A second fault may be all that is left.

use judge2048_attempt::{Attempt, Error};
use judge2048_mend::Bundle;

use crate::{runnable::Runnable, screen::Screening, search::Search, suite::Test};

/// Candidates are compared on this many boards that the draft fails, and as many that it passes.
const BOARDS_TO_COMPARE: usize = 8;
const LIKELY_CANDIDATES: usize = 64;

impl Search<'_> {
    /// The indices of the hopefuls that mend more boards than they break, the best first.
    pub(crate) fn nearest(
        &self,
        screening: &Screening<'_>,
        draft: &Runnable,
    ) -> Result<Vec<usize>, Error> {
        if screening.hopefuls.is_empty() {
            return Ok(Vec::new());
        }
        let runs = Vec::from_iter(self.suite.tests.iter().step_by(2).map(|test| (draft, test)));
        let mut failing = Vec::new();
        let mut passing = Vec::new();
        for (&(_, test), attempt) in
            runs.iter().zip(self.suite.run(&runs, |_| false, self.monitor)?)
        {
            if attempt.failed() { failing.push(test) } else { passing.push(test) }
        }
        let [failing, passing] = [failing, passing].map(|tests| sample(tests, BOARDS_TO_COMPARE));

        let mut scores = Vec::new();
        for (index, hopeful) in &screening.hopefuls {
            let broken = self.failures(hopeful, &passing)?;
            if broken > passing.len() / 4 {
                continue;
            }
            let score = 2 * broken + self.failures(hopeful, &failing)?;
            // An unlikely edit can mend a few boards by chance. A likely one may mend a rare fault.
            if score <= failing.len() / 2 || (*index < LIKELY_CANDIDATES && broken == 0) {
                scores.push((score, *index));
            }
        }
        scores.sort_unstable();
        Ok(scores.into_iter().map(|(_, index)| index).collect())
    }

    /// The indices of the rewrites that build, those that fail the fewest boards first. Each comes
    /// with whether that is clearly fewer than the draft fails.
    pub(crate) fn likeliest_rewrites(
        &self,
        screening: &Screening<'_>,
        draft: &Runnable,
    ) -> Result<Vec<(usize, bool)>, Error> {
        let mut group = Vec::from_iter(0..screening.candidates.len().min(Bundle::MOST_CANDIDATES));
        group.retain(|&index| Bundle::can_hold(&self.code, &screening.candidates[index]));
        let tests = sample(self.suite.tests.iter().collect(), 2 * BOARDS_TO_COMPARE);
        let before = self.failures(draft, &tests)?;
        let mut scores = Vec::new();
        for (index, rewrite) in self.build_all(screening, group)? {
            scores.push((self.failures(&rewrite, &tests)?, index));
        }
        scores.sort_unstable();
        Ok(scores.into_iter().map(|(score, index)| (index, 4 * score <= 3 * before)).collect())
    }

    fn failures(&self, runnable: &Runnable, tests: &[&Test]) -> Result<usize, Error> {
        let runs = Vec::from_iter(tests.iter().map(|&test| (runnable, test)));
        let attempts = self.suite.run(&runs, |_| false, self.monitor)?;
        Ok(attempts.into_iter().filter(Attempt::failed).count())
    }
}

/// At most so many, evenly spread.
fn sample(tests: Vec<&Test>, most: usize) -> Vec<&Test> {
    let spacing = tests.len().div_ceil(most).max(1);
    tests.into_iter().step_by(spacing).collect()
}
