//! Runs the subject on boards, and remembers everything that it has answered.

use std::collections::{BTreeSet, HashMap, HashSet};

use judge2048_attempt::{
    Attempt, Budget, Error, Monitor, Question, Rigor, Round, Subject, Verdict,
};
use judge2048_engine::{Board, Moves, Outcome, Search};

use crate::output::Place;

pub(crate) struct Lab<'a> {
    pub(crate) subject: &'a Subject,
    pub(crate) moves: Moves,
    /// It stops at the deadline too.
    pub(crate) monitor: Monitor<'a>,
    /// For the searches of the current stage.
    pub(crate) budget: Budget,
    /// One for each board, so its length counts the runs.
    pub(crate) seen: Vec<Attempt>,
    index_of: HashMap<Board, usize>,
    /// Where the answer is taken from, once the output is known to hold more than that.
    place: Option<Place>,
}

impl<'a> Lab<'a> {
    pub(crate) fn new(subject: &'a Subject, moves: Moves, monitor: Monitor<'a>) -> Self {
        Self {
            subject,
            moves,
            monitor,
            budget: Budget::for_a_stage(),
            seen: Vec::new(),
            index_of: HashMap::new(),
            place: None,
        }
    }

    /// From now on, and for all that was seen, only the number at `place` counts as the output.
    pub(crate) fn take_answer_from(&mut self, place: Place) {
        self.place = Some(place);
        self.seen = self.seen.drain(..).map(|attempt| place.isolate(attempt)).collect();
    }

    pub(crate) fn has_seen(&self, board: &Board) -> bool {
        self.index_of.contains_key(board)
    }

    pub(crate) fn failures(&self) -> impl Iterator<Item = &Attempt> {
        self.seen.iter().filter(|attempt| attempt.failed())
    }

    pub(crate) fn record(&mut self, attempts: Vec<Attempt>) {
        for attempt in attempts {
            if !self.has_seen(&attempt.board) {
                self.index_of.insert(attempt.board.clone(), self.seen.len());
                self.seen.push(self.as_read(attempt));
            }
        }
    }

    /// One attempt for each board.
    pub(crate) fn try_all(&mut self, boards: &[Board]) -> Result<Vec<Attempt>, Error> {
        self.find(boards, |_| false)?;
        Ok(boards.iter().filter_map(|board| self.attempt_on(board)).cloned().collect())
    }

    /// Tries the boards in order, up to the first whose attempt is wanted. Gives that with its index.
    pub(crate) fn find(
        &mut self,
        boards: &[Board],
        is_wanted: impl Fn(&Attempt) -> bool + Sync,
    ) -> Result<Option<(usize, Attempt)>, Error> {
        let mut offered = HashSet::new();
        let mut questions = Vec::new();
        for board in boards {
            match self.attempt_on(board) {
                Some(known) if is_wanted(known) => break,
                None if offered.insert(board) => questions.push(Question::Board(board, self.moves)),
                _ => {}
            }
        }
        let is_last = |attempt: &Attempt| is_wanted(&self.as_read(attempt.clone()));
        let round = Round { rigor: Rigor::Warm, is_last: &is_last, time_limit: None };
        let attempts = self.subject.attempt_all(&questions, round, self.monitor)?;
        self.record(attempts);

        let mut tried =
            boards.iter().map_while(|board| self.attempt_on(board)).cloned().enumerate();
        Ok(tried.find(|(_, attempt)| is_wanted(attempt)))
    }

    /// Runs a board in a few new processes, and gives each different result. `None` is a crash.
    pub(crate) fn repeat(
        &self,
        first: &Attempt,
        runs: usize,
    ) -> Result<Vec<Option<String>>, Error> {
        let questions = vec![Question::Board(&first.board, self.moves); runs];
        let again = self.subject.attempt_all(&questions, Round::FRESH, self.monitor)?;
        let mut results = BTreeSet::new();
        for attempt in again.into_iter().map(|attempt| self.as_read(attempt)).chain([first.clone()])
        {
            // A limit, or a time among debug prints, may differ between runs of a sound program.
            let word = attempt.wrong_output().filter(|text| !text.contains(char::is_whitespace));
            if !attempt.failed() {
                results.insert(Some(attempt.right_answer().to_string()));
            } else if word.is_some() || attempt.verdict() == Verdict::RuntimeError {
                results.insert(word.map(String::from));
            }
        }
        Ok(results.into_iter().collect())
    }

    /// Runs a search of the judge's own, within the stage's budget.
    pub(crate) fn search(&self, search: &dyn Search, board: &Board) -> Result<Outcome, Error> {
        self.budget.search(search, board, self.moves, self.monitor.should_stop)
    }

    fn attempt_on(&self, board: &Board) -> Option<&Attempt> {
        Some(&self.seen[*self.index_of.get(board)?])
    }

    fn as_read(&self, attempt: Attempt) -> Attempt {
        match self.place {
            Some(place) => place.isolate(attempt),
            None => attempt,
        }
    }
}
