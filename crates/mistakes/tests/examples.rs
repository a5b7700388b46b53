//! Each mistake does what its description says.

use judge2048_engine::{Board, Direction, Limits, Moves, Search, Slide};
use judge2048_mistakes::{Flavour, Mistake};

fn typical(id: &str) -> Flavour {
    Mistake::by_id(id).expect("a known id").typical()
}

#[test]
fn wrong_moves_give_the_described_lines() {
    for (id, line, expected) in [
        ("merge-twice", [2, 2, 4, 0], [8, 0, 0, 0]),
        ("merge-twice", [4, 2, 2, 0], [4, 4, 0, 0]),
        ("merge-backward", [4, 2, 2, 0], [8, 0, 0, 0]),
        ("merge-backward", [2, 2, 4, 0], [4, 4, 0, 0]),
        ("no-gap-merge", [2, 0, 2, 0], [2, 2, 0, 0]),
        ("gap-stays", [2, 2, 4, 0], [4, 0, 4, 0]),
        ("wrong-pair", [2, 2, 2, 0], [2, 4, 0, 0]),
        ("wrong-end", [0, 2, 4, 0], [2, 0, 4, 0]),
        ("one-step", [0, 0, 2, 0], [0, 2, 0, 0]),
        ("stop-short", [0, 0, 0, 2], [0, 2, 0, 0]),
        ("jump-over", [2, 4, 2, 0], [4, 4, 0, 0]),
        ("pair-skipped", [4, 2, 2, 0], [4, 2, 2, 0]),
        ("one-merge-per-line", [2, 2, 2, 2], [4, 2, 2, 0]),
        ("clear-after-place", [2, 4, 8, 16], [2, 8, 16, 0]),
        ("boxed-equality", [64, 64, 128, 128], [128, 128, 128, 0]),
    ] {
        let board = Board::from_rows(&[line, [0; 4], [0; 4], [0; 4]]).unwrap();
        assert_eq!(typical(id).slide(&board, Direction::Left).to_rows()[0], expected, "{id}");
    }
}

#[test]
fn an_example_is_wrong_and_is_drawn_in_its_direction() {
    for mistake in Mistake::all() {
        assert!(mistake.example(Direction::Up).is_none_or(|[_, right, wrong]| right != wrong));
    }
    let example = Mistake::by_id("wrong-pair").unwrap().example(Direction::Right);
    assert_eq!(example, Some([vec![2, 2, 2], vec![0, 2, 4], vec![0, 4, 2]]));
}

#[test]
fn wrong_searches_give_the_described_answers() {
    for (id, board, expected) in [
        ("start-not-counted", "2 2\n64 0", 4),
        ("stuck-unscored", "2 4\n4 2", 0),
        ("tile-cap", "1024 1024\n1024 1024", 2048),
        ("needs-merge", "2 0\n0 2", 2),
    ] {
        let outcome = typical(id).search(&board.parse().unwrap(), &Limits::new(Moves::EASY));
        assert_eq!(outcome.tile, expected, "{id}");
    }
}

#[test]
fn a_trace_ends_where_the_search_leaves_the_sequence() {
    let board: Board = "2 2 4\n0 0 0\n0 0 0".parse().unwrap();
    let trace =
        typical("no-repeat").trace(&board, &Limits::new(Moves::EASY), &[Direction::Left; 2]);
    assert_eq!(trace, [board.after(Direction::Left)]);
}
