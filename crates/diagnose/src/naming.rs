//! Names a mistake by the program's answers.
//!
//! A wrong name is worse than none, so a name must pass three tests. It reproduces every answer
//! seen. No other candidate does so. And it predicts the answers for fresh boards, many of them wrong.

use std::collections::HashSet;

use judge2048_attempt::{Attempt, Error, Monitor, Verdict, right_answer};
use judge2048_boards as boards;
use judge2048_engine::{Board, Direction, Moves};
use judge2048_host::{ShouldStop, map_until};
use judge2048_mistakes::Flavour;

use crate::{
    divergence,
    finding::Match,
    lab::Lab,
    output::{answer, has_wrong_number},
};

/// Fresh boards with a predicted wrong answer: the aim, and the least that is enough.
const FRESH_WRONG: usize = 32;
const FEWEST_FRESH_WRONG: usize = 8;
/// Fresh boards with a predicted right answer.
const FRESH_RIGHT: usize = 24;
/// Each test looks through at most this many batches of this many fresh boards.
const BATCHES: usize = 50;
const BATCH: u64 = 48;
/// The subject gets this many of a batch's boards on which the candidates disagree.
const DISPUTED_PER_BATCH: usize = 8;

pub(crate) enum Naming {
    /// With the flavours that have passed every test.
    Named(Match, Vec<Flavour>),
    /// Each of the given flavours is ruled out.
    NoneFits,
    /// Some remain, and the answers cannot tell which, or they were not all compared.
    Undecided,
}

/// Chooses among the `flavours`. `cases` are a last test for a name: they are built to show what random boards miss.
pub(crate) fn name(
    lab: &mut Lab<'_>,
    flavours: Vec<Flavour>,
    shown: &Attempt,
    cases: &[Board],
) -> Result<Naming, Error> {
    if !has_wrong_number(shown) {
        return Ok(Naming::NoneFits);
    }
    let mut candidates = Candidates { flavours, checked: 0, drawn: 0 };
    candidates.check(lab)?;
    candidates.tell_apart(lab)?;
    let fresh_wrong = candidates.predict(lab)?;
    if !candidates.flavours.is_empty() {
        lab.try_all(cases)?;
        candidates.check(lab)?;
    }

    let Some(&flavour) = candidates.flavours.first() else {
        // Past five moves, the rarer flavours were never among the candidates.
        return Ok(if lab.moves <= Moves::EASY { Naming::NoneFits } else { Naming::Undecided });
    };
    let earns_the_name =
        |other: &Flavour| other.mistake().id == flavour.mistake().id && !other.is_vague();
    if fresh_wrong < FEWEST_FRESH_WRONG || !candidates.flavours.iter().all(earns_the_name) {
        if lab.budget.is_half_spent() {
            return Err(Error::OutOfBudget);
        }
        return Ok(Naming::Undecided);
    }
    let named = Match {
        mistake: flavour.mistake(),
        directions: if candidates.agree() { flavour.directions() } else { Vec::new() },
        boards: lab.seen.iter().filter_map(answer).count(),
        wrong: lab.seen.iter().filter(|attempt| has_wrong_number(attempt)).count(),
        divergence: divergence::find(lab, &flavour, shown)?,
    };
    Ok(Naming::Named(named, candidates.flavours))
}

/// What the user would be told about a flavour.
fn label(flavour: &Flavour) -> (&'static str, Vec<Direction>) {
    (flavour.mistake().id, flavour.directions())
}

/// The flavours that reproduce the first `checked` attempts.
struct Candidates {
    flavours: Vec<Flavour>,
    checked: usize,
    /// How many fresh boards have been drawn.
    drawn: u64,
}

/// A fresh board, its right answer, and the answer of each of some flavours.
struct Forecast {
    board: Board,
    expected: u64,
    answers: Vec<u64>,
}

impl Candidates {
    /// Whether they all have the same label.
    fn agree(&self) -> bool {
        self.flavours.windows(2).all(|pair| label(&pair[0]) == label(&pair[1]))
    }

    /// Drops each flavour that a new attempt contradicts.
    fn check(&mut self, lab: &Lab<'_>) -> Result<(), Error> {
        // Passing a limit says nothing about the logic. A crash does: no mistake here crashes.
        let about_logic = [Verdict::Accepted, Verdict::WrongAnswer, Verdict::RuntimeError];
        let mut attempts: Vec<&Attempt> = lab.seen[self.checked..].iter().collect();
        attempts.retain(|attempt| about_logic.contains(&attempt.verdict()));
        // Boards with few tiles, wrong answers first, rule out the most for the least work.
        attempts.sort_by_key(|attempt| (attempt.board.tiles().count() / 3, !attempt.failed()));

        let if_it_fits = |&flavour: &Flavour, should_stop: ShouldStop<'_>| -> Result<_, Error> {
            for attempt in &attempts {
                let own = lab.budget.search(&flavour, &attempt.board, lab.moves, should_stop)?;
                if answer(attempt) != Some(own.tile) {
                    return Ok(None);
                }
            }
            Ok(Some(flavour))
        };
        let fitting =
            map_until(self.flavours.iter(), lab.monitor.should_stop, if_it_fits, |_, _| false)?;
        self.flavours = fitting.into_iter().flatten().collect();
        self.checked = lab.seen.len();
        Ok(())
    }

    /// Runs the subject on boards where the candidates answer differently.
    fn tell_apart(&mut self, lab: &mut Lab<'_>) -> Result<(), Error> {
        for _ in 0..BATCHES {
            // The other half of the moves stays for the predictions.
            if self.agree() || lab.budget.is_half_spent() {
                break;
            }
            let mut one_of_each_label = self.flavours.clone();
            one_of_each_label.sort_by_key(label);
            one_of_each_label.dedup_by_key(|flavour| label(flavour));
            let mut disputed = Vec::new();
            for Forecast { board, answers, .. } in self.forecast(lab, &one_of_each_label)? {
                if answers.iter().any(|&answer| answer != answers[0]) {
                    disputed.push(board);
                }
            }
            disputed.truncate(DISPUTED_PER_BATCH);
            lab.try_all(&disputed)?;
            self.check(lab)?;
        }
        Ok(())
    }

    /// Tests the first candidate on fresh boards. Gives how many wrong answers it foretold.
    fn predict(&mut self, lab: &mut Lab<'_>) -> Result<usize, Error> {
        let mut wrong = 0;
        let mut right = 0;
        for _ in 0..BATCHES {
            let Some(&flavour) = self.flavours.first() else { break };
            let enough = if lab.budget.is_half_spent() { FEWEST_FRESH_WRONG } else { FRESH_WRONG };
            if wrong >= enough {
                break;
            }
            let mut to_fail = Vec::new();
            let mut to_pass = Vec::new();
            for Forecast { board, expected, answers } in self.forecast(lab, &[flavour])? {
                if answers[0] == expected { to_pass.push(board) } else { to_fail.push(board) }
            }
            to_fail.truncate(FRESH_WRONG / 2);
            to_pass.truncate((FRESH_RIGHT - right).min(FRESH_RIGHT / 2));
            right += to_pass.len();
            let tried = lab.try_all(&[to_fail, to_pass].concat())?;
            wrong += tried.iter().filter(|attempt| has_wrong_number(attempt)).count();
            self.check(lab)?;
        }
        Ok(wrong)
    }

    /// What each flavour answers on a batch of boards that the subject has not seen.
    fn forecast(&mut self, lab: &Lab<'_>, flavours: &[Flavour]) -> Result<Vec<Forecast>, Error> {
        let forecast = |board: Board, should_stop: ShouldStop<'_>| {
            let mut answers = Vec::new();
            for flavour in flavours {
                answers.push(lab.budget.search(flavour, &board, lab.moves, should_stop)?.tile);
            }
            let expected = right_answer(&board, lab.moves, Monitor { should_stop, ..lab.monitor })?;
            Ok(Forecast { board, expected, answers })
        };
        map_until(self.draw_boards(lab).into_iter(), lab.monitor.should_stop, forecast, |_, _| {
            false
        })
    }

    fn draw_boards(&mut self, lab: &Lab<'_>) -> Vec<Board> {
        let failing: Vec<&Board> = lab.failures().map(|failed| &failed.board).collect();
        let needed_side = failing.iter().map(|board| board.side()).min().unwrap_or(0);
        let longest_side = 1 + needed_side.max(if lab.moves > Moves::EASY { 3 } else { 5 });
        let mut batch = Vec::new();
        let mut offered = HashSet::new();
        for index in self.drawn..self.drawn + BATCH {
            // Some mistakes show on few random boards, so a third of them are near a failing one.
            let rng = &mut boards::seeded(0, index);
            let board = if index.is_multiple_of(3) && !failing.is_empty() {
                let near = failing[boards::below(rng, failing.len())];
                boards::nudged(rng, near)
            } else {
                boards::random(u64::MAX, index, lab.moves)
            };
            let is_small = board.fits_problem() && board.side() <= longest_side;
            if is_small && !lab.has_seen(&board) && offered.insert(board.clone()) {
                batch.push(board);
            }
        }
        self.drawn += BATCH;
        batch
    }
}
