use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::{ShouldStop, error::Error};

/// Does `work` on the items in parallel, up to and including the first result that `is_last`.
///
/// The results are those of a plain loop, whichever thread is faster: items start in order, and
/// only work on items *after* a last one is stopped. With no threads, as in a browser, it is that loop.
pub fn map_until<Item: Send, Done: Send, E: From<Error> + Send>(
    items: impl Iterator<Item = Item> + Send,
    should_stop: ShouldStop<'_>,
    work: impl Fn(Item, ShouldStop<'_>) -> Result<Done, E> + Sync,
    is_last: impl Fn(usize, &Done) -> bool + Sync,
) -> Result<Vec<Done>, E> {
    let last = AtomicUsize::new(usize::MAX);
    let work_on = |(index, item)| {
        let should_stop = || should_stop() || last.load(Relaxed) < index;
        let result =
            if should_stop() { Err(Error::Stopped.into()) } else { work(item, &should_stop) };
        if result.as_ref().map_or(true, |done| is_last(index, done)) {
            last.fetch_min(index, Relaxed);
        }
        (index, result)
    };
    let wanted = items.enumerate().take_while(|&(index, _)| index <= last.load(Relaxed));
    let mut results: Vec<_> = wanted.par_bridge().map(work_on).collect();

    let last = last.into_inner();
    results.retain(|&(index, _)| index <= last);
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use std::{thread, time::Duration};

    use super::*;

    #[test]
    fn a_slow_early_item_still_ends_the_list() {
        let work = |item: u64, _: ShouldStop<'_>| {
            thread::sleep(Duration::from_millis(if item == 2 { 50 } else { 0 }));
            Ok::<_, Error>(item)
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
        let results = pool.install(|| map_until(0.., &|| false, work, |_, &item| item >= 2));
        assert_eq!(results.unwrap(), [0, 1, 2]);
    }
}
