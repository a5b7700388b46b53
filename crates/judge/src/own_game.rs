//! `play --program`: a program's own moves, beside the rules'.

use judge2048_engine::{Board, Direction};
use judge2048_host::{Error, Source};
use judge2048_trace::{Made, Mover, Rows, Unseen};

#[derive(Debug)]
pub struct OwnGame {
    pub source: Option<Source>,
    pub start: Board,
    pub steps: Vec<OwnStep>,
}

#[derive(Debug)]
pub struct OwnStep {
    pub direction: Direction,
    pub before: Board,
    pub made: Result<Made, Unseen>,
}

impl OwnGame {
    /// Makes one more move, from the board that the program itself made. Where there is none, it goes
    /// on from the rules' board.
    pub fn push(&mut self, direction: Direction, mover: &Mover<'_>) -> Result<(), Error> {
        let last = self.steps.last();
        let before = last.map(|last| last.own_board().unwrap_or_else(|| last.expected()));
        let before = before.unwrap_or_else(|| self.start.clone());
        let made = mover.make(&before, direction, self.steps.is_empty())?;
        self.steps.push(OwnStep { direction, before, made });
        Ok(())
    }

    pub fn moves(&self) -> Vec<Direction> {
        self.steps.iter().map(|step| step.direction).collect()
    }
}

impl OwnStep {
    pub fn expected(&self) -> Board {
        self.before.after(self.direction)
    }

    pub fn actual(&self) -> Option<&Rows> {
        self.made.as_ref().ok().map(|made| &made.rows)
    }

    /// `None` if the move was not established, or left a number that is no tile.
    pub fn own_board(&self) -> Option<Board> {
        let unsigned = |row: &Vec<i64>| Vec::from_iter(row.iter().map(|cell| cell.cast_unsigned()));
        Board::from_rows(&Vec::from_iter(self.actual()?.iter().map(unsigned))).ok()
    }

    /// False also if it was not established.
    pub fn is_wrong(&self) -> bool {
        self.made.is_ok() && self.own_board() != Some(self.expected())
    }
}
