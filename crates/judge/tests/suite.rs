//! What the cases of the checkout are sure to catch and to cover.

use std::{collections::BTreeSet, path::Path};

use judge2048_casefile::{Case, CaseSet};
use judge2048_engine::{Board, Direction, Limits, Moves, Search};
use judge2048_judge::cases_for_programs;
use judge2048_mistakes::{Flavour, Mistake};
use rayon::prelude::*;

/// The boards and answers that a program gets.
fn suite(moves: Moves) -> Vec<(Board, u64)> {
    let mut set = CaseSet::default();
    set.add_path(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cases"), "");
    let cases = set.finish().expect("the case files are valid");
    let with_answer = |case: &Case| Some((case.board.clone(), case.answer()?.1));
    cases_for_programs(&cases, moves).into_iter().filter_map(with_answer).collect()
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
    let suite = suite(Moves::EASY);
    assert!(
        suite.iter().map(|(board, _)| board.side()).collect::<BTreeSet<_>>().into_iter().eq(1..=20)
    );
    assert!(
        suite
            .iter()
            .map(|(_, answer)| answer.ilog2())
            .collect::<BTreeSet<_>>()
            .into_iter()
            .eq(1..=15)
    );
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
