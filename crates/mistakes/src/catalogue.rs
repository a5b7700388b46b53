//! Every known mistake, in words for the person who made it.

use judge2048_engine::{Board, Direction, Slide};

use crate::{
    Flavour, flavours,
    parts::{Choice, Parts, Score},
    slides,
};

/// A kind of mistake.
#[derive(Debug)]
pub struct Mistake {
    /// The name that reports and `--solver` use.
    pub id: &'static str,
    /// What happens.
    pub effect: &'static str,
    /// What it usually looks like in code.
    pub cause: &'static str,
    /// How to mend it.
    pub fix: &'static str,
    /// A row that it moves left wrongly, or none if its fault is not in one move.
    line: &'static [u64],
    parts: fn() -> Vec<Parts>,
}

impl Mistake {
    /// All of them: those in a move, then in the search, then in the answer.
    pub fn all() -> &'static [Self] {
        MISTAKES
    }

    /// The mistake with this id.
    pub fn by_id(id: &str) -> Option<&'static Self> {
        MISTAKES.iter().find(|mistake| mistake.id == id)
    }

    /// Every way to make it that is modelled. There is at least one.
    pub fn flavours(&'static self) -> Vec<Flavour> {
        (self.parts)().into_iter().map(|parts| Flavour { mistake: self, parts }).collect()
    }

    /// The plainest way to make it.
    pub fn typical(&'static self) -> Flavour {
        self.flavours()[0]
    }

    /// A line, what the rules make of it, and what the mistake does. Each is read from the left, or
    /// from the top. `None` unless the mistake is in a single move.
    #[doc(hidden)]
    pub fn example(&'static self, direction: Direction) -> Option<[Vec<u64>; 3]> {
        let mut rows = vec![vec![0; self.line.len()]; self.line.len()];
        *rows.first_mut()? = self.line.into();
        let board = Board::from_rows(&rows).ok()?;
        let boards = [
            board.clone(),
            board.after(Direction::Left),
            self.typical().slide(&board, Direction::Left),
        ];
        let mut lines = boards.map(|board| board.to_rows().remove(0));
        if matches!(direction, Direction::Right | Direction::Down) {
            lines.iter_mut().for_each(|line| line.reverse());
        }
        Some(lines)
    }
}

static MISTAKES: &[Mistake] = &[
    Mistake {
        id: "merge-twice",
        line: &[2, 2, 4],
        effect: "A tile made by a merge merges with the next tile in the same move: `2 2 4` moved \
            left gives `8`, not `4 4`.",
        cause: "The cursor stays on the merged tile, or nothing marks that tile as merged.",
        fix: "After a merge, advance the cursor or set a flag on the cell, and check it before \
            the next merge.",
        parts: || flavours::sliding(slides::MERGE_TWICE),
    },
    Mistake {
        id: "merge-backward",
        line: &[4, 2, 2],
        effect: "A tile made by a merge merges with the tile before it: `4 2 2` moved left gives \
            `8`, not `4 4`.",
        cause: "The tile keeps walking after a merge, or the pass repeats until nothing changes.",
        fix: "End a tile's turn at its first merge, and make only one merging pass in a move.",
        parts: || flavours::sliding(slides::MERGE_BACKWARD),
    },
    Mistake {
        id: "no-gap-merge",
        line: &[2, 0, 2],
        effect: "Equal tiles with an empty cell between them do not merge: `2 0 2` moved left \
            gives `2 2`, not `4`.",
        cause: "Neighbouring cells are compared before the tiles have slid together.",
        fix: "Take the zeros out first, then merge.",
        parts: || flavours::sliding(slides::NO_GAP_MERGE),
    },
    Mistake {
        id: "gap-stays",
        line: &[2, 2, 4],
        effect: "A merge leaves a hole: `2 2 4` moved left gives `4 0 4`, not `4 4 0`.",
        cause: "The move slides, merges, and does not slide again.",
        fix: "Close the gaps once more after merging.",
        parts: || flavours::sliding(slides::GAP_STAYS),
    },
    Mistake {
        id: "wrong-pair",
        line: &[2, 2, 2],
        effect: "Of three equal tiles, the two far from the wall merge: `2 2 2` moved left gives \
            `2 4`, not `4 2`.",
        cause: "The merging loop was copied from the opposite direction and still runs the old \
            way.",
        fix: "Start merging at the wall that the tiles move toward.",
        parts: || flavours::sliding(slides::WRONG_PAIR),
    },
    Mistake {
        id: "wrong-end",
        line: &[0, 2, 4],
        effect: "Tiles are blocked by others that have not moved yet: `0 2 4` moved left gives `2 \
            0 4`, not `2 4 0`.",
        cause: "The loop moves the tile farthest from the wall first, often because all \
            directions share one scan order.",
        fix: "Move the tile nearest the wall first. For right and down, scan backward.",
        parts: || flavours::sliding(slides::WRONG_END),
    },
    Mistake {
        id: "one-step",
        line: &[0, 0, 2],
        effect: "A tile moves only one cell: `0 0 2` moved left gives `0 2 0`, not `2 0 0`.",
        cause: "An `if` moves the tile where a `while` is needed.",
        fix: "Keep moving each tile until the wall or another tile stops it.",
        parts: || flavours::sliding(slides::ONE_STEP),
    },
    Mistake {
        id: "stop-short",
        line: &[0, 0, 0, 2],
        effect: "A tile stops one cell before an empty edge cell: `0 0 0 2` moved left gives `0 2 \
            0 0`.",
        cause: "The bound of the walk is off by one, such as `> 1` for `> 0`, or the tile steps \
            back even at the wall.",
        fix: "Let the walk reach the first and the last cell of a line.",
        parts: || flavours::sliding(slides::STOP_SHORT),
    },
    Mistake {
        id: "jump-over",
        line: &[2, 4, 2],
        effect: "Equal tiles merge through a different one: `2 4 2` moved left gives `4 4`, but \
            it should stay.",
        cause: "The search for a partner does not stop at the first tile that it meets.",
        fix: "Stop at the first cell that is not empty, whether it is equal or not.",
        parts: || flavours::sliding(slides::JUMP_OVER),
    },
    Mistake {
        id: "pair-skipped",
        line: &[4, 2, 2],
        effect: "A pair behind a different tile is missed: `4 2 2` moved left stays, but it \
            should give `4 4`.",
        cause: "Two tiles are taken at a time, and both are put down when they differ.",
        fix: "When two tiles differ, put down only the first. The second may merge with the third.",
        parts: || flavours::sliding(slides::PAIR_SKIPPED),
    },
    Mistake {
        id: "one-merge-per-line",
        line: &[2, 2, 2, 2],
        effect: "Only one pair merges in a line: `2 2 2 2` moved left gives `4 2 2`, not `4 4`.",
        cause: "A `break` follows the merge, or one flag covers the whole line.",
        fix: "Go on to the end of the line. Only the merged tile is finished for this move.",
        parts: || flavours::sliding(slides::ONE_MERGE_PER_LINE),
    },
    Mistake {
        id: "stale-flags",
        line: &[],
        effect: "A cell that had a merge in an earlier move refuses to merge again.",
        cause: "The grid of merged flags is not cleared between moves.",
        fix: "Clear the flags at the start of every move, or make them a local variable of the \
            move.",
        parts: || flavours::stale_flags(),
    },
    Mistake {
        id: "clear-after-place",
        line: &[2, 4, 8, 16],
        effect: "A tile that should stay where it is disappears: `2 4 8 16` moved left gives `2 8 \
            16 0`.",
        cause: "The old cell is set to 0 after the tile is placed, even when both are the same \
            cell.",
        fix: "Save the tile, clear its old cell, and only then place it.",
        parts: || flavours::clear_after_place(),
    },
    Mistake {
        id: "boxed-equality",
        line: &[],
        effect: "Tiles of 128 or more never merge.",
        cause: "In Java, two `Integer` objects are compared with `==`, which works only up to \
            127. Python's `is` has a similar limit.",
        fix: "Compare with `equals`, or copy the values into `int` variables first. In Python, \
            use `==`.",
        parts: || flavours::sliding(slides::BOXED_EQUALITY),
    },
    Mistake {
        id: "four-moves",
        line: &[],
        effect: "The search makes one move too few.",
        cause: "The depth starts at 1 and stops at 5, or the last board is never scored.",
        fix: "Start the depth at 0, and score the board when the depth equals the number of moves.",
        parts: || flavours::depths(|asked| asked.saturating_sub(1)),
    },
    Mistake {
        id: "six-moves",
        line: &[],
        effect: "The search makes one move too many.",
        cause: "The depth test is `> 5` where `== 5` is needed, or the last level makes a move \
            before it scores.",
        fix: "Start the depth at 0, and stop when it equals the number of moves.",
        parts: || flavours::depths(|asked| asked + 1),
    },
    Mistake {
        id: "other-depth",
        line: &[],
        effect: "The search makes ten moves where five are asked, or five where ten are.",
        cause: "It solves the sibling problem: 12100 (Easy) has five moves, and 12094 (Hard) has \
            ten.",
        fix: "Change the depth limit, or judge it with the other number of moves.",
        parts: || flavours::depths(|asked| if asked == 10 { 5 } else { 10 }),
    },
    Mistake {
        id: "no-restore",
        line: &[],
        effect: "A branch starts from the board that the branch before it left behind.",
        cause: "The board is changed in place and not put back, or its copy shares the rows \
            (`board[:]`, `clone()`, `slice()`). Or every call, the deepest too, overwrites one \
            global backup.",
        fix: "Give each branch a deep copy: copy every row.",
        parts: || flavours::no_restore(),
    },
    Mistake {
        id: "shared-backup",
        line: &[],
        effect: "The board is put back from a backup that a deeper call has overwritten.",
        cause: "The backup is one global or static array.",
        fix: "Make the backup a local variable of the recursive function.",
        parts: || flavours::shared_backup(),
    },
    Mistake {
        id: "missing-direction",
        line: &[],
        effect: "Some direction is never tried.",
        cause: "The loop over directions ends early, or two cases call the same move.",
        fix: "Check that left, right, up and down are each reached, and that each does its own \
            move.",
        parts: || flavours::missing_direction(),
    },
    Mistake {
        id: "no-repeat",
        line: &[],
        effect: "The same direction is never tried twice in a row.",
        cause: "The search assumes that a repeat changes nothing. But `2 2 4` needs left twice to \
            give `8`.",
        fix: "Allow repeats. Skip a move only when it leaves the board unchanged.",
        parts: || flavours::choosing(Choice::NoRepeat),
    },
    Mistake {
        id: "needs-merge",
        line: &[],
        effect: "A move that merges nothing is skipped.",
        cause: "The search treats \"no merge\" as \"no change\". But such a move can line tiles \
            up for the next one.",
        fix: "Skip a move only when it leaves the board unchanged.",
        parts: || flavours::choosing(Choice::Merging),
    },
    Mistake {
        id: "greedy",
        line: &[],
        effect: "Only the move that looks best now is followed.",
        cause: "The program picks one direction at each step instead of trying all four.",
        fix: "Try every sequence. Five moves make only 1024 of them.",
        parts: || flavours::greedy(),
    },
    Mistake {
        id: "seen-without-depth",
        line: &[],
        effect: "A board that was seen before is skipped, even when more moves are left this time.",
        cause: "A depth-first search keeps a set of visited boards without their depth.",
        fix: "Store the depth with each board, or search breadth first, or drop the set.",
        parts: || flavours::seen_without_depth(),
    },
    Mistake {
        id: "start-not-counted",
        line: &[],
        effect: "A tile that was there from the start never counts as the answer.",
        cause: "The answer is updated only when two tiles merge.",
        fix: "Start the answer at the largest tile of the input.",
        parts: || flavours::scoring(&[Score::Merges(0), Score::Merges(2)]),
    },
    Mistake {
        id: "stuck-unscored",
        line: &[],
        effect: "A board that no move can change gets no answer: `2 4` over `4 2` gives 0, not 4.",
        cause: "Moves that change nothing are skipped, and only boards at full depth are scored.",
        fix: "Score every board that the search reaches, the first one too.",
        parts: || flavours::stuck_unscored(),
    },
    Mistake {
        id: "tile-cap",
        line: &[],
        effect: "Tiles are assumed to stop at 1024 or 2048.",
        cause: "The limit of the input, or the goal of the game, is used as a limit of the answer.",
        fix: "Remove the limit. Five moves can make 32768.",
        parts: || flavours::scoring(&[Score::UpTo(2048), Score::UpTo(1024)]),
    },
];
