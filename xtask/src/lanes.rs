//! Works through several programs, so that no core waits while one of them is built or confirmed.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{Mutex, PoisonError},
    thread,
};

use judge2048_attempt::Entrant;
use rayon::ThreadPoolBuilder;

use crate::{progress::StatusLine, words::say};

struct Queue<T> {
    waiting: VecDeque<Entrant>,
    done: BTreeMap<usize, T>,
}

/// Each lane takes the next entrant when it is free. The results are in the entrants' order.
pub(crate) fn map<T: Send>(
    entrants: Vec<Entrant>,
    lanes: usize,
    status: &StatusLine,
    work: impl Fn(&Entrant) -> T + Sync,
) -> Vec<T> {
    let names: Vec<String> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
    let queue = Mutex::new(Queue { waiting: entrants.into(), done: BTreeMap::new() });
    let next = |finished: Option<(usize, T)>| {
        let mut queue = queue.lock().unwrap_or_else(PoisonError::into_inner);
        queue.done.extend(finished);
        // The progress names the oldest one that is not done.
        if let Some(oldest) = (0..names.len()).find(|index| !queue.done.contains_key(index)) {
            let left = names.len() - queue.done.len() - 1;
            status.spin(say!("progress.judging", name = names[oldest], left));
        }
        let index = names.len() - queue.waiting.len();
        Some((index, queue.waiting.pop_front()?))
    };
    let lane = || {
        let mut finished = None;
        while let Some((index, entrant)) = next(finished.take()) {
            finished = Some((index, work(&entrant)));
        }
    };
    thread::scope(|scope| {
        for _ in 1..lanes {
            // On shared threads, one program's deadline would pass while it waits for another's cases.
            if let Ok(pool) =
                ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build()
            {
                scope.spawn(move || pool.install(lane));
            }
        }
        lane();
    });

    queue.into_inner().unwrap_or_else(PoisonError::into_inner).done.into_values().collect()
}
