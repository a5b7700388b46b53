//! The small boards that the search tries its candidates on.

use std::time::Duration;

use judge2048_attempt::{Attempt, Error, Monitor, Verdict};
use judge2048_engine::{Board, Moves, Orientation};
use judge2048_host::{Batch, Run, Start};

use crate::{runnable::Runnable, search::Problem};

/// On a small board, a right program takes a small part of its limit. Many candidates never end.
const PARTS_OF_THE_LIMIT: u32 = 8;

#[derive(Clone, PartialEq)]
pub(crate) struct Test {
    pub(crate) board: Board,
    pub(crate) answer: u64,
}

pub(crate) struct Suite {
    /// Those that failed a candidate last come first.
    pub(crate) tests: Vec<Test>,
    pub(crate) moves: Moves,
    time_limit: Duration,
}

impl Suite {
    pub(crate) fn new(problem: &Problem<'_>, time_limit: Duration) -> Self {
        let small = problem.cases.iter().filter(|(board, _)| is_small(board, problem.moves));
        let mut tests = Vec::from_iter(
            small.map(|(board, answer)| Test { board: board.clone(), answer: *answer }),
        );
        tests.sort_by_key(|test| test.board.side());
        Self { tests, moves: problem.moves, time_limit }
    }

    /// A board that failed is tried first from now on. It comes in each orientation, as a fault is
    /// often in all four moves.
    pub(crate) fn learn(&mut self, failed: &Attempt) {
        for orientation in Orientation::ALL.into_iter().rev() {
            self.promote(&Test {
                board: failed.board.oriented(orientation),
                answer: failed.right_answer(),
            });
        }
    }

    fn promote(&mut self, test: &Test) {
        self.tests.retain(|other| other != test);
        self.tests.insert(0, test.clone());
    }

    /// One attempt for each run, up to the first that `is_last`. All must be of one program.
    pub(crate) fn run(
        &self,
        runs: &[(&Runnable, &Test)],
        is_last: fn(&Attempt) -> bool,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Attempt>, Error> {
        let Some((Runnable { program, .. }, _)) = runs.first() else { return Ok(Vec::new()) };
        let check = |index: usize, run: &Run| {
            let Test { board, answer } = runs[index].1;
            Attempt::of_run(board.clone(), self.moves, *answer, run)
        };
        let is_quick = self.moves <= Moves::EASY
            && runs.iter().all(|(_, test)| is_small(&test.board, self.moves));
        let requests = Vec::from_iter(runs.iter().map(|(runnable, test)| runnable.request(test)));
        let batch = Batch {
            start: Start::Hasty,
            time_limit: is_quick.then(|| self.time_limit / PARTS_OF_THE_LIMIT),
            is_last: &|index, run| is_last(&check(index, run)),
            ..Batch::new(&requests, monitor.should_stop)
        };
        Ok(program.run(&batch)?.iter().enumerate().map(|(index, run)| check(index, run)).collect())
    }

    /// The first test that fails, which is tried first from now on.
    pub(crate) fn first_failure(
        &mut self,
        runnable: &Runnable,
        monitor: Monitor<'_>,
    ) -> Result<Option<Test>, Error> {
        let runs = Vec::from_iter(self.tests.iter().map(|test| (runnable, test)));
        let attempts = self.run(&runs, Attempt::failed, monitor)?;
        let failed =
            attempts.iter().position(Attempt::failed).map(|index| self.tests[index].clone());
        if let Some(test) = &failed {
            self.promote(test);
        }
        Ok(failed)
    }
}

pub(crate) fn is_small(board: &Board, moves: Moves) -> bool {
    board.side() <= if moves > Moves::EASY { 3 } else { 4 }
}

pub(crate) fn is_too_slow(attempt: &Attempt) -> bool {
    matches!(attempt.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit)
}
