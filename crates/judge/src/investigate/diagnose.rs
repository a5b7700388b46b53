//! Names a mistake by its answers alone.
//!
//! A wrong name is worse than none, so a name must pass three tests. It reproduces every answer
//! seen. No other mistake does so. And it predicts the answers for fresh boards, many of them wrong.

use std::collections::HashSet;

use judge2048_engine::{Board, Direction, Moves};
use judge2048_mistakes::{Flavour, Mistake};

use super::{
    DIAGNOSIS_TIME, Match,
    lab::{Lab, Observation},
    parting,
};
use crate::{
    Error, Verdict, Watch, boards,
    parallel::map_until,
    right_answer,
    watch::{watched_search, within},
};

/// Fresh boards with a predicted wrong answer: the aim, and the least that is enough.
const FRESH_WRONG: usize = 32;
const FEWEST_FRESH_WRONG: usize = 8;
/// Fresh boards with a predicted right answer.
const FRESH_RIGHT: usize = 24;
/// The most fresh boards to look through in each test, and how many at a time.
const POOL: u64 = 2400;
const BATCH: u64 = 48;

pub(super) fn name_mistake(
    lab: &mut Lab<'_>,
    counterexample: &Observation,
) -> Result<Option<Match>, Error> {
    if !counterexample.has_wrong_number() {
        return Ok(None);
    }
    let mut suspects = Suspects { flavours: affordable_flavours(lab.moves), checked: 0, drawn: 0 };
    suspects.check(lab)?;
    suspects.tell_apart(lab)?;
    let fresh_wrong = suspects.predict(lab)?;

    let Some(&flavour) = suspects.flavours.first() else { return Ok(None) };
    let checked = || lab.seen[..suspects.checked].iter().filter(|seen| seen.answer().is_some());
    let wrong = checked().filter(|seen| seen.has_wrong_number()).count();
    let one_kind = suspects.flavours.iter().all(|other| other.mistake().id == flavour.mistake().id);
    if !one_kind
        || suspects.flavours.iter().any(plays_one_direction)
        || fresh_wrong < FEWEST_FRESH_WRONG
    {
        return Ok(None);
    }
    Ok(Some(Match {
        mistake: flavour.mistake(),
        directions: if suspects.agree() { flavour.directions() } else { Vec::new() },
        boards: checked().count(),
        wrong,
        parting: parting::find(lab, &flavour, counterexample)?,
    }))
}

/// A deep search costs far more, so the rarer flavours of single directions are then left out.
fn affordable_flavours(moves: Moves) -> Vec<Flavour> {
    let of_mistake = |mistake: &'static Mistake| {
        let numbered = mistake.flavours().into_iter().enumerate();
        numbered.filter(|(index, flavour)| {
            moves <= Moves::EASY || *index < 15 || flavour.directions().is_empty()
        })
    };
    Mistake::all().iter().flat_map(of_mistake).map(|(_, flavour)| flavour).collect()
}

/// Many faults look like this one, such as keeping only the last result, so it earns no name.
fn plays_one_direction(flavour: &Flavour) -> bool {
    flavour.mistake().id == "missing-direction" && flavour.directions().len() == 3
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
    fn check(&mut self, lab: &Lab<'_>) -> Result<(), Error> {
        // Passing a limit says nothing about the logic. A crash does: no mistake here crashes.
        let telling = |seen: &&Observation| {
            matches!(
                seen.verdict(),
                Verdict::Accepted | Verdict::WrongAnswer | Verdict::RuntimeError
            )
        };
        let mut news: Vec<&Observation> = lab.seen[self.checked..].iter().filter(telling).collect();
        // Boards with few tiles, wrong answers first, rule out the most for the least work.
        news.sort_by_key(|seen| (seen.board.tiles().count() / 3, seen.failure.is_none()));

        let fits = |flavour: &Flavour, watch: &dyn Watch| {
            for seen in &news {
                if seen.answer()
                    != Some(watched_search(flavour, &seen.board, lab.moves, watch)?.tile)
                {
                    return Ok(None);
                }
            }
            Ok(Some(*flavour))
        };
        // The program's answers are in hand, so they are checked even when its time is up.
        let remaining = within(DIAGNOSIS_TIME, lab.watch, |watch| {
            map_until(self.flavours.iter(), watch, fits, |_| false)
        })?;
        self.flavours = remaining.into_iter().flatten().flatten().collect();
        self.checked = lab.seen.len();
        Ok(())
    }

    /// Runs the subject on boards where the suspects answer differently.
    fn tell_apart(&mut self, lab: &mut Lab<'_>) -> Result<(), Error> {
        // Half of the stage's time stays for the predictions.
        let end = lab.deadline;
        lab.deadline = end.map(|end| end - DIAGNOSIS_TIME / 2);
        for _ in 0..POOL / BATCH {
            if self.agree() || lab.out_of_time() {
                break;
            }
            // One flavour stands for all that would get the same report.
            let mut voices = self.flavours.clone();
            voices.sort_by_key(report);
            voices.dedup_by_key(|flavour| report(flavour));
            let mut forecasts = self.forecast(lab, &voices)?;
            forecasts.retain(|forecast| {
                forecast.answers.iter().any(|&answer| answer != forecast.answers[0])
            });
            lab.try_boards(forecasts.into_iter().take(8).map(|forecast| forecast.board), |_| {
                false
            })?;
            self.check(lab)?;
        }
        lab.deadline = end;
        Ok(())
    }

    /// Tests the first suspect on fresh boards. Gives how many wrong answers it foretold.
    fn predict(&mut self, lab: &mut Lab<'_>) -> Result<usize, Error> {
        let (mut wrong, mut right) = (0, 0);
        for _ in 0..POOL / BATCH {
            let Some(&flavour) = self.flavours.first() else { break };
            if wrong >= FRESH_WRONG || lab.out_of_time() {
                break;
            }
            let (wrongs, rights): (Vec<_>, Vec<_>) = self
                .forecast(lab, &[flavour])?
                .into_iter()
                .partition(|forecast| forecast.answers[0] != forecast.expected);
            let rights = rights.into_iter().take((FRESH_RIGHT - right).min(FRESH_RIGHT / 2));
            right += rights.len();
            let boards = wrongs
                .into_iter()
                .take(FRESH_WRONG / 2)
                .chain(rights)
                .map(|forecast| forecast.board);
            wrong += lab
                .try_boards(boards, |_| false)?
                .iter()
                .filter(|seen| seen.has_wrong_number())
                .count();
            self.check(lab)?;
        }
        Ok(wrong)
    }

    /// What each flavour answers on a batch of boards that the subject has not seen.
    fn forecast(&mut self, lab: &Lab<'_>, flavours: &[Flavour]) -> Result<Vec<Forecast>, Error> {
        let failing: Vec<&Board> = lab.failures().map(|seen| &seen.board).collect();
        let longest_side = failing
            .iter()
            .map(|board| board.side())
            .min()
            .unwrap_or(0)
            .max(if lab.moves > Moves::EASY { 3 } else { 5 })
            + 1;
        // Some mistakes show on few random boards, so a third of the boards are near a failing one.
        let fresh = |index: u64| {
            let rng = &mut boards::seeded(0, index);
            match rng.choice(&failing) {
                Some(board) if index.is_multiple_of(3) => boards::nudged(rng, board),
                _ => boards::random(u64::MAX, index, lab.moves),
            }
        };
        let mut offered = HashSet::new();
        let batch = (self.drawn..self.drawn + BATCH).map(fresh).filter(|board| {
            board.fits_problem()
                && board.side() <= longest_side
                && !lab.has_seen(board)
                && offered.insert(board.clone())
        });
        self.drawn += BATCH;

        let work = |board: Board, watch: &dyn Watch| {
            lab.in_time(watch, |watch| {
                let answer =
                    |flavour: &Flavour| Ok(watched_search(flavour, &board, lab.moves, watch)?.tile);
                let answers = flavours.iter().map(answer).collect::<Result<_, Error>>()?;
                Ok(Forecast { expected: right_answer(&board, lab.moves, watch)?, answers, board })
            })
        };
        Ok(map_until(batch, lab.watch, work, Option::is_none)?.into_iter().flatten().collect())
    }
}

struct Forecast {
    board: Board,
    expected: u64,
    answers: Vec<u64>,
}
