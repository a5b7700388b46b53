//! Judges a draft as the user will get it. A board that it fails joins the suite.

use std::sync::Arc;

use judge2048_attempt::{Attempt, Error, Event, Question, Round, Subject};
use judge2048_boards::random;
use judge2048_engine::{Board, Moves};
use judge2048_host::{BuildMode, Program};
use judge2048_mend::{Change, Fault};
use rayon::prelude::*;

use crate::{fix::Outcome, search::Search, suite::is_too_slow};

const NEW_BOARDS: usize = 200;
/// Each proof has a series of its own, so that no draft was made to fit it.
const FIRST_SEED: u64 = 12100;
/// A checked build is slow, so it gets this many of the largest cases, and one in so many of all.
const LARGEST_SANITIZED: usize = 16;
const SANITIZED_SPACING: usize = 3;
const SANITIZED_SLOWDOWN: u32 = 4;

impl Search<'_> {
    /// `None` if it gives a wrong answer or crashes.
    pub(crate) fn prove(
        &mut self,
        draft: &[Change],
        attempt: usize,
    ) -> Result<Option<Outcome>, Error> {
        let Some(program) = self.build(draft, BuildMode::Plain)? else { return Ok(None) };
        let new_boards = self.new_boards(FIRST_SEED + attempt as u64);
        let cases = Vec::from_iter(self.problem.cases.iter().map(|(board, _)| board.clone()));
        (self.monitor.tell)(Event::Proving { steps: new_boards.len() + cases.len() });

        if let Some(failed) = self.first_failed(&program, &new_boards, Round::UNTIL_FAILURE)? {
            self.suite.learn(&failed);
            return Ok(None);
        }
        let fresh = Round { is_last: &Attempt::failed, ..Round::FRESH };
        let mut failed = self.first_failed(&program, &cases, fresh)?;
        if failed.is_none() {
            failed = (self.problem.try_seeded)(&Subject::Program(program.clone()), self.monitor)?;
        }
        if let Some(failed) = failed {
            self.suite.learn(&failed);
            // Its answers on the new boards show that the first fault is gone.
            return Ok(is_too_slow(&failed).then_some(Outcome::Better(Fault::TooSlow)));
        }

        if self.code.dialect().is_native()
            && let Some(checked) = self.build(draft, BuildMode::Guarded)?
        {
            let (rest, largest) = cases.split_at(cases.len().saturating_sub(LARGEST_SANITIZED));
            let sample =
                Vec::from_iter(rest.iter().step_by(SANITIZED_SPACING).chain(largest).cloned());
            // Even with more time, it may be too slow for one deep search. The others still count.
            let round = Round {
                time_limit: Some(SANITIZED_SLOWDOWN * program.time_limit()),
                is_last: &|attempt| attempt.failed() && !is_too_slow(attempt),
                ..fresh
            };
            if let Some(failed) = self.first_failed(&checked, &sample, round)? {
                self.suite.learn(&failed);
                self.needs_sanitizers = true;
                return Ok(Some(Outcome::Better(Fault::BadAccess)));
            }
        }
        Ok(Some(Outcome::Accepted { cases: cases.len(), new_boards: new_boards.len() }))
    }

    /// They are small, since the cases and the judge's own series have the large ones.
    fn new_boards(&self, seed: u64) -> Vec<Board> {
        let moves = self.problem.moves;
        let longest_side = if moves > Moves::EASY { 4 } else { 6 };
        let is_new = |board: &Board| {
            board.side() <= longest_side && self.suite.tests.iter().all(|test| test.board != *board)
        };
        let batch = |start: u64| {
            Vec::from_par_iter(
                (start..start + 64).into_par_iter().map(|index| random(seed, index, moves)),
            )
        };
        (0..).step_by(64).flat_map(batch).filter(is_new).take(NEW_BOARDS).collect()
    }

    fn first_failed(
        &self,
        program: &Arc<dyn Program>,
        boards: &[Board],
        round: Round<'_>,
    ) -> Result<Option<Attempt>, Error> {
        let questions =
            Vec::from_iter(boards.iter().map(|board| Question::Board(board, self.problem.moves)));
        let attempts =
            Subject::Program(program.clone()).attempt_all(&questions, round, self.monitor)?;
        Ok(attempts.into_iter().find(round.is_last))
    }
}
