//! Runs the subject on boards, and remembers everything that it has answered.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use judge2048_casefile::Expected;
use judge2048_engine::{Board, Moves};

use crate::{Error, Failure, Subject, Verdict, Watch, parallel::map_until, right_answer, within};

const REPEATS: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Observation {
    pub(crate) board: Board,
    pub(crate) expected: u64,
    pub(crate) failure: Option<Failure>,
}

impl Observation {
    /// Only answers are investigated, so a solver's right answer with a wrong sequence counts as right.
    pub(crate) fn new(board: Board, expected: u64, failure: Option<Failure>) -> Self {
        Self {
            board,
            expected,
            failure: failure.filter(|failure| !matches!(failure, Failure::Sequence(_))),
        }
    }

    pub(crate) fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, Failure::verdict)
    }

    /// The number that the subject gave. One below the smallest tile, such as -1, counts as 0.
    pub(crate) fn answer(&self) -> Option<u64> {
        match &self.failure {
            None => Some(self.expected),
            Some(Failure::Answer(text)) => {
                text.parse::<i64>().ok().map(|n| if n < 2 { 0 } else { n as u64 })
            }
            Some(_) => None,
        }
    }

    pub(crate) fn has_wrong_number(&self) -> bool {
        self.answer().is_some_and(|answer| answer != self.expected)
    }

    /// The result in a word. `None` for those that may differ between two runs of a sound program.
    fn result(&self) -> Option<String> {
        match &self.failure {
            None => Some(self.expected.to_string()),
            Some(Failure::Answer(text)) => {
                (!text.contains(char::is_whitespace)).then(|| text.clone())
            }
            Some(Failure::Crash { .. }) => Some("a crash".into()),
            Some(_) => None,
        }
    }
}

pub(crate) struct Lab<'a> {
    pub(crate) subject: Subject<'a>,
    pub(crate) moves: Moves,
    pub(crate) watch: &'a dyn Watch,
    /// The end of the time for the current stage.
    pub(crate) deadline: Option<Instant>,
    pub(crate) seen: Vec<Observation>,
    index_of: HashMap<Board, usize>,
}

impl<'a> Lab<'a> {
    pub(crate) fn new(subject: Subject<'a>, moves: Moves, watch: &'a dyn Watch) -> Self {
        Self { subject, moves, watch, deadline: None, seen: Vec::new(), index_of: HashMap::new() }
    }

    pub(crate) fn begin(&mut self, stage: &str, time: Duration) {
        self.watch.stage(stage);
        self.deadline = Some(Instant::now() + time);
    }

    pub(crate) fn out_of_time(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Does `work` within the time of this stage, or gives `None`.
    pub(crate) fn in_time<T>(
        &self,
        watch: &dyn Watch,
        work: impl FnOnce(&dyn Watch) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        match self.deadline {
            Some(deadline) => {
                within(deadline.saturating_duration_since(Instant::now()), watch, work)
            }
            None => work(watch).map(Some),
        }
    }

    pub(crate) fn has_seen(&self, board: &Board) -> bool {
        self.index_of.contains_key(board)
    }

    pub(crate) fn failures(&self) -> impl Iterator<Item = &Observation> + Clone {
        self.seen.iter().filter(|seen| seen.failure.is_some())
    }

    pub(crate) fn record(&mut self, observations: impl Iterator<Item = Observation>) {
        for observation in observations {
            self.index_of.entry(observation.board.clone()).or_insert_with(|| {
                self.seen.push(observation);
                self.seen.len() - 1
            });
        }
    }

    /// The results for the boards in order, up to the first that `is_last` or until the time is up.
    pub(crate) fn try_boards(
        &mut self,
        boards: impl Iterator<Item = Board> + Send,
        is_last: impl Fn(&Observation) -> bool + Sync,
    ) -> Result<Vec<Observation>, Error> {
        let work = |board: Board, watch: &dyn Watch| match self.index_of.get(&board) {
            Some(&index) => Ok(Some(self.seen[index].clone())),
            None => self.run(board, watch),
        };
        let results =
            map_until(boards, self.watch, work, |result| result.as_ref().is_none_or(&is_last))?;
        let results: Vec<Observation> = results.into_iter().flatten().collect();
        self.record(results.iter().cloned());
        Ok(results)
    }

    /// Runs a board a few more times. Gives the results if they are not all the same.
    pub(crate) fn different_answers(
        &self,
        first: &Observation,
    ) -> Result<Option<Vec<String>>, Error> {
        let again = map_until(
            0..REPEATS,
            self.watch,
            |_, watch| self.run(first.board.clone(), watch),
            Option::is_none,
        )?;
        let mut results: Vec<String> =
            again.iter().flatten().chain([first]).filter_map(Observation::result).collect();
        results.sort();
        results.dedup();
        Ok((results.len() > 1).then_some(results))
    }

    fn run(&self, board: Board, watch: &dyn Watch) -> Result<Option<Observation>, Error> {
        self.in_time(watch, |watch| {
            let expected = right_answer(&board, self.moves, watch)?;
            let attempt = self.subject.attempt(
                &board,
                &Expected::Answer { moves: self.moves, tile: expected },
                watch,
            )?;
            Ok(Observation::new(board, expected, attempt.failure))
        })
    }
}
