//! The parts of a solver. [`Parts::RIGHT`] has the right one of each.

use judge2048_engine::{Board, Direction};

use crate::{
    ban::Ban,
    slides::{self, SlideLane, Zone},
    state::State,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Parts {
    /// The directions in which a faulty part is faulty. Empty if it does not depend on direction.
    pub(crate) faulty: Directions,
    pub(crate) mover: Mover,
    pub(crate) order: [Direction; 4],
    pub(crate) choice: Choice,
    pub(crate) restore: Restore,
    pub(crate) score: Score,
    /// The moves that it makes when this many are asked for.
    pub(crate) depth: Option<fn(usize) -> usize>,
}

impl Parts {
    pub(crate) const RIGHT: Self = Self {
        faulty: Directions(0),
        mover: Mover::Right,
        order: Direction::ALL,
        choice: Choice::All,
        restore: Restore::Fully,
        score: Score::EveryBoard,
        depth: None,
    };

    pub(crate) fn start(&self, board: &Board) -> State {
        State::new(board, matches!(self.mover, Mover::StaleFlags(_)))
    }

    pub(crate) fn make_move(&self, state: &mut State, direction: Direction) {
        let is_faulty = self.faulty.contains(direction);
        if !is_faulty {
            state.flags.fill(false);
        }
        match self.mover {
            Mover::Wrong(slide) if is_faulty => state.slide(direction, slide),
            Mover::WrongWithin(slide, zone) if is_faulty => {
                state.slide(direction, |lane| slides::wrong_within(lane, slide, zone));
            }
            Mover::StaleFlags(slide) => state.slide(direction, slide),
            Mover::Right | Mover::Wrong(_) | Mover::WrongWithin(..) => {
                state.slide(direction, slides::right)
            }
        }
    }
}

/// A set of directions, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Directions(pub(crate) u8);

impl Directions {
    pub(crate) const ALL: Self = Self(0b1111);

    pub(crate) fn only(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }

    pub(crate) fn contains(self, direction: Direction) -> bool {
        self.0 & Self::only(direction).0 != 0
    }
}

/// How a move is made.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Mover {
    Right,
    /// The faulty directions slide like this.
    Wrong(SlideLane),
    /// The same, but only in lanes whose first wrong cell is in the zone.
    WrongWithin(SlideLane, Zone),
    /// All directions slide like this, but the faulty ones do not clear the flags first.
    StaleFlags(SlideLane),
}

/// Which moves are followed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Choice {
    All,
    NotFaulty,
    NotBanned(Ban),
    Merging,
    Changing,
    /// Only the first move with the highest rating of the boards before and after it.
    Greedy(fn(&State, &State) -> u64),
    /// Only moves to a board that is not recorded yet.
    Unseen {
        records_start: bool,
        /// Whether the boards after the last move are recorded, and looked up.
        records_last: bool,
    },
}

/// How the search gets its board back after a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Restore {
    Fully,
    /// The flags are one grid for the whole search.
    NotFlags,
    NotAfterFaulty,
    /// From the one backup, which is taken at this moment.
    FromBackup(Moment),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    LoopStart,
    EachMove,
}

impl Restore {
    pub(crate) fn back_up(self, state: &mut State, now: Moment) {
        if self == Self::FromBackup(now) {
            state.backup.clone_from(&state.cells);
        }
    }

    pub(crate) fn undo(self, state: &mut State, before: State, was_faulty: bool) {
        match self {
            Self::NotAfterFaulty if was_faulty => {}
            Self::Fully | Self::NotAfterFaulty => *state = before,
            Self::NotFlags => state.cells = before.cells,
            Self::FromBackup(_) => state.cells.clone_from(&state.backup),
        }
    }
}

/// What counts toward the answer.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Score {
    EveryBoard,
    LastBoards,
    /// The tiles that merges make, and this first value of the answer.
    Merges(u64),
    UpTo(u64),
}

impl Score {
    pub(crate) fn of_board(self, state: &State, moves_left: usize) -> u64 {
        match self {
            Self::LastBoards if moves_left > 0 => 0,
            Self::EveryBoard | Self::LastBoards => state.largest_tile(),
            Self::Merges(first_value) => first_value,
            Self::UpTo(cap) => state.largest_tile().min(cap),
        }
    }

    pub(crate) fn of_move(self, before: &State, after: &State) -> u64 {
        match self {
            Self::Merges(_) => after.made_since(before).last().unwrap_or(0),
            Self::EveryBoard | Self::LastBoards | Self::UpTo(_) => 0,
        }
    }
}
