//! Every solver in the list, and `vector` at every SIMD level, against the naive reference.

use std::{
    collections::HashSet,
    ops::{
        ControlFlow::{Break, Continue},
        RangeInclusive,
    },
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use judge2048_attempt::shortest_sequence;
use judge2048_casefile::Expected;
use judge2048_engine::{Board, Direction, Exhaustive, Limits, Moves, Rule, Search};
use judge2048_vector::Vector;
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{RngSeed, TestRunner},
};
use rayon::prelude::*;

use super::{Named, reference, reference::Rows};

fn everyone() -> Vec<Named> {
    super::all()
        .into_iter()
        .chain(super::levels())
        .chain([Named::new("rule", "", Exhaustive(Rule))])
        .collect()
}

/// Boards with few or many values, small or huge ones, from full to almost empty.
fn boards(sides: RangeInclusive<usize>) -> impl Strategy<Value = Rows> {
    let lowest = prop_oneof![4 => Just(1u32), 1 => 1..=21u32];
    (sides, lowest, 1..=10u32, 0..=4u32).prop_flat_map(|(side, lowest, values, emptiness)| {
        let tile = (lowest..lowest + values).prop_map(|exponent| 1u64 << exponent);
        let cell =
            (0..5u32, tile).prop_map(move |(dice, tile)| if dice < emptiness { 0 } else { tile });
        vec(vec(cell, side), side)
    })
}

fn for_boards(sides: RangeInclusive<usize>, cases: u32, check: impl Fn(&Rows, &Board)) {
    let seed = RngSeed::Fixed(*sides.start() as u64);
    let config = ProptestConfig {
        cases,
        rng_seed: seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let result = TestRunner::new(config).run(&boards(sides), |rows| {
        check(&rows, &Board::from_rows(&rows).unwrap());
        Ok(())
    });
    result.unwrap();
}

fn check_slides(rows: &Rows, board: &Board) {
    for direction in Direction::ALL {
        let expected = reference::slide(rows, direction);
        for named in everyone() {
            let actual = named.solver.slide(board, direction).to_rows();
            assert_eq!(actual, expected, "{} {direction}", named.name);
            assert_eq!(actual.iter().flatten().sum::<u64>(), rows.iter().flatten().sum::<u64>());
        }
    }
}

fn check_search(
    name: &str,
    search: &dyn Search,
    board: &Board,
    limits: &Limits<'_>,
    expected: u64,
) {
    let outcome = search.search(board, limits);
    assert_eq!((outcome.tile, outcome.finished), (expected, true), "{name}");
    assert!(outcome.sequence.len() <= limits.moves().get(), "{name}");
    assert_eq!(board.after_all(&outcome.sequence).largest_tile(), expected, "{name}");
    assert!(board.upper_bound(limits.moves()) >= expected);
}

fn limits(moves: usize) -> Limits<'static> {
    Limits::new(Moves::new(moves).unwrap())
}

#[test]
fn moves_match_the_reference_and_keep_the_sum_for_every_side() {
    for side in 1..=32 {
        for_boards(side..=side, 20, check_slides);
    }
}

#[test]
fn every_line_of_up_to_eight_cells_matches_the_reference() {
    for side in 1..=8 {
        let line =
            |code: usize| (0..side).map(|cell| [0, 2, 4, 8][code >> (2 * cell) & 3]).collect();
        // Each board carries `side` of the lines, as its rows and then as its columns.
        for first in (0..1 << (2 * side)).step_by(side) {
            let rows: Rows = (first..first + side).map(line).collect();
            for rows in [reference::transpose(&rows), rows] {
                check_slides(&rows, &Board::from_rows(&rows).unwrap());
            }
        }
    }
}

#[test]
fn answers_match_the_reference_for_every_side() {
    for side in 1..=32 {
        for_boards(side..=side, if side <= 6 { 40 } else { 3 }, |rows, board| {
            for moves in [0, 1, 3, 5] {
                let expected = reference::answer(rows, moves);
                for named in everyone() {
                    check_search(&named.name, &*named.solver, board, &limits(moves), expected);
                }
            }
        });
    }
}

#[test]
fn the_answer_is_the_same_under_the_eight_symmetries() {
    for_boards(2..=9, 60, |rows, _| {
        let expected = reference::answer(rows, 5);
        let mut rows = rows.clone();
        for turn in 0..8 {
            rows =
                if turn % 2 == 0 { reference::mirror(&rows) } else { reference::transpose(&rows) };
            for named in super::all() {
                check_search(
                    &named.name,
                    &*named.solver,
                    &Board::from_rows(&rows).unwrap(),
                    &limits(5),
                    expected,
                );
            }
        }
    });
}

/// The table is in play from 5 moves on.
#[test]
fn deep_searches_of_vector_are_exact() {
    for (sides, moves, cases) in
        [(2..=3, 64, 150), (4..=4, 14, 60), (4..=6, 10, 60), (7..=12, 8, 12)]
    {
        for_boards(sides, cases, |rows, board| {
            let expected = reference::answer(rows, moves);
            for vector in Vector::levels() {
                check_search(vector.level(), &vector, board, &limits(moves), expected);
            }
        });
    }
}

/// A goal with no mass to spare leaves no slack for a wrong bound. Here every tile must merge in every
/// move, in either order of the axes, and across `gap` empty cells.
#[test]
fn vector_merges_a_block_of_equal_tiles_into_one() {
    let powers = [1usize, 2, 4, 8, 16, 32];
    for (height, width) in powers.into_iter().flat_map(|h| powers.map(|w| (h, w))) {
        for gap in (0..=2).filter(|gap| height.max(width) * (gap + 1) <= 32) {
            let mut rows = vec![vec![0; 32]; 32];
            for cell in 0..height * width {
                rows[cell / width * (gap + 1)][cell % width * (gap + 1)] = 4;
            }
            let board = Board::from_rows(&rows).unwrap();
            let tiles = height * width;
            let limits = limits(tiles.ilog2() as usize);
            for vector in Vector::levels() {
                check_search(vector.level(), &vector, &board, &limits, 4 * tiles as u64);
            }
        }
    }
}

/// Only the last merge of a chain makes a larger tile, so every move counts, and at first the goal is
/// worth more floor tiles than a byte can count.
#[test]
fn vector_follows_a_long_chain_of_merges() {
    for moves in 1..=20 {
        let mut rows = vec![vec![0; 21]; 21];
        rows[0][0] = 2;
        for (link, cell) in (1..=moves).zip(&mut rows[0][1..]) {
            *cell = 1 << link;
        }
        let board = Board::from_rows(&rows).unwrap();
        check_search("vector", &Vector::new(), &board, &limits(moves), 2 << moves);
    }
}

/// Few sequences reach the answer in the fewest moves, so a board that is lost between batches, taken
/// for another in the table or left to another thread changes it.
#[test]
fn vector_finds_the_answer_in_the_fewest_moves_too() {
    for_boards(5..=14, 30, |_, board| {
        let tile = Exhaustive(Rule).search(board, &limits(9)).tile;
        let reaches = |&moves: &usize| Exhaustive(Rule).search(board, &limits(moves)).tile == tile;
        let fewest = (0..9).find(reaches).unwrap_or(9);
        for (moves, threads) in [(fewest, 1), (fewest, 3), (9, 3)] {
            let limits = limits(moves).with_threads(threads.try_into().unwrap());
            check_search("vector", &Vector::new(), board, &limits, tile);
        }
    });
}

#[test]
fn long_exhaustive_searches_are_exact() {
    for_boards(2..=3, 60, |rows, board| {
        check_search("rule", &Exhaustive(Rule), board, &limits(20), reference::answer(rows, 20));
    });
}

#[test]
fn a_long_search_works_on_more_threads_only_if_it_may() {
    let board = judge2048_boards::typical(32, 0);
    for (threads, most_reports) in [(1, 20), (2, 20_000)] {
        let workers = Mutex::new(HashSet::new());
        let reports = AtomicUsize::new(0);
        let watcher = |_| {
            let mut workers = workers.lock().unwrap();
            workers.insert(thread::current().id());
            let is_over = workers.len() > 1 || reports.fetch_add(1, Relaxed) > most_reports;
            if is_over { Break(()) } else { Continue(()) }
        };
        let limits = limits(30).with_threads(threads.try_into().unwrap()).with_watcher(&watcher);
        assert!(!Vector::new().search(&board, &limits).finished);
        assert_eq!(workers.into_inner().unwrap().len(), threads);
    }
}

#[test]
fn threads_change_neither_the_answer_nor_the_shortest_sequence() {
    let long_searches = AtomicUsize::new(0);
    for_boards(8..=10, 24, |rows, board| {
        let expected = reference::answer(rows, 9);
        let sequences = [1, 2, 5].map(|threads| {
            let limits = limits(9).with_threads(threads.try_into().unwrap());
            check_search("vector", &Vector::new(), board, &limits, expected);
            shortest_sequence(&Vector::new(), board, expected, &limits).unwrap().unwrap()
        });
        assert!(sequences.iter().all(|sequence| *sequence == sequences[0]));
        // The first report of a search starts its second thread.
        let reports =
            !Vector::new().search(board, &limits(9).with_watcher(&|_| Break(()))).finished;
        long_searches.fetch_add(reports.into(), Relaxed);
    });
    assert!(long_searches.into_inner() >= 2, "these boards are too easy to start a thread");
}

#[test]
fn the_explained_sequence_is_a_shortest_one() {
    for_boards(2..=5, 100, |rows, board| {
        let tile = reference::answer(rows, 5);
        let fewest = (0..=5).find(|&moves| reference::answer(rows, moves) == tile).unwrap();
        for named in super::all() {
            let sequence =
                shortest_sequence(&*named.solver, board, tile, &limits(5)).unwrap().unwrap();
            assert_eq!((sequence.len(), board.after_all(&sequence).largest_tile()), (fewest, tile));
        }
    });
}

/// The reference would need minutes for a deep search of a large board. `judge` checks those cases
/// with all the solvers.
#[test]
fn the_cases_of_the_checkout_match_the_reference() {
    crate::selection::load_all(&[]).unwrap().par_iter().for_each(|case| {
        let rows = case.board.to_rows();
        match &case.expected {
            Expected::Answer { moves, .. } if *moves > Moves::EASY && rows.len() > 4 => {}
            Expected::Answer { moves, tile } => {
                assert_eq!(reference::answer(&rows, moves.get()), *tile, "{}", case.id)
            }
            Expected::Play { sequence, after } => {
                let actual = sequence.iter().fold(rows, |rows, &d| reference::slide(&rows, d));
                assert_eq!(actual, after.to_rows(), "{}", case.id);
            }
        }
    });
}
