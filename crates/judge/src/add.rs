//! `add`: works out what a case should expect of a board, and checks the answers stated for it.

use std::{collections::HashMap, path::PathBuf, time::Duration};

use judge2048_attempt::{Error, Event, Monitor, confirmed_answer, confirmed_play, right_answer};
use judge2048_casefile::{self as casefile, Case, Expected, Found, NewCase, Stored};
use judge2048_engine::{Board, Direction, Moves};
use judge2048_host::{ShouldStop, map_until};

#[derive(Clone, Debug)]
pub enum CaseKind {
    Answer(Moves),
    Play(Vec<Direction>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum BoardCheck {
    /// Two solvers agree on this, and nothing that was stated contradicts it.
    Sound(Expected),
    /// Its answer took too long.
    TimedOut,
    /// None of the stated answers is the right one.
    Misstated {
        moves: Moves,
        tile: u64,
        /// The stated answers that are right for another number of moves.
        others: Vec<(u64, Moves)>,
    },
}

#[derive(Debug, Default)]
pub struct Added {
    pub target: PathBuf,
    /// Nothing was really written.
    pub dry_run: bool,
    /// The user gave a name or a note, which a case that was there already does not get.
    pub has_labels: bool,
    pub boards: Vec<(Found, BoardCheck)>,
    /// One for each board that is sound, in their order.
    pub stored: Vec<Stored>,
    /// What looked like a board, but is none.
    pub errors: Vec<casefile::Error>,
    /// Files in a folder that hold no board.
    pub files_without_board: Vec<PathBuf>,
    /// Stored cases that expect something else of one of the sound boards, which is given with each.
    pub contradicted: Vec<(Case, Expected)>,
}

impl Added {
    /// The boards that were not stored, for any reason.
    pub fn skipped(&self) -> usize {
        self.errors.len() + self.boards.len() - self.stored.len()
    }
}

/// The `old` cases that ask the same as a `new` one, and expect something else.
pub fn contradicted(old: Vec<Case>, new: &[NewCase]) -> Vec<(Case, Expected)> {
    let right: HashMap<&Board, &Expected> =
        new.iter().map(|case| (&case.board, &case.expected)).collect();
    let contradiction = |case: Case| {
        let &right = right.get(&case.board)?;
        let asks_the_same = match (&case.expected, right) {
            (Expected::Answer { moves: one, .. }, Expected::Answer { moves: other, .. }) => {
                one == other
            }
            (Expected::Play { sequence: one, .. }, Expected::Play { sequence: other, .. }) => {
                one == other
            }
            _ => false,
        };
        (asks_the_same && case.expected != *right).then(|| (case, right.clone()))
    };
    old.into_iter().filter_map(contradiction).collect()
}

/// Each search may take up to `timeout`.
pub fn check_boards(
    boards: &[Found],
    kind: &CaseKind,
    timeout: Duration,
    monitor: Monitor<'_>,
) -> Result<Vec<BoardCheck>, Error> {
    (monitor.tell)(Event::Solving { steps: boards.len() });
    let work = |found: &Found, should_stop: ShouldStop<'_>| {
        let check = match kind {
            CaseKind::Answer(moves) => {
                answer(found, *moves, timeout, Monitor { should_stop, ..monitor })
            }
            CaseKind::Play(sequence) => confirmed_play(&found.board, sequence).map(|after| {
                BoardCheck::Sound(Expected::Play { sequence: sequence.clone(), after })
            }),
        };
        (monitor.tell)(Event::Step);
        check
    };
    map_until(boards.iter(), monitor.should_stop, work, |_, _| false)
}

fn answer(
    Found { board, stated, .. }: &Found,
    moves: Moves,
    timeout: Duration,
    monitor: Monitor<'_>,
) -> Result<BoardCheck, Error> {
    let answer = monitor.within(timeout, |monitor| confirmed_answer(board, moves, monitor))?;
    let Some(tile) = answer else { return Ok(BoardCheck::TimedOut) };
    if stated.is_empty() || stated.contains(&tile) {
        return Ok(BoardCheck::Sound(Expected::Answer { moves, tile }));
    }
    let mut others = Vec::new();
    for &wrong in stated {
        let search = |monitor: Monitor<'_>| moves_that_give(board, wrong, moves, monitor);
        if let Some(other) = monitor.within(timeout, search)?.flatten() {
            others.push((wrong, other));
        }
    }
    Ok(BoardCheck::Misstated { moves, tile, others })
}

/// The number of moves nearest to `near` for which `tile` is the answer, looking up to five moves
/// further, or to ten.
fn moves_that_give(
    board: &Board,
    tile: u64,
    near: Moves,
    monitor: Monitor<'_>,
) -> Result<Option<Moves>, Error> {
    let furthest = near.get().max(5) + 5;
    let mut found = None;
    for moves in Moves::MAX.from_zero().take(furthest + 1) {
        let answer = right_answer(board, moves, monitor)?;
        if answer == tile {
            found = Some(moves);
        }
        if answer > tile || answer == tile && moves > near {
            break;
        }
    }
    Ok(found)
}
