use std::{path::PathBuf, time::Duration};

use judge2048_casefile::{Expected, Fault, Found, Imported, NewCase, Stored, preview, store};
use judge2048_engine::{Direction, Moves};

use super::Status;
use crate::{
    Error, Task, Watch, confirmed_answer, confirmed_play, moves_that_give, parallel::map_until,
    within,
};

/// How to store boards.
#[derive(Debug)]
#[non_exhaustive]
pub struct Addition {
    pub target: PathBuf,
    pub moves: Moves,
    /// For the answer of one board.
    pub timeout: Duration,
    /// Makes play cases, and not answer cases.
    pub play: Option<Vec<Direction>>,
    pub name: Option<String>,
    pub note: Option<String>,
    pub dry_run: bool,
}

/// What `add` did.
#[derive(Debug)]
#[non_exhaustive]
pub struct Added {
    pub request: Addition,
    pub boards: Vec<(Found, Fate)>,
    pub faults: Vec<Fault>,
    pub files_without_board: Vec<PathBuf>,
}

#[derive(Debug)]
#[non_exhaustive]
pub enum Fate {
    /// With its place in the file, once it has one.
    Sound(Expected, Option<Stored>),
    TimedOut,
    /// No stated answer is `tile`. Those in `others` are right for another number of moves.
    Misstated {
        tile: u64,
        others: Vec<(u64, Moves)>,
    },
}

pub fn add(imported: Vec<Imported>, request: Addition, watch: &dyn Watch) -> Result<Added, Error> {
    let (mut found, mut faults, mut files_without_board) = (Vec::new(), Vec::new(), Vec::new());
    for item in imported {
        match item {
            Imported::Board(board) => found.push(board),
            Imported::Faulty(fault) => faults.push(fault),
            Imported::Nothing(file) => files_without_board.push(file),
        }
    }
    watch.begin(Task::Solve { steps: found.len() });
    let work = |found, watch: &dyn Watch| request.fate(&found, watch).map(|fate| (found, fate));
    let mut boards = map_until(found.into_iter(), watch, work, |_| false)?;

    let (mut cases, mut places) = (Vec::new(), Vec::new());
    for (found, fate) in &mut boards {
        let Fate::Sound(expected, place) = fate else { continue };
        let mut case = NewCase::new(found.board.clone(), expected.clone());
        case.name = request.name.clone().or_else(|| found.name.clone());
        case.note.clone_from(&request.note);
        cases.push(case);
        places.push(place);
    }
    let write = if request.dry_run || cases.is_empty() { preview } else { store };
    let stored = write(&request.target, &cases).map_err(Error::NotWritten)?;
    for (place, stored) in places.into_iter().zip(stored) {
        *place = Some(stored);
    }
    Ok(Added { request, boards, faults, files_without_board })
}

impl Addition {
    pub fn new(target: PathBuf, moves: Moves, timeout: Duration) -> Self {
        Self { target, moves, timeout, play: None, name: None, note: None, dry_run: false }
    }

    fn fate(&self, found: &Found, watch: &dyn Watch) -> Result<Fate, Error> {
        let (board, moves) = (&found.board, self.moves);
        if let Some(sequence) = self.play.clone() {
            let after = confirmed_play(board, &sequence)?;
            return Ok(Fate::Sound(Expected::Play { sequence, after }, None));
        }
        let answer = within(self.timeout, watch, |watch| confirmed_answer(board, moves, watch))?;
        let Some(tile) = answer else { return Ok(Fate::TimedOut) };
        if found.stated.is_empty() || found.stated.contains(&tile) {
            return Ok(Fate::Sound(Expected::Answer { moves, tile }, None));
        }
        let mut others = Vec::new();
        for &stated in &found.stated {
            let search = |watch: &dyn Watch| moves_that_give(board, stated, moves, watch);
            if let Some(Some(other)) = within(self.timeout, watch, search)? {
                others.push((stated, other));
            }
        }
        Ok(Fate::Misstated { tile, others })
    }
}

impl Added {
    pub fn skipped(&self) -> usize {
        let unsound = self.boards.iter().filter(|(_, fate)| !matches!(fate, Fate::Sound(..)));
        self.faults.len() + unsound.count()
    }

    pub fn status(&self) -> Status {
        match self.skipped() {
            _ if self.boards.is_empty() => Status::Trouble,
            0 => Status::Success,
            _ => Status::Failure,
        }
    }
}
