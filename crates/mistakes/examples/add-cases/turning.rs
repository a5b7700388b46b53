//! Programs that have one slide, turn the board for the other directions, and forget a turn when a
//! move changes nothing.
//!
//! They are not made of `Parts`: their loop runs over turns, and which direction a round plays
//! depends on the turns that were forgotten before it.

use std::collections::HashSet;

use judge2048_engine::{Board, Direction, Moves};
use judge2048_mistakes::permutations;

use crate::model::Model;

#[derive(Clone, Debug)]
pub(crate) struct Turning {
    name: String,
    slide: Direction,
    forgets: Forgets,
}

#[derive(Clone, Copy, Debug)]
enum Forgets {
    /// Each round of the loop ends with this many clockwise quarter turns, which are skipped.
    NextTurn(usize),
    /// A move is: turn, slide, turn back. The board stays turned.
    TurnBack(TurnBack),
}

#[derive(Clone, Copy, Debug)]
struct TurnBack {
    /// The clockwise quarter turns of each round of the loop. `0 3 2 1` is the other sense.
    turns: [usize; 4],
    /// The next call gets the board turned back, and not as it was slid.
    before_call: bool,
    /// The board is put back from a copy after each call, which undoes the harm.
    restores: bool,
    /// Only the move with this many turns forgets, as in four pasted functions.
    only: Option<usize>,
    /// The move is followed all the same, so a spare move can make up for the turn.
    follows: bool,
}

pub(crate) fn all(moves: Moves) -> Vec<Turning> {
    let mut ways = vec![
        ("no-next-turn-clockwise".to_owned(), Forgets::NextTurn(1)),
        ("no-next-turn-anticlockwise".to_owned(), Forgets::NextTurn(3)),
    ];
    for turns in permutations([0, 1, 2, 3]) {
        let order = turns.map(|count| count.to_string()).concat();
        for (when, before_call) in [("early", true), ("late", false)] {
            for (copy, restores) in [("", false), ("-restored", true)] {
                let name = format!("no-{when}-turn-back-{order}{copy}");
                let plain = TurnBack { turns, before_call, restores, only: None, follows: false };
                ways.push((name.clone(), Forgets::TurnBack(plain)));
                // The narrower ways need a board with no move to spare: too rare at ten moves.
                if moves == Moves::EASY {
                    for (ending, narrow) in narrower(plain) {
                        ways.push((format!("{name}{ending}"), Forgets::TurnBack(narrow)));
                    }
                }
            }
        }
    }
    let mut faults = Vec::new();
    for slide in Direction::ALL {
        for (name, forgets) in &ways {
            faults.push(Turning { name: format!("{name}-{slide}"), slide, forgets: *forgets });
        }
    }
    faults
}

/// The ways to forget a turn that do less harm than `plain`, each with an ending for its name.
fn narrower(plain: TurnBack) -> Vec<(String, TurnBack)> {
    let mut ways = vec![("-followed".to_owned(), TurnBack { follows: true, ..plain })];
    for (round, &turns) in plain.turns.iter().enumerate() {
        // It does no harm if the later rounds only trade directions.
        let later = &plain.turns[round + 1..];
        if later.iter().any(|other| !later.contains(&((other + turns) % 4))) {
            let only = TurnBack { only: Some(turns), ..plain };
            ways.push((format!("-only-{turns}"), only));
            ways.push((format!("-only-{turns}-followed"), TurnBack { follows: true, ..only }));
        }
    }
    ways
}

impl Model for Turning {
    fn name(&self) -> &str {
        &self.name
    }

    fn shows_on(&self, board: &Board, moves: Moves, answer: u64) -> bool {
        !self.reaches(board, moves.get(), answer)
    }
}

impl Turning {
    /// Whether the program makes the tile.
    fn reaches(&self, start: &Board, moves: usize, tile: u64) -> bool {
        let mut seen = HashSet::new();
        let mut calls = vec![(start.clone(), moves)];
        while let Some((board, moves_left)) = calls.pop() {
            if board.largest_tile() >= tile {
                return true;
            }
            // The slide is right, so a tile at most doubles in a move.
            let can_reach = board.largest_tile() << moves_left >= tile;
            if can_reach && seen.insert((board.clone(), moves_left)) {
                let next_boards = match self.forgets {
                    Forgets::NextTurn(turns) => self.without_next_turn(board, turns),
                    Forgets::TurnBack(turn_back) => self.without_turn_back(&board, turn_back),
                };
                calls.extend(next_boards.into_iter().map(|next| (next, moves_left - 1)));
            }
        }
        false
    }

    /// The boards that one call passes to the next calls.
    fn without_next_turn(&self, mut board: Board, turns: usize) -> Vec<Board> {
        let mut next_boards = Vec::new();
        for _ in 0..4 {
            let slid = board.after(self.slide);
            if slid != board {
                next_boards.push(slid);
                board = turned(&board, turns);
            }
        }
        next_boards
    }

    /// The boards that one call passes to the next calls.
    fn without_turn_back(&self, start: &Board, turn_back: TurnBack) -> Vec<Board> {
        let mut board = start.clone();
        let mut next_boards = Vec::new();
        for turns in turn_back.turns {
            let facing = turned(&board, turns);
            let slid = facing.after(self.slide);
            if slid == facing {
                if turn_back.only.is_none_or(|only| only == turns) {
                    board = facing;
                }
                if turn_back.follows {
                    next_boards.push(board.clone());
                }
            } else {
                next_boards.push(if turn_back.before_call {
                    turned(&slid, 4 - turns)
                } else {
                    slid
                });
                if turn_back.restores {
                    board = start.clone();
                }
            }
        }
        next_boards
    }
}

/// The board after this many clockwise quarter turns.
fn turned(board: &Board, turns: usize) -> Board {
    let last = board.side() - 1;
    board.rebuilt(|row, column| match turns % 4 {
        0 => board[(row, column)],
        1 => board[(last - column, row)],
        2 => board[(last - row, last - column)],
        _ => board[(column, last - row)],
    })
}
