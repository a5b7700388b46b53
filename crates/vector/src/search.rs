//! Starts the threads of one search.

use std::{ops::ControlFlow::Continue, thread};

use fearless_simd::Simd;
use judge2048_engine::{Board, Limits, Outcome};

use crate::{shared::Shared, walk::Walk};

/// A walk has up to 4 MB of its own. With the table, this many stay under 256 MB.
const MOST_THREADS: usize = 24;

/// Walks on this thread. Each time the walk reports, one more thread joins in, so a search that
/// ends early never pays for starting one.
pub(crate) fn search<S: Simd>(simd: S, board: &Board, limits: &Limits<'_>) -> Outcome {
    let start = Outcome::at_start(board);
    let upper_bound = board.upper_bound(limits.moves());
    if start.tile >= upper_bound {
        return start;
    }
    let shared = Shared::new(board, limits, start, upper_bound);
    thread::scope(|scope| {
        let mut threads = 1;
        Walk::run(simd, &shared, 0, &mut || {
            shared.report(limits)?;
            if threads < limits.threads().get().min(MOST_THREADS) {
                threads += 1;
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || {
                    // Above `sharing_depth`, the table would turn this thread away at once.
                    Walk::run(simd, &shared, shared.sharing_depth, &mut || shared.report(limits));
                });
            }
            Continue(())
        });
    });
    shared.into_outcome()
}
