//! Holds warm runs against new processes. A warm process may only save time.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
    hash::{DefaultHasher, Hash, Hasher},
    sync::{Mutex, MutexGuard, PoisonError},
};

use judge2048_host::{Request, Run};

use super::worker::Weight;

/// The time that is shown and judged is that of this many runs, each in a new process.
const SLOWEST_RUNS: usize = 2;

/// A fingerprint of what each warm run gave. It is `None` once one was contradicted: the work is
/// then done again without warm runs.
pub(crate) struct Confirmation(Mutex<Option<HashMap<Request, u64>>>);

impl Confirmation {
    pub(crate) fn new() -> Self {
        Self(Mutex::new(Some(HashMap::new())))
    }

    pub(crate) fn remember(&self, request: &Request, warm: &Run) {
        if let Some(results) = self.results().as_mut() {
            results.insert(request.clone(), fingerprint(warm));
        }
    }

    /// A long stress test must need no more memory than a short one.
    pub(crate) fn forget(&self, requests: &[Request]) {
        if let Some(results) = self.results().as_mut() {
            for request in requests {
                results.remove(request);
            }
        }
    }

    /// Whether a warm run gave something else for this request. It is true at most once.
    pub(crate) fn is_contradicted_by(&self, request: &Request, fresh: &Run) -> bool {
        let differs = |results: &mut HashMap<Request, u64>| {
            results.get(request).is_some_and(|&warm| warm != fingerprint(fresh))
        };
        self.results().take_if(differs).is_some()
    }

    fn results(&self) -> MutexGuard<'_, Option<HashMap<Request, u64>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn fingerprint(run: &Run) -> u64 {
    let mut hasher = DefaultHasher::new();
    (run.ending, run.stdout.trim_ascii()).hash(&mut hasher);
    hasher.finish()
}

/// The indices of the warm runs to make again in new processes: the wanted ones, and the heaviest.
pub(crate) fn to_confirm(
    weights: &[Option<Weight>],
    is_wanted: impl Fn(usize) -> bool,
) -> BTreeSet<usize> {
    let mut warm: Vec<(usize, Weight)> =
        weights.iter().enumerate().filter_map(|(index, &weight)| Some((index, weight?))).collect();
    let mut chosen: BTreeSet<usize> =
        warm.iter().map(|&(index, _)| index).filter(|&index| is_wanted(index)).collect();
    // Not every harness can tell one run's memory. Then this is the last run, the largest board.
    chosen.extend(warm.iter().max_by_key(|(_, weight)| weight.memory).map(|&(index, _)| index));
    warm.sort_by_key(|(_, weight)| Reverse(weight.time));
    chosen.extend(warm.iter().take(SLOWEST_RUNS).map(|&(index, _)| index));
    chosen
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_wanted_the_slowest_and_the_largest_warm_runs_are_confirmed() {
        let warm = |seconds, memory| Some(Weight { time: Duration::from_secs(seconds), memory });
        let weights =
            [warm(1, None), None, warm(9, None), warm(1, Some(7)), warm(8, None), warm(7, Some(6))];
        assert_eq!(to_confirm(&weights, |index| index < 2), [0, 2, 3, 4].into());
    }

    #[test]
    fn only_another_result_for_the_same_request_contradicts_and_only_once() {
        let printing = |text: &str| Run { stdout: text.into(), ..Run::default() };
        let [first, second] = ["1", "2"].map(|input| Request::new(input.into()));
        let confirmation = Confirmation::new();
        confirmation.remember(&first, &printing("16"));
        assert!(!confirmation.is_contradicted_by(&second, &printing("8")));
        assert!(!confirmation.is_contradicted_by(&first, &printing("16\n")));
        assert!(confirmation.is_contradicted_by(&first, &printing("8")));
        assert!(!confirmation.is_contradicted_by(&first, &printing("8")));
    }
}
