use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::{Error, Watch, watch::OrWhen};

/// Does `work` on the items in parallel, up to and including the first result that `is_last`.
///
/// The results are those of a plain loop, whichever thread is faster: items start in order, and
/// only work on items *after* a last one is cancelled.
pub(crate) fn map_until<Item: Send, Done: Send, E: From<Error> + Send>(
    items: impl Iterator<Item = Item> + Send,
    watch: &dyn Watch,
    work: impl Fn(Item, &dyn Watch) -> Result<Done, E> + Sync,
    is_last: impl Fn(&Done) -> bool + Sync,
) -> Result<Vec<Done>, E> {
    let last = AtomicUsize::new(usize::MAX);
    let mut results: Vec<(usize, Result<Done, E>)> = items
        .enumerate()
        .take_while(|&(index, _)| index <= last.load(Relaxed))
        .par_bridge()
        .map(|(index, item)| {
            let watch = OrWhen(watch, || last.load(Relaxed) < index);
            let result =
                if watch.should_stop() { Err(Error::Stopped.into()) } else { work(item, &watch) };
            if result.as_ref().map_or(true, &is_last) {
                last.fetch_min(index, Relaxed);
            }
            watch.step();
            (index, result)
        })
        .collect();

    let last = last.into_inner();
    results.retain(|&(index, _)| index <= last);
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use std::{thread, time::Duration};

    use super::*;
    use crate::Unwatched;

    #[test]
    fn a_slow_early_item_still_ends_the_list() {
        let work = |item: u64, _: &dyn Watch| {
            thread::sleep(Duration::from_millis(if item == 2 { 50 } else { 0 }));
            Ok::<_, Error>(item)
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
        let results = pool.install(|| map_until(0.., &Unwatched, work, |&item| item >= 2));
        assert_eq!(results.unwrap(), [0, 1, 2]);
    }
}
