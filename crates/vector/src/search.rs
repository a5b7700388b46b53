//! The search as a series of questions: can the next larger tile be reached?

use std::{
    sync::{
        OnceLock,
        atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use fearless_simd::Simd;
use judge2048_engine::{Board, Limits, Outcome, Tile};

use crate::{
    grid::Grid,
    table::Table,
    walk::{End, Question, Walk},
};

pub(crate) fn search<S: Simd>(simd: S, board: &Board, limits: &Limits<'_>) -> Outcome {
    let mut best = Outcome::at_start(board);
    let moves = limits.moves().get() as u8;
    let (root, table) = (Grid::from(board), Table::new(moves));
    let upper_bound = board.upper_bound(limits.moves());

    while best.finished && best.tile < upper_bound {
        let goal = best.tile.ilog2() as u8 + 1;
        let useful = board.tiles().filter(|tile| tile.exponent() + moves >= goal);
        let question = Question {
            root: &root,
            moves,
            goal,
            spare: useful.map(Tile::value).fold(0, u64::saturating_add) - (1 << goal),
            table: &table,
            tickets: AtomicU32::new(0),
            moves_made: AtomicU64::new(best.moves_made),
            end: OnceLock::new(),
        };
        answer(simd, &question, limits);

        best.moves_made = question.moves_made.into_inner();
        match question.end.into_inner() {
            Some(End::Reached(sequence)) => (best.tile, best.sequence) = (1 << goal, sequence),
            Some(End::Stopped) => best.finished = false,
            None => break,
        }
    }
    best
}

/// Walks on this thread. Each time the walk reports, one more thread joins in, so a search that
/// ends early never pays for starting one.
fn answer<S: Simd>(simd: S, question: &Question<'_>, limits: &Limits<'_>) {
    let report = || limits.report(1 << (question.goal - 1), question.moves_made.load(Relaxed));
    thread::scope(|scope| {
        let mut threads = 1;
        Walk::run(simd, question, &mut || {
            if threads < limits.threads().get() {
                threads += 1;
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new()
                    .spawn_scoped(scope, || Walk::run(simd, question, &mut || report()));
            }
            report()
        });
    });
}
