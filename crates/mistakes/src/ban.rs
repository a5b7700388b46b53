//! Wrong cuts by which one move bans a direction for the next move.

use judge2048_engine::Direction;

use crate::{slides, state::State};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ban {
    /// No direction is played twice in a row.
    Repeat,
    /// This direction is not played again after a move of this kind.
    RepeatAfter(Direction, MoveKind),
    /// No sequence starts with these two moves.
    Opening(Direction, Direction),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum MoveKind {
    /// It leaves two equal tiles together. Each flag says if a merge made the tile, from the wall.
    LeavesEqualTiles([bool; 2]),
    MergesOnce,
    MergesBelowTheLargest,
    Repeats,
}

/// What a search with a ban passes to the next call.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct History {
    last_move: Option<Direction>,
    pub(crate) banned: Option<Direction>,
}

impl Ban {
    /// The history after one more move, which has turned `before` into `after`.
    pub(crate) fn record(
        self,
        history: History,
        direction: Direction,
        before: &State,
        after: &State,
    ) -> History {
        let banned = match self {
            Self::Repeat => Some(direction),
            Self::RepeatAfter(faulty, kind) => {
                let applies = direction == faulty && kind.fits(history, direction, before, after);
                applies.then_some(direction)
            }
            Self::Opening(first, second) => {
                let applies = direction == first && history.last_move.is_none();
                applies.then_some(second)
            }
        };
        History { last_move: Some(direction), banned }
    }
}

impl MoveKind {
    fn fits(self, history: History, direction: Direction, before: &State, after: &State) -> bool {
        let merges = || after.made_since(before).count();
        match self {
            Self::LeavesEqualTiles(flags) => leaves_equal_tiles(before, direction, flags),
            Self::MergesOnce => merges() == 1,
            Self::MergesBelowTheLargest => {
                merges() > 0 && after.largest_tile() == before.largest_tile()
            }
            Self::Repeats => history.last_move == Some(direction),
        }
    }
}

fn leaves_equal_tiles(before: &State, direction: Direction, flags: [bool; 2]) -> bool {
    let mut found = false;
    before.clone().slide(direction, |lane| {
        slides::right(lane);
        for at in 1..lane.len() {
            let are_equal = lane.cells[at] != 0 && lane.cells[at] == lane.cells[at - 1];
            found |= are_equal && lane.flags[at - 1..=at] == flags;
        }
    });
    found
}
