//! `play --program`.

use serde_json::json;

use crate::sandbox::{Sandbox, edited, example, lacks};

const BOARD: &str = "3\n2 2 2\n0 0 0\n0 0 0\n";

fn with_program(name: &str, source: String) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, source).write("b", BOARD);
    sandbox
}

#[test]
fn each_step_starts_from_the_board_that_the_program_made() {
    if lacks(&["python3"]) {
        return;
    }
    let sandbox = with_program("mine.py", example("wrong/mine.py"));
    let game = sandbox.run("play b --program mine.py --play RL --format json").exits(0).json();
    let [right, left] = [&game["steps"][0], &game["steps"][1]];
    assert_eq!((&game["version"], &right["direction"]), (&json!(1), &json!("R")));
    assert_eq!(
        (&right["expected"][0], &right["actual"][0]),
        (&json!([0, 2, 4]), &json!([0, 4, 2]))
    );
    assert_eq!((&left["expected"][0], &left["actual"][0]), (&json!([4, 2, 0]), &json!([4, 2, 0])));
    let ran_22 = |step: &serde_json::Value| step["lines"].as_array().unwrap().contains(&json!(22));
    assert!(ran_22(right) && !ran_22(left), "{game}");

    let keys = "\x1b[Cq\n";
    let screen = sandbox.on_a_terminal("play b --program mine.py --html page.html", keys);
    for part in [".  4* 2*", "Lines that ran: 7-14, 22", "Move 1 is wrong.", "--play R\r"] {
        assert!(screen.contains(part), "{part:?} in {screen}");
    }
    assert!(sandbox.read("page.html").contains(r#"<li value="22">"#));
}

#[test]
fn a_move_that_is_not_established_is_null_and_the_rules_go_on() {
    let sandbox = Sandbox::new();
    sandbox.script("p", "echo 4").write("b", BOARD);
    let game = sandbox.run("play b --program p --play RL --format json").exits(0).json();
    assert_eq!(game["steps"][1]["expected"][0], json!([2, 4, 0]));
    assert!(game["steps"][0]["actual"].is_null() && game["steps"][1]["actual"].is_null());
    sandbox.run("play b --program p --play R").prints("could not be established").omits("yours");
}

#[test]
fn a_move_that_depends_on_earlier_ones_is_not_shown_as_right() {
    if !lacks(&["g++"]) {
        let stale = edited("right/solution.cpp", "memset(merged, 0, sizeof merged);", "");
        let ran = with_program("a.cpp", stale).run("play b --program a.cpp --play LL").exits(0);
        ran.prints("1. left: your move follows").prints("Move 2 could not be established.");
    }
}

#[test]
fn try_tells_of_a_wrong_move_behind_a_right_answer() {
    if !lacks(&["python3"]) {
        let sandbox = with_program("mine.py", example("wrong/mine.py"));
        let ran = sandbox.run("try mine.py b --explain-for 999").exits(0).prints("AC");
        ran.prints("Your move right is wrong.").prints("play b --program mine.py");
        sandbox.write("mine.py", example("right/solution.py"));
        sandbox.run("try mine.py b --explain-for 999").exits(0).omits("wrong");
    }
}

#[test]
fn a_file_in_the_wrong_place_gets_the_right_command() {
    let sandbox = with_program("mine.py", "print(".into());
    sandbox.run("play mine.py").refuses("play BOARD-FILE --program mine.py");
    sandbox.run("play b --program b --play L").refuses("b holds a board");
    sandbox.run("play b --program gone.py --play L").refuses("gone.py is not a file");
    sandbox.run("play b --play L --html p.html").refuses("add --program");
    sandbox.run("play b --program mine.py --format json").refuses("--play RUL");
    if !lacks(&["python3"]) {
        sandbox.run("play b --program mine.py --play L").exits(1).says("SyntaxError");
    }
    let help = sandbox.run("try --help").out;
    assert!(help.find("  [PROGRAM]").unwrap() < help.find("  [FILE]").unwrap(), "{help}");
}
