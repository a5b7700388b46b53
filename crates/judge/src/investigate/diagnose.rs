//! Names a mistake by its answers alone.
//!
//! A wrong name is worse than none, so a name must pass three tests. It reproduces every answer
//! seen. No other mistake does so. And it predicts the answers for fresh boards, many of them wrong.

use std::collections::HashSet;

use judge2048_engine::{Board, Direction, Moves};
use judge2048_mistakes::Flavour;

use super::{
    Match,
    lab::{Lab, Observation},
    parting,
};
use crate::{Verdict, Watch, boards, budget::Halt, parallel::map_until, right_answer};

/// Fresh boards with a predicted wrong answer: the aim, and the least that is enough.
const FRESH_WRONG: usize = 32;
const FEWEST_FRESH_WRONG: usize = 8;
/// Fresh boards with a predicted right answer.
const FRESH_RIGHT: usize = 24;
/// Each test looks through at most this many batches of this many fresh boards.
const BATCHES: usize = 50;
const BATCH: u64 = 48;

pub(super) enum Naming {
    Named(Match),
    /// Every flavour of every known mistake is ruled out.
    NoneFits,
    /// Some remain, and the answers cannot tell which, or they were not all compared.
    Undecided,
}

/// `cases` are a last test for a name: they are built to show what random boards miss.
pub(super) fn name(
    lab: &mut Lab<'_>,
    shown: &Observation,
    cases: Vec<Board>,
) -> Result<Naming, Halt> {
    if !shown.has_wrong_number() {
        return Ok(Naming::NoneFits);
    }
    let mut suspects = Suspects { flavours: Flavour::suspects(lab.moves), checked: 0, drawn: 0 };
    suspects.check(lab)?;
    suspects.tell_apart(lab)?;
    let fresh_wrong = suspects.predict(lab)?;
    if !suspects.flavours.is_empty() {
        lab.try_all(cases)?;
        suspects.check(lab)?;
    }

    let Some(&flavour) = suspects.flavours.first() else {
        return Ok(if lab.moves <= Moves::EASY { Naming::NoneFits } else { Naming::Undecided });
    };
    let earns_the_name =
        |other: &Flavour| other.mistake().id == flavour.mistake().id && !other.is_vague();
    if fresh_wrong < FEWEST_FRESH_WRONG || !suspects.flavours.iter().all(earns_the_name) {
        return if lab.budget.is_half_spent() {
            Err(Halt::OutOfBudget)
        } else {
            Ok(Naming::Undecided)
        };
    }
    Ok(Naming::Named(Match {
        mistake: flavour.mistake(),
        directions: if suspects.agree() { flavour.directions() } else { Vec::new() },
        boards: lab.seen.iter().filter(|seen| seen.answer().is_some()).count(),
        wrong: lab.seen.iter().filter(|seen| seen.has_wrong_number()).count(),
        parting: parting::find(lab, &flavour, shown)?,
    }))
}

/// What the user would be told about a flavour.
fn report(flavour: &Flavour) -> (&'static str, Vec<Direction>) {
    (flavour.mistake().id, flavour.directions())
}

/// The flavours that reproduce the first `checked` observations.
struct Suspects {
    flavours: Vec<Flavour>,
    checked: usize,
    /// How many fresh boards have been drawn.
    drawn: u64,
}

impl Suspects {
    /// Whether they would all get the same report.
    fn agree(&self) -> bool {
        self.flavours.windows(2).all(|pair| report(&pair[0]) == report(&pair[1]))
    }

    /// Drops each flavour that a new observation contradicts.
    fn check(&mut self, lab: &Lab<'_>) -> Result<(), Halt> {
        // Passing a limit says nothing about the logic. A crash does: no mistake here crashes.
        let telling = [Verdict::Accepted, Verdict::WrongAnswer, Verdict::RuntimeError];
        let mut news: Vec<&Observation> = lab.seen[self.checked..].iter().collect();
        news.retain(|seen| telling.contains(&seen.verdict()));
        // Boards with few tiles, wrong answers first, rule out the most for the least work.
        news.sort_by_key(|seen| (seen.board.tiles().count() / 3, seen.failure.is_none()));

        let if_it_fits = |&flavour: &Flavour, watch: &dyn Watch| {
            for seen in &news {
                let own = lab.budget.search(&flavour, &seen.board, lab.moves, watch)?;
                if seen.answer() != Some(own.tile) {
                    return Ok(None);
                }
            }
            Ok::<_, Halt>(Some(flavour))
        };
        let fitting = map_until(self.flavours.iter(), lab.watch, if_it_fits, |_| false)?;
        self.flavours = fitting.into_iter().flatten().collect();
        self.checked = lab.seen.len();
        Ok(())
    }

    /// Runs the subject on boards where the suspects answer differently.
    fn tell_apart(&mut self, lab: &mut Lab<'_>) -> Result<(), Halt> {
        for _ in 0..BATCHES {
            // The other half of the moves stays for the predictions.
            if self.agree() || lab.budget.is_half_spent() {
                break;
            }
            // One flavour stands for all that would get the same report.
            let mut voices = self.flavours.clone();
            voices.sort_by_key(report);
            voices.dedup_by_key(|flavour| report(flavour));
            let mut disputed = Vec::new();
            for Forecast { board, answers, .. } in self.forecast(lab, &voices)? {
                if disputed.len() < 8 && answers.iter().any(|&answer| answer != answers[0]) {
                    disputed.push(board);
                }
            }
            lab.try_all(disputed)?;
            self.check(lab)?;
        }
        Ok(())
    }

    /// Tests the first suspect on fresh boards. Gives how many wrong answers it foretold.
    fn predict(&mut self, lab: &mut Lab<'_>) -> Result<usize, Halt> {
        let (mut wrong, mut right) = (0, 0);
        for _ in 0..BATCHES {
            let Some(&flavour) = self.flavours.first() else { break };
            let enough = if lab.budget.is_half_spent() { FEWEST_FRESH_WRONG } else { FRESH_WRONG };
            if wrong >= enough {
                break;
            }
            let (mut wrongs, mut rights) = (Vec::new(), Vec::new());
            for Forecast { board, expected, answers } in self.forecast(lab, &[flavour])? {
                if answers[0] == expected { rights.push(board) } else { wrongs.push(board) }
            }
            wrongs.truncate(FRESH_WRONG / 2);
            rights.truncate((FRESH_RIGHT - right).min(FRESH_RIGHT / 2));
            right += rights.len();
            let tried = lab.try_all([wrongs, rights].concat())?;
            wrong += tried.iter().filter(|seen| seen.has_wrong_number()).count();
            self.check(lab)?;
        }
        Ok(wrong)
    }

    /// What each flavour answers on a batch of boards that the subject has not seen.
    fn forecast(&mut self, lab: &Lab<'_>, flavours: &[Flavour]) -> Result<Vec<Forecast>, Halt> {
        let work = |board: Board, watch: &dyn Watch| {
            let mut answers = Vec::new();
            for flavour in flavours {
                answers.push(lab.budget.search(flavour, &board, lab.moves, watch)?.tile);
            }
            Ok(Forecast { expected: right_answer(&board, lab.moves, watch)?, answers, board })
        };
        map_until(self.draw_boards(lab).into_iter(), lab.watch, work, |_| false)
    }

    fn draw_boards(&mut self, lab: &Lab<'_>) -> Vec<Board> {
        let failing: Vec<&Board> = lab.failures().map(|seen| &seen.board).collect();
        let needed_side = failing.iter().map(|board| board.side()).min().unwrap_or(0);
        let longest_side = 1 + needed_side.max(if lab.moves > Moves::EASY { 3 } else { 5 });
        let (mut batch, mut offered) = (Vec::new(), HashSet::new());
        for index in self.drawn..self.drawn + BATCH {
            // Some mistakes show on few random boards, so a third of them are near a failing one.
            let rng = &mut boards::seeded(0, index);
            let board = match rng.choice(&failing) {
                Some(board) if index.is_multiple_of(3) => boards::nudged(rng, board),
                _ => boards::random(u64::MAX, index, lab.moves),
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

struct Forecast {
    board: Board,
    expected: u64,
    answers: Vec<u64>,
}
