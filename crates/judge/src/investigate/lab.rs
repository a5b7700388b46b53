//! Runs the subject on boards, and remembers everything that it has answered.

use std::collections::{BTreeSet, HashMap};

use judge2048_casefile::Expected;
use judge2048_engine::{Board, Moves};

use super::habit::Place;
use crate::{
    Attempt, Cause, Error, Failure, Miss, Verdict, Watch,
    budget::Budget,
    parallel::map_until,
    right_answer,
    subject::{Anew, Answers},
};

#[derive(Clone, Debug)]
pub(crate) struct Observation {
    pub(crate) board: Board,
    pub(crate) expected: u64,
    pub(crate) failure: Option<Failure>,
    pub(crate) cause: Option<Cause>,
    pub(crate) stderr: String,
    pub(crate) is_warm: bool,
}

impl Observation {
    /// Only answers are investigated, so a right answer with a wrong sequence counts as right.
    pub(crate) fn new(board: Board, expected: u64, attempt: Attempt) -> Self {
        let failure = attempt.failure.filter(|failure| !matches!(failure, Failure::Sequence(_)));
        let Attempt { cause, stderr, is_warm, .. } = attempt;
        Self { board, expected, failure, cause, stderr, is_warm }
    }

    pub(crate) fn make(
        subject: &dyn Answers,
        board: Board,
        moves: Moves,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let tile = right_answer(&board, moves, watch)?;
        let attempt = subject.attempt(&board, &Expected::Answer { moves, tile }, watch)?;
        Ok(Self::new(board, tile, attempt))
    }

    pub(crate) fn miss(&self, moves: Moves) -> Option<Miss> {
        let expected = Expected::Answer { moves, tile: self.expected };
        let (board, failure) = (self.board.clone(), self.failure.clone()?);
        Some(Miss { board, expected, failure, cause: self.cause, stderr: self.stderr.clone() })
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
}

pub(super) struct Lab<'a> {
    pub(super) subject: &'a dyn Answers,
    pub(super) moves: Moves,
    /// It stops at the deadline too.
    pub(super) watch: &'a dyn Watch,
    /// For the searches of the current stage.
    pub(super) budget: Budget,
    /// One for each board, so its length counts the runs.
    pub(super) seen: Vec<Observation>,
    index_of: HashMap<Board, usize>,
    /// Where the answer is taken from, once the output is known to hold more than that.
    place: Option<Place>,
}

impl<'a> Lab<'a> {
    pub(super) fn new(subject: &'a dyn Answers, moves: Moves, watch: &'a dyn Watch) -> Self {
        let (seen, index_of) = Default::default();
        Self { subject, moves, watch, budget: Budget::for_a_stage(), seen, index_of, place: None }
    }

    /// From now on, and for all that was seen, only the number at `place` counts as the output.
    pub(super) fn read_only(&mut self, place: Place) {
        self.place = Some(place);
        self.seen.iter_mut().for_each(|seen| place.isolate(seen));
    }

    pub(super) fn has_seen(&self, board: &Board) -> bool {
        self.index_of.contains_key(board)
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = &Observation> {
        self.seen.iter().filter(|seen| seen.failure.is_some())
    }

    pub(super) fn record(&mut self, observations: &[Observation]) {
        for observation in observations {
            if !self.has_seen(&observation.board) {
                self.index_of.insert(observation.board.clone(), self.seen.len());
                self.seen.push(observation.clone());
            }
        }
    }

    pub(super) fn try_all(
        &mut self,
        boards: impl Into<Vec<Board>>,
    ) -> Result<Vec<Observation>, Error> {
        self.try_until(boards.into(), |_| false)
    }

    /// The results for the boards in order, up to and including the first that `is_last`.
    pub(super) fn try_until(
        &mut self,
        boards: Vec<Board>,
        is_last: impl Fn(&Observation) -> bool + Sync,
    ) -> Result<Vec<Observation>, Error> {
        let work = |board: Board, watch: &dyn Watch| match self.index_of.get(&board) {
            Some(&index) => Ok(self.seen[index].clone()),
            None => self.observe(self.subject, board, watch),
        };
        let results = map_until(boards.into_iter(), self.watch, work, is_last)?;
        self.record(&results);
        Ok(results)
    }

    /// Runs a board in a few new processes, and gives each different result. `None` is a crash.
    pub(super) fn repeat(
        &self,
        first: &Observation,
        runs: usize,
    ) -> Result<Vec<Option<String>>, Error> {
        let run =
            |_, watch: &dyn Watch| self.observe(&Anew(self.subject), first.board.clone(), watch);
        let mut results = BTreeSet::new();
        for seen in map_until(0..runs, self.watch, run, |_| false)?.iter().chain([first]) {
            results.insert(match &seen.failure {
                None => Some(seen.expected.to_string()),
                Some(Failure::Answer(text)) if !text.contains(char::is_whitespace) => {
                    Some(text.clone())
                }
                Some(Failure::Crash { .. }) => None,
                // A limit, or a time among debug prints, may differ between runs of a sound program.
                Some(_) => continue,
            });
        }
        Ok(results.into_iter().collect())
    }

    /// Whether a new process does what was seen.
    pub(super) fn recurs(&self, seen: &Observation, watch: &dyn Watch) -> Result<bool, Error> {
        let anew = || self.observe(&Anew(self.subject), seen.board.clone(), watch);
        Ok(!seen.is_warm || anew()?.failure == seen.failure)
    }

    fn observe(
        &self,
        subject: &dyn Answers,
        board: Board,
        watch: &dyn Watch,
    ) -> Result<Observation, Error> {
        let mut seen = Observation::make(subject, board, self.moves, watch)?;
        if let Some(place) = self.place {
            place.isolate(&mut seen);
        }
        Ok(seen)
    }
}
