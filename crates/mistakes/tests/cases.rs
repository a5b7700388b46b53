//! What the cases of the checkout are sure to catch and to cover.

#[path = "../examples/add-cases/goals.rs"]
mod goals;
#[path = "../examples/add-cases/model.rs"]
mod model;
#[path = "../examples/add-cases/turning.rs"]
mod turning;

use std::{collections::BTreeSet, path::Path};

use judge2048_engine::{Board, Direction, Limits, Moves, Search};
use judge2048_mistakes::{Mistake, faults};

use crate::{
    goals::{AnswerCase, LONGEST_SIDE, LONGEST_SMALL_SIDE},
    model::Model,
};

fn all_cases() -> Vec<AnswerCase> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cases");
    goals::read_cases(&folder).expect("the case files are valid")
}

fn cases(moves: Moves) -> Vec<AnswerCase> {
    all_cases().into_iter().filter(|case| case.moves == moves).collect()
}

#[test]
fn the_cases_meet_every_goal() {
    let missed = goals::missed(&all_cases());
    assert!(missed.is_empty(), "run the example add-cases for {missed:#?}");
}

#[test]
fn without_cases_every_goal_is_missed() {
    assert_eq!(goals::missed(&[]).len(), goals::all().len());
}

/// A model that is wrong on every board would let any cases meet its goal.
#[test]
fn an_easy_board_catches_none_of_the_narrow_faults() {
    let board = Board::from_rows(&[[0; 4], [0, 4, 4, 0], [0; 4], [0; 4]]).unwrap();
    let mut slides = [faults::single_directions(), faults::near_slides()].concat();
    // A slide that is wrong in all four directions may well fail here.
    slides.retain(|fault| !fault.name.contains("-always"));
    let searches = [faults::repeats(Moves::EASY), faults::openings()];
    for fault in searches.iter().flatten().chain(&slides) {
        assert!(!fault.shows_on(&board, Moves::EASY, 8), "{}", fault.name);
    }
    for fault in turning::all(Moves::EASY) {
        assert!(!fault.shows_on(&board, Moves::EASY, 8), "{}", fault.name());
    }
}

#[test]
fn every_side_and_every_value_occurs() {
    for (moves, largest) in [(Moves::EASY, 15), (Moves::HARD, 18)] {
        let cases = cases(moves);
        let sides: BTreeSet<_> = cases.iter().map(|case| case.board.side()).collect();
        assert_eq!(sides, (1..=LONGEST_SIDE).collect(), "{moves} moves");
        let exponents: BTreeSet<_> = cases.iter().map(|case| case.answer.ilog2()).collect();
        assert_eq!(exponents, (1..=largest).collect(), "{moves} moves");
    }
}

/// The boards after the moves that change something.
fn next_boards(board: &Board) -> Vec<Board> {
    let boards = Direction::ALL.map(|direction| board.after(direction));
    boards.into_iter().filter(|next| next != board).collect()
}

#[test]
fn ten_move_cases_catch_a_zero_for_a_stuck_board() {
    let flavour = Mistake::by_id("stuck-unscored").unwrap().typical();
    let mut sides = Vec::new();
    for case in cases(Moves::HARD) {
        if next_boards(&case.board).is_empty() {
            assert_eq!(flavour.search(&case.board, &Limits::new(Moves::HARD)).tile, 0);
            sides.push(case.board.side());
        }
    }
    // Many programs treat one cell apart, so that board alone would not do.
    for side in [1, 2, 3, LONGEST_SIDE] {
        assert!(sides.contains(&side), "no stuck board has a side of {side}");
    }
}

#[test]
fn ten_move_cases_have_a_board_whose_merges_end_after_one_move() {
    let can_merge = |board: &Board| {
        next_boards(board).iter().any(|next| next.tiles().count() < board.tiles().count())
    };
    let merges_only_now =
        |board: &Board| can_merge(board) && !next_boards(board).iter().any(can_merge);
    assert!(cases(Moves::HARD).iter().any(|case| merges_only_now(&case.board)));
}

/// The sequences of `moves` moves that end with the tile on the board.
fn winning_sequences(board: &Board, moves: usize, tile: u64) -> Vec<Vec<Direction>> {
    if moves == 0 {
        return if board.largest_tile() == tile { vec![Vec::new()] } else { Vec::new() };
    }
    let mut sequences = Vec::new();
    for first in Direction::ALL {
        for mut sequence in winning_sequences(&board.after(first), moves - 1, tile) {
            sequence.insert(0, first);
            sequences.push(sequence);
        }
    }
    sequences
}

#[test]
fn every_move_and_pair_of_moves_is_needed_somewhere() {
    let mut winners = Vec::new();
    for case in cases(Moves::EASY) {
        if case.board.side() <= LONGEST_SMALL_SIDE {
            winners.push((winning_sequences(&case.board, 5, case.answer), case.board));
        }
    }
    // Whether some board is won only by sequences that pass the test.
    let is_needed = |test: &dyn Fn(&Board, &[Direction]) -> bool| {
        winners.iter().any(|(sequences, board)| sequences.iter().all(|moves| test(board, moves)))
    };

    for first in Direction::ALL {
        for second in Direction::ALL {
            for step in 0..3 {
                let has_pair = is_needed(&|_, moves| moves[step..].starts_with(&[first, second]));
                assert!(has_pair, "{first}, {second} from step {step}");
            }
        }
        // Opposite last moves merge the same values, so only the axis of move 5 can be forced.
        for axis in Direction::ALL.chunks(2) {
            let has_ending = is_needed(&|_, moves| moves[3] == first && axis.contains(&moves[4]));
            assert!(has_ending, "{first}, then {axis:?}");
        }
    }
    let merges_only_at_the_end = |board: &Board, moves: &[Direction]| {
        board.after_all(&moves[..4]).tiles().count() == board.tiles().count()
    };
    assert!(is_needed(&merges_only_at_the_end));
}
