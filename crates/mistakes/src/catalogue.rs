//! Every known mistake. The words for each are `mistake-ID` in the message catalogue.

use crate::{
    ban::Ban,
    flavours,
    parts::{Choice, Parts, Score},
    slides,
};

#[derive(Debug)]
pub struct Mistake {
    /// The name that reports and `--solver` use.
    pub id: &'static str,
    pub area: Area,
    /// A row that it moves left wrongly. Empty if no small row shows it in one move.
    pub(crate) row: &'static [u64],
    /// The parts of each of its flavours.
    pub(crate) parts: fn() -> Vec<Parts>,
}

/// The part of a program that a mistake lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Move,
    /// A move that is wrong only after other moves.
    LaterMove,
    /// The board that a branch starts from.
    Start,
    Depth,
    /// Which moves are tried.
    Choice,
    Score,
}

impl Mistake {
    /// All of them: those in a move, then in the search, then in the answer.
    pub fn all() -> &'static [Self] {
        MISTAKES
    }

    pub fn by_id(id: &str) -> Option<&'static Self> {
        MISTAKES.iter().find(|mistake| mistake.id == id)
    }
}

static MISTAKES: &[Mistake] = &[
    // A merged tile merges again, with the next tile.
    Mistake {
        id: "merge-twice",
        area: Area::Move,
        row: &[2, 2, 4],
        parts: || flavours::sliding(slides::MERGE_TWICE),
    },
    // A merged tile merges again, with the tile before it.
    Mistake {
        id: "merge-backward",
        area: Area::Move,
        row: &[4, 2, 2],
        parts: || flavours::sliding(slides::MERGE_BACKWARD),
    },
    // Tiles are compared before they have slid together.
    Mistake {
        id: "no-gap-merge",
        area: Area::Move,
        row: &[2, 0, 2],
        parts: || flavours::sliding(slides::NO_GAP_MERGE),
    },
    // Nothing slides into the hole that a merge leaves.
    Mistake {
        id: "gap-stays",
        area: Area::Move,
        row: &[2, 2, 4],
        parts: || flavours::sliding(slides::GAP_STAYS),
    },
    // Of three equal tiles, the two far from the wall merge.
    Mistake {
        id: "wrong-pair",
        area: Area::Move,
        row: &[2, 2, 2],
        parts: || flavours::sliding(slides::WRONG_PAIR),
    },
    // The tile farthest from the wall moves first.
    Mistake {
        id: "wrong-end",
        area: Area::Move,
        row: &[0, 2, 4],
        parts: || flavours::sliding(slides::WRONG_END),
    },
    // A tile moves only one cell.
    Mistake {
        id: "one-step",
        area: Area::Move,
        row: &[0, 0, 2],
        parts: || flavours::sliding(slides::ONE_STEP),
    },
    // A tile stops one cell before the wall.
    Mistake {
        id: "stop-short",
        area: Area::Move,
        row: &[0, 0, 0, 2],
        parts: || flavours::sliding(slides::STOP_SHORT),
    },
    // Equal tiles merge through a different one.
    Mistake {
        id: "jump-over",
        area: Area::Move,
        row: &[2, 4, 2],
        parts: || flavours::sliding(slides::JUMP_OVER),
    },
    // Tiles are taken two at a time, even when they differ.
    Mistake {
        id: "pair-skipped",
        area: Area::Move,
        row: &[4, 2, 2],
        parts: || flavours::sliding(slides::PAIR_SKIPPED),
    },
    Mistake {
        id: "one-merge-per-line",
        area: Area::Move,
        row: &[2, 2, 2, 2],
        parts: || flavours::sliding(slides::ONE_MERGE_PER_LINE),
    },
    // The flags that mark merged cells are not cleared between moves.
    Mistake { id: "stale-flags", area: Area::LaterMove, row: &[], parts: flavours::stale_flags },
    // A tile that stays where it is gets erased.
    Mistake {
        id: "clear-after-place",
        area: Area::Move,
        row: &[2, 4, 8, 16],
        parts: flavours::clear_after_place,
    },
    // Java's `Integer` objects are compared with `==`.
    Mistake {
        id: "boxed-equality",
        area: Area::Move,
        row: &[],
        parts: || flavours::sliding(slides::BOXED_EQUALITY),
    },
    Mistake {
        id: "four-moves",
        area: Area::Depth,
        row: &[],
        parts: || flavours::depths(|asked| asked.saturating_sub(1)),
    },
    Mistake {
        id: "six-moves",
        area: Area::Depth,
        row: &[],
        parts: || flavours::depths(|asked| asked + 1),
    },
    // It solves the sibling problem: 12100 has five moves, and 12094 has ten.
    Mistake {
        id: "other-depth",
        area: Area::Depth,
        row: &[],
        parts: || flavours::depths(|asked| if asked == 10 { 5 } else { 10 }),
    },
    // A branch starts from the board that the branch before it left behind.
    Mistake { id: "no-restore", area: Area::Start, row: &[], parts: flavours::no_restore },
    // Deeper calls overwrite the one backup of the board.
    Mistake { id: "shared-backup", area: Area::Start, row: &[], parts: flavours::shared_backup },
    Mistake {
        id: "missing-direction",
        area: Area::Choice,
        row: &[],
        parts: flavours::missing_direction,
    },
    // No direction is tried twice in a row.
    Mistake {
        id: "no-repeat",
        area: Area::Choice,
        row: &[],
        parts: || flavours::choosing(Choice::NotBanned(Ban::Repeat)),
    },
    // A move that merges nothing is skipped.
    Mistake {
        id: "needs-merge",
        area: Area::Choice,
        row: &[],
        parts: || flavours::choosing(Choice::Merging),
    },
    Mistake { id: "greedy", area: Area::Choice, row: &[], parts: flavours::greedy },
    // A board that was seen before is skipped, even with more moves left.
    Mistake {
        id: "seen-without-depth",
        area: Area::Choice,
        row: &[],
        parts: flavours::seen_without_depth,
    },
    // Only merges update the answer.
    Mistake {
        id: "start-not-counted",
        area: Area::Score,
        row: &[],
        parts: || flavours::scoring(&[Score::Merges(0), Score::Merges(2)]),
    },
    // Moves that change nothing are skipped, and only the last boards are scored.
    Mistake { id: "stuck-unscored", area: Area::Score, row: &[], parts: flavours::stuck_unscored },
    Mistake {
        id: "tile-cap",
        area: Area::Score,
        row: &[],
        parts: || flavours::scoring(&[Score::UpTo(2048), Score::UpTo(1024)]),
    },
];
