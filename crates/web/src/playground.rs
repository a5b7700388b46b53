//! The requests that need no program.

use judge2048_boards::random;
use judge2048_casefile::{Input, read_board};
use judge2048_cursor_merge::CursorMerge;
use judge2048_engine::{Board, Direction, Exhaustive, Limits, Moves};
use judge2048_judge::{Game, solve};
use judge2048_report::{Words, browser, errors, say};
use judge2048_rotate_left::RotateLeft;
use judge2048_vector::Vector;
use judge2048_visited_flag::VisitedFlag;

use crate::{
    bridge::{Answer, Reply},
    progress,
};

const SIDE_OF_A_RANDOM_BOARD: usize = 4;

pub(crate) fn play(words: &Words, board: &str, moves: &str) -> Answer {
    let mut game = Game::new(typed_board(words, board)?, typed_moves(words, moves)?);
    game.add_player("cursor-merge", &Exhaustive(CursorMerge));
    game.add_player("visited-flag", &Exhaustive(VisitedFlag));
    game.add_player("rotate-left", &Exhaustive(RotateLeft));
    Reply::of_html(browser::playground(words, &game))
}

pub(crate) fn best_sequence(words: &Words, board: &str, limit: Moves) -> Answer {
    let board = typed_board(words, board)?;
    progress::begin(&say!(words, "progress.searching"));
    let solution = solve(&Vector::new(), board, &Limits::new(limit), true);
    Reply::of_html(browser::best_sequence(words, solution))
}

pub(crate) fn random_board(seed: u64) -> Reply {
    let mut boards = (0..).map(|index| random(seed, index, Moves::EASY));
    let board = boards.find(|board| board.side() == SIDE_OF_A_RANDOM_BOARD);
    Reply { text: board.map(|board| board.to_string()), ..Reply::default() }
}

pub(crate) fn typed_board(words: &Words, text: &str) -> Result<Board, Reply> {
    let input = Input::from_bytes(say!(words, "web-board.name"), text.as_bytes());
    read_board(&input).map_err(|error| Reply::of_error(errors::in_file(words, &error)))
}

pub(crate) fn typed_moves(words: &Words, letters: &str) -> Result<Vec<Direction>, Reply> {
    if letters.is_empty() {
        return Ok(Vec::new());
    }
    Direction::parse_sequence(letters)
        .map_err(|error| Reply::of_error(errors::in_sequence(words, &error)))
}
