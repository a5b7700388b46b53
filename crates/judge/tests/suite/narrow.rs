//! The faults that are not in the catalogue, or that show only on some boards.

use judge2048_engine::{Board, Moves};
use rayon::prelude::*;

use crate::{
    cases,
    faults::{self, Fault, LONGEST_SIDE},
};

fn assert_caught(faults: &[Fault], moves: Moves, least_side: usize) {
    let mut cases = cases(moves);
    cases.retain(|case| case.board.side() >= least_side);
    // The order is only for speed. Few tiles are quick to search, and the wide files catch much.
    cases.sort_by_cached_key(|case| {
        (case.board.side() > 6, !case.id.contains("wide/"), case.board.tiles().count())
    });
    faults.par_iter().for_each(|fault| {
        let mut cases: Vec<_> = cases.iter().collect();
        // A case that was made for the fault names it.
        cases.sort_by_cached_key(|case| {
            !case.note.as_ref().is_some_and(|note| note.contains(&fault.name))
        });
        let caught = cases.iter().any(|case| {
            case.answer().is_some_and(|(_, answer)| fault.shows_on(&case.board, moves, answer))
        });
        assert!(caught, "nothing catches {} at {moves} moves", fault.name);
    });
}

#[test]
fn cuts_on_repeating_a_direction_are_caught() {
    assert_caught(&faults::repeats(Moves::EASY), Moves::EASY, 1);
    assert_caught(&faults::repeats(Moves::HARD), Moves::HARD, 1);
}

#[test]
fn a_board_that_stays_turned_is_caught() {
    assert_caught(&faults::turns(Moves::EASY), Moves::EASY, 1);
    assert_caught(&faults::turns(Moves::HARD), Moves::HARD, 1);
}

#[test]
fn each_rule_decides_on_the_longest_side() {
    assert_caught(&faults::slides(), Moves::EASY, LONGEST_SIDE);
    assert_caught(&faults::single_directions(), Moves::EASY, LONGEST_SIDE);
}

#[test]
fn each_rule_decides_on_the_longest_side_in_ten_moves() {
    assert_caught(&faults::slides(), Moves::HARD, LONGEST_SIDE);
}

#[test]
fn each_rule_decides_near_the_wall_and_far_from_it() {
    assert_caught(&faults::near_slides(), Moves::EASY, LONGEST_SIDE);
    assert_caught(&faults::far_slides(), Moves::EASY, LONGEST_SIDE);
}

#[test]
fn ten_move_cases_force_every_opening_pair() {
    assert_caught(&faults::pairs(&[1]), Moves::HARD, 1);
}

#[test]
fn ten_move_cases_catch_every_wrong_slide_in_one_direction() {
    assert_caught(&faults::single_directions(), Moves::HARD, 1);
}

/// A model that is wrong on every board would pass the tests above with any cases.
#[test]
fn an_easy_board_catches_none_of_the_faults() {
    let board =
        Board::from_rows(&[[0, 0, 0, 0], [0, 4, 4, 0], [0, 0, 0, 0], [0, 0, 0, 0]]).unwrap();
    let searches = [faults::repeats(Moves::EASY), faults::turns(Moves::EASY), faults::pairs(&[1])];
    for fault in searches.iter().flatten() {
        assert!(!fault.shows_on(&board, Moves::EASY, 8), "{}", fault.name);
    }
    for fault in faults::single_directions().iter().chain(&faults::near_slides()) {
        if fault.direction.is_some() {
            assert!(!fault.shows_on(&board, Moves::EASY, 8), "{}", fault.name);
        }
    }
}
