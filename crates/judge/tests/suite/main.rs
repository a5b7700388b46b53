//! What the cases of the checkout are sure to catch and to cover.

#[path = "../../examples/suite/faults/mod.rs"]
mod faults;
mod narrow;

use std::{collections::BTreeSet, path::Path};

use judge2048_casefile::{Case, CaseSet};
use judge2048_engine::{Board, Direction, Limits, Moves, Search};
use judge2048_judge::cases_for_programs;
use judge2048_mistakes::{Flavour, Mistake};
use rayon::prelude::*;

/// The cases that a program gets.
fn cases(moves: Moves) -> Vec<Case> {
    let mut set = CaseSet::default();
    set.add_path(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cases"), "");
    let cases = set.finish().expect("the case files are valid");
    cases_for_programs(&cases, moves).into_iter().cloned().collect()
}

/// Their boards and answers.
fn suite(moves: Moves) -> Vec<(Board, u64)> {
    let with_answer = |case: &Case| Some((case.board.clone(), case.answer()?.1));
    cases(moves).iter().filter_map(with_answer).collect()
}

fn assert_all_caught(flavours: Vec<Flavour>, moves: Moves) {
    let suite = suite(moves);
    flavours.par_iter().for_each(|flavour| {
        let caught = suite
            .iter()
            .any(|(board, answer)| flavour.search(board, &Limits::new(moves)).tile != *answer);
        assert!(caught, "nothing catches {flavour:?}");
    });
}

#[test]
fn five_move_cases_catch_every_flavour_of_every_mistake() {
    assert_all_caught(Mistake::all().iter().flat_map(Mistake::flavours).collect(), Moves::EASY);
}

#[test]
fn ten_move_cases_catch_every_mistake() {
    assert_all_caught(Mistake::all().iter().map(Mistake::typical).collect(), Moves::HARD);
}

#[test]
fn every_side_and_every_value_occurs() {
    for (moves, largest) in [(Moves::EASY, 15), (Moves::HARD, 18)] {
        let suite = suite(moves);
        let sides: BTreeSet<_> = suite.iter().map(|(board, _)| board.side()).collect();
        assert_eq!(sides, (1..=20).collect(), "{moves} moves");
        let exponents: BTreeSet<_> = suite.iter().map(|(_, answer)| answer.ilog2()).collect();
        assert_eq!(exponents, (1..=largest).collect(), "{moves} moves");
    }
}

#[test]
fn ten_move_cases_catch_a_zero_for_a_stuck_board() {
    let flavour = Mistake::by_id("stuck-unscored").unwrap().typical();
    let mut sides = Vec::new();
    for (board, _) in suite(Moves::HARD) {
        if Direction::ALL.iter().all(|&direction| board.after(direction) == board) {
            assert_eq!(flavour.search(&board, &Limits::new(Moves::HARD)).tile, 0);
            sides.push(board.side());
        }
    }
    // Many programs treat one cell apart, so that board alone would not do.
    for side in [1, 2, 3, 20] {
        assert!(sides.contains(&side), "no stuck board has a side of {side}");
    }
}

#[test]
fn ten_move_cases_have_a_board_whose_merges_end_after_one_move() {
    let can_merge = |board: &Board| {
        let tiles = board.tiles().count();
        Direction::ALL.iter().any(|&direction| board.after(direction).tiles().count() < tiles)
    };
    assert!(suite(Moves::HARD).iter().any(|(board, _)| {
        let mut changed = Direction::ALL.iter().map(|&d| board.after(d)).filter(|b| b != board);
        can_merge(board) && changed.all(|after| !can_merge(&after))
    }));
}

#[test]
fn every_move_and_pair_of_moves_is_needed_somewhere() {
    let sequences = || {
        (0..1024).map(|code: usize| [0, 2, 4, 6, 8].map(|shift| Direction::ALL[code >> shift & 3]))
    };
    let small = suite(Moves::EASY).into_par_iter().filter(|(board, _)| board.side() <= 6);
    let winners: Vec<(Vec<[Direction; 5]>, Board)> = small
        .map(|(board, answer)| {
            (
                sequences()
                    .filter(|moves| board.after_all(moves).largest_tile() == answer)
                    .collect(),
                board,
            )
        })
        .collect();
    let needed = |test: &dyn Fn(&Board, &[Direction; 5]) -> bool| {
        winners.iter().any(|(all, board)| all.iter().all(|moves| test(board, moves)))
    };

    for first in Direction::ALL {
        for axis in Direction::ALL.chunks(2) {
            assert!(
                needed(&|_, moves| moves[3] == first && axis.contains(&moves[4])),
                "{first}, then {axis:?}"
            );
        }
        for (step, second) in (0..3).flat_map(|step| Direction::ALL.map(|second| (step, second))) {
            assert!(
                needed(&|_, moves| moves[step..step + 2] == [first, second]),
                "{first}, {second} from step {step}"
            );
        }
    }
    assert!(needed(
        &|board, moves| board.after_all(&moves[..4]).tiles().count() == board.tiles().count()
    ));
}
