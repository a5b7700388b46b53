//! Works through several programs, so that no core waits while one of them is built or confirmed.

use std::{
    sync::{Mutex, PoisonError},
    thread,
};

use rayon::ThreadPoolBuilder;

use super::Entrant;
use crate::{Task, Watch};

/// Each lane takes the next entrant when it is free. The results are in the entrants' order.
pub(super) fn map<T: Send>(
    entrants: Vec<Entrant>,
    lanes: usize,
    watch: &dyn Watch,
    work: impl Fn(Entrant) -> T + Sync,
) -> Vec<T> {
    let (count, threads) = (entrants.len(), rayon::current_num_threads());
    let waiting = Mutex::new(entrants.into_iter().enumerate());
    let done = Mutex::new(Vec::new());
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let lane = || {
        while let Some((index, entrant)) = next() {
            watch.begin(Task::Program { name: &entrant.name, left: count - index - 1 });
            let result = work(entrant);
            done.lock().unwrap_or_else(PoisonError::into_inner).push((index, result));
        }
    };
    thread::scope(|scope| {
        for _ in 1..lanes {
            // On shared threads, one program's deadline would pass while it waits for another's cases.
            if let Ok(pool) = ThreadPoolBuilder::new().num_threads(threads).build() {
                scope.spawn(move || pool.install(lane));
            }
        }
        lane();
    });

    let mut done = done.into_inner().unwrap_or_else(PoisonError::into_inner);
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}
