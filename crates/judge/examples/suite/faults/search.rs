//! Searches a board as a program with one of the faults would.

use std::collections::HashMap;

use Direction::{Down, Left, Right, Up};
use judge2048_engine::{Board, Direction, Limits, Moves, Search, Slide, Tile};

use super::{After, END, Fault, Kind, Slip, Zone};

/// What a call of the faulty search gets.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Call {
    board: Board,
    /// The move before, kept only where the fault looks at it.
    previous: Option<Direction>,
    banned: Option<Direction>,
}

impl Call {
    fn new(board: Board) -> Self {
        Self { board, previous: None, banned: None }
    }
}

impl Fault {
    /// Whether a program with this fault prints something other than `answer`.
    pub(crate) fn shows_on(&self, board: &Board, moves: Moves, answer: u64) -> bool {
        if let Kind::Known(flavour) = self.kind {
            return flavour.search(board, &Limits::new(moves)).tile != answer;
        }
        // With right slides a tile at most doubles in a move, and none passes the answer.
        let slides_right = !matches!(self.kind, Kind::Within(..));
        let (mut best, mut seen) = (0, HashMap::new());
        let mut calls = vec![(Call::new(board.clone()), 0)];
        while let Some((call, made)) = calls.pop() {
            let (largest, left) = (call.board.largest_tile(), moves.get() - made);
            best = best.max(largest);
            if best > answer || slides_right && best == answer {
                break;
            }
            if left == 0 || slides_right && largest << left < answer {
                continue;
            }
            // An earlier visit did all that this one can, unless a cut at one step was still ahead.
            let step_ahead = matches!(self.kind, Kind::NoPair(_, step) if made <= step);
            if !step_ahead {
                let earliest = seen.entry(call.clone()).or_insert(usize::MAX);
                if *earliest <= made {
                    continue;
                }
                *earliest = made;
            }
            calls.extend(self.next_calls(&call, made + 1).into_iter().map(|next| (next, made + 1)));
        }
        best != answer
    }

    /// The calls that make move number `number`.
    fn next_calls(&self, call: &Call, number: usize) -> Vec<Call> {
        if let Kind::Turning(slide, slip) = self.kind {
            return turning_calls(&call.board, slide, slip);
        }
        let mut calls = Vec::new();
        for direction in Direction::ALL {
            if call.banned == Some(direction) {
                continue;
            }
            let mut next = Call::new(call.board.after(direction));
            match self.kind {
                Kind::Within(flavour, zone) if self.direction.is_none_or(|d| d == direction) => {
                    spoil(&mut next.board, &flavour.slide(&call.board, direction), direction, zone);
                }
                Kind::NoRepeat(faulty, after) if faulty == direction => {
                    next.previous = Some(direction);
                    next.banned = after.holds(call, &next.board, direction).then_some(direction);
                }
                Kind::NoPair([first, second], step) if (first, step) == (direction, number) => {
                    next.banned = Some(second);
                }
                _ => {}
            }
            calls.push(next);
        }
        calls
    }
}

impl After {
    fn holds(self, call: &Call, after: &Board, direction: Direction) -> bool {
        let merges = call.board.tiles().count() - after.tiles().count();
        match self {
            Self::EqualTiles(made) => leaves_equal_tiles(&call.board, direction, made),
            Self::OneMerge => merges == 1,
            Self::MergeBelowTheLargest => {
                merges > 0 && after.largest_tile() == call.board.largest_tile()
            }
            Self::SameMove => call.previous == Some(direction),
        }
    }
}

fn leaves_equal_tiles(board: &Board, direction: Direction, made: [bool; 2]) -> bool {
    for line in 0..board.side() {
        let mut tiles = cells(board.side(), direction, line).filter_map(|at| board[at]).peekable();
        let mut last: Option<(Tile, bool)> = None;
        while let Some(tile) = tiles.next() {
            let merged = tiles.next_if_eq(&tile).is_some();
            let tile = if merged { tile.doubled() } else { tile };
            if last == Some((tile, made[0])) && merged == made[1] {
                return true;
            }
            last = Some((tile, merged));
        }
    }
    false
}

/// Copies from `wrong` each line whose first wrong cell is in the zone.
fn spoil(right: &mut Board, wrong: &Board, direction: Direction, zone: Zone) {
    let side = right.side();
    for line in 0..side {
        let first_wrong = cells(side, direction, line).position(|at| right[at] != wrong[at]);
        let is_in_zone = first_wrong.is_some_and(|distance| match zone {
            Zone::Anywhere => true,
            Zone::Near => distance < END,
            Zone::Far => distance + END >= side,
        });
        if is_in_zone {
            for at in cells(side, direction, line) {
                right[at] = wrong[at];
            }
        }
    }
}

/// The cells of a line, starting at the wall.
fn cells(side: usize, direction: Direction, line: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..side).map(move |distance| match direction {
        Left => (line, distance),
        Right => (line, side - 1 - distance),
        Up => (distance, line),
        Down => (side - 1 - distance, line),
    })
}

fn turning_calls(start: &Board, slide: Direction, slip: Slip) -> Vec<Call> {
    let (mut board, mut calls) = (start.clone(), Vec::new());
    for round in 0..4 {
        let times = match slip {
            Slip::TurnBack { turns, .. } => turns[round],
            Slip::NextTurn(_) => 0,
        };
        let facing = turned(&board, times);
        let slid = facing.after(slide);
        if slid == facing {
            if let Slip::TurnBack { only, follows, .. } = slip {
                if only.is_none_or(|only| only == times) {
                    board = facing;
                }
                if follows {
                    calls.push(Call::new(board.clone()));
                }
            }
            continue;
        }
        match slip {
            Slip::TurnBack { before_call, restores, .. } => {
                calls.push(Call::new(if before_call { turned(&slid, 4 - times) } else { slid }));
                if restores {
                    board = start.clone();
                }
            }
            Slip::NextTurn(times) => {
                calls.push(Call::new(slid));
                board = turned(&board, times);
            }
        }
    }
    calls
}

/// The board after this many clockwise quarter turns.
fn turned(board: &Board, times: usize) -> Board {
    let last = board.side() - 1;
    board.rebuilt(|row, column| match times % 4 {
        0 => board[(row, column)],
        1 => board[(last - column, row)],
        2 => board[(last - row, last - column)],
        _ => board[(column, last - row)],
    })
}
