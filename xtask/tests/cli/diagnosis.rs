//! Shrinking, diagnosis and `stress`, on C++ programs with one fault planted in each.

use std::process::Command;

use judge2048_engine::{Board, Exhaustive, Limits, Moves, Rule, Search};
use serde_json::Value;

use crate::sandbox::{Sandbox, edited, example, lacks};

pub(crate) fn planted(old: &str, new: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.cpp", edited("right/solution.cpp", old, new));
    sandbox
}

/// The same as the executable `a.out`. The judge cannot look inside it, so only its answers tell.
fn planted_and_built(old: &str, new: &str) -> Sandbox {
    let sandbox = planted(old, new);
    let built = Command::new("g++").args(["-O1", "a.cpp"]).current_dir(sandbox.path("")).status();
    assert!(built.unwrap().success());
    sandbox
}

fn board_of(subject: &Value) -> Board {
    let rows: Vec<Vec<u64>> =
        serde_json::from_value(subject["counterexample"]["board"].clone()).unwrap();
    Board::from_rows(&rows).unwrap()
}

fn answer(board: &Board) -> u64 {
    Exhaustive(Rule).search(board, &Limits::new(Moves::EASY)).tile
}

#[test]
fn listed_mistakes_are_named_with_their_direction() {
    if lacks(&["g++"]) {
        return;
    }
    for (old, new, mistake, directions) in [
        (" && !merged[next_row][next_column]", "", "merge-twice", ""),
        ("memset(merged, 0, sizeof merged);", "", "stale-flags", ""),
        (
            "for (int row = n - 2; row >= 0; row--)",
            "for (int row = 0; row < n; row++)",
            "wrong-end",
            "D",
        ),
        ("search(5)", "search(6)", "six-moves", ""),
        ("direction = 0; direction < 4", "direction = 1; direction < 4", "missing-direction", "L"),
        ("int backup[20][20];", "static int backup[20][20];", "shared-backup", ""),
    ] {
        let subject =
            planted_and_built(old, new).run("judge a.out --format json").exits(1).subject();
        assert_eq!(
            (&subject["mistake"], &subject["directions"]),
            (&mistake.into(), &directions.into())
        );
        assert!(board_of(&subject).tiles().count() <= 7, "{mistake}");
    }
}

#[test]
fn a_solution_to_the_sibling_problem_is_named_at_ten_moves() {
    let sandbox = Sandbox::new();
    let ran = sandbox
        .write("a.rs", example("right/solution.rs"))
        .run("judge a.rs --moves 10 --format json");
    assert_eq!(ran.exits(1).subject()["mistake"], "other-depth");
}

#[test]
fn a_large_failure_shrinks_until_every_tile_is_needed() {
    if lacks(&["g++"]) {
        return;
    }
    let sandbox = planted_and_built(" && !merged[next_row][next_column]", "");
    let subject =
        sandbox.run("judge a.out --filter crowded/side-1 --format json").exits(1).subject();
    let (board, counterexample) = (board_of(&subject), &subject["counterexample"]);
    assert!(board.fits_problem() && board.side() <= 5, "{board}");
    assert_eq!(
        (&counterexample["expected"], &counterexample["minimal"]),
        (&answer(&board).into(), &true.into())
    );

    // The board itself fails, and each board with one tile less passes.
    let passes = |board: &Board| {
        let case = format!(
            "[[case]]\nname = 'a'\nboard = {:?}\nanswer = {}",
            board.to_rows(),
            answer(board)
        );
        sandbox.write("one.toml", case).run("judge a.out --cases one.toml").code == Some(0)
    };
    assert!(!passes(&board));
    for place in (0..board.side().pow(2))
        .map(|i| (i / board.side(), i % board.side()))
        .filter(|&place| board[place].is_some())
    {
        assert!(passes(
            &board.rebuilt(|row, column| board[(row, column)].filter(|_| (row, column) != place))
        ));
    }
}

#[test]
fn unlisted_mistakes_get_clues_and_no_name() {
    if lacks(&["g++"]) {
        return;
    }
    for (old, new, clues) in [
        ("search(5)", "for (int i = 0; i < 5; i++) slide(1); search(0)", &["too low"][..]),
        ("search(5)", "search(n < 13 ? 5 : 0)", &["too low", "a side of 13 or more"][..]),
        (
            "int tile = board[row][column];",
            "unsigned char tile = board[row][column];",
            &["passes with its tiles halved"],
        ),
        (
            "for (int row = n - 2; row >= 0; row--)",
            "for (int row = n - 2; row > 0; row--)",
            &["of its 8 orientations", "the code for down"],
        ),
        (
            "walk(row, column, 0, 1);",
            "if (board[row][column] != 4 || board[row][n - 1] != 0) walk(row, column, 0, 1);",
            &["the code for right"],
        ),
        ("printf(\"%d\\n\", best)", "printf(\"%d\\n\", best * 2)", &["too high"]),
    ] {
        let sandbox = planted_and_built(old, new);
        let ran =
            sandbox.run("judge a.out").exits(1).omits("The mistake:").prints("Only the answers");
        clues.iter().fold(ran, |ran, clue| {
            assert!(
                ran.out.split_whitespace().collect::<Vec<_>>().join(" ").contains(clue),
                "{clue}: {}",
                ran.out
            );
            ran
        });
    }
}

#[test]
fn a_crash_shrinks_too() {
    if !lacks(&["g++"]) {
        let sandbox = planted(
            "printf(\"%d\\n\", best);",
            "if (best >= 64) return 7; printf(\"%d\\n\", best);",
        );
        let subject =
            sandbox.run("judge a.cpp --filter crowded/side-20 --format json").exits(1).subject();
        assert_eq!(
            (&subject["verdict"], board_of(&subject).to_rows()),
            (&"RE".into(), vec![vec![64]])
        );
    }
}

#[test]
fn a_program_that_changes_its_answer_is_unstable() {
    let sandbox = Sandbox::new();
    sandbox
        .script("p", "echo $$")
        .run("judge p")
        .exits(1)
        .prints("unstable")
        .prints("read before it is set")
        .omits("The mistake:");
}

#[test]
fn stress_repeats_with_its_seed_and_saves_the_board() {
    if lacks(&["g++"]) {
        return;
    }
    let sandbox = planted("search(5)", "search(4)");
    let first = sandbox
        .run("stress a.cpp --seed 5 --seconds 100 --format json --save")
        .exits(1)
        .says("saved")
        .subject();
    let again = sandbox
        .run("stress a.cpp --seed 5 --seconds 100 --format json --save --jobs 1")
        .exits(1)
        .says("already there")
        .subject();
    assert_eq!((&first["mistake"], &first["seed"]), (&"four-moves".into(), &5.into()));
    assert_eq!(
        (&first["counterexample"], &first["total"]),
        (&again["counterexample"], &again["total"])
    );
    sandbox.run("judge --filter local/stress/").exits(0).prints("1/1 passed");
}

#[test]
fn a_right_program_passes_the_suite_and_stress() {
    let sandbox = Sandbox::new();
    sandbox.write("a.rs", example("right/solution.rs")).run("judge a.rs").exits(0).omits("stopped");
    sandbox.run("stress a.rs --seconds 1 --seed 3").exits(0).prints(" tried  seed 3");
    // The time is up while it hangs on a later board.
    sandbox.script(
        "p",
        &format!(
            "mkdir '{}' && exec '{}' solve; sleep 600",
            sandbox.path("once").display(),
            env!("CARGO_BIN_EXE_judge2048")
        ),
    );
    sandbox
        .run("stress p --unconfined --seconds 2 --time-limit 1.2 --jobs 1")
        .exits(1)
        .prints("TLE  2 boards tried");
    sandbox
        .script("p", "sleep 600")
        .run("stress p --seconds 0.1 --time-limit 0.2")
        .exits(1)
        .prints("TLE");
}
