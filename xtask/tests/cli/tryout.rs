use crate::sandbox::{SAMPLE, Sandbox, example, lacks};

#[test]
fn a_right_answer_shows_both_numbers_and_what_else_was_written() {
    let sandbox = Sandbox::new();
    sandbox.script("p", "echo 16; echo thinking >&2").write("board", SAMPLE);
    for ran in [
        sandbox.run("try p board"),
        sandbox.feed("try p", SAMPLE),
        sandbox.run("try --command ./p board"),
    ] {
        ran.exits(0).prints("AC The answer is 16, and yours is 16.").prints("  thinking\n");
    }
    sandbox.run("try p board --moves 0 --explain-for 0").exits(1).prints("is 8, and yours is 16.");
    assert_eq!(sandbox.list(""), ["board", "p"]);
}

#[test]
fn a_wrong_answer_is_explained() {
    if !lacks(&["python3"]) {
        let sandbox = Sandbox::new();
        sandbox.write("mine.py", example("wrong/mine.py"));
        let ran =
            sandbox.feed("try mine.py --explain-for 999", "0 0 0 0\n2 2 2 4\n0 0 0 0\n0 0 0 0");
        let ran = ran.exits(1).prints("WA The answer is 8, and yours is 4.");
        ran.prints("Your move right is wrong.").prints("mine.py:22").prints("wrong-pair");
        sandbox.write("mine.py", "print(").feed("try mine.py", SAMPLE).exits(1).prints("CE");
    }
}

#[test]
fn other_output_and_crashes_are_shown() {
    let sandbox = Sandbox::new();
    let line = "try p --explain-for 0";
    sandbox
        .script("p", "seq 50")
        .feed(line, SAMPLE)
        .exits(1)
        .prints("  25\n")
        .prints("more than one");
    sandbox
        .script("p", "exit 3")
        .feed(line, SAMPLE)
        .exits(1)
        .prints("RE")
        .prints("printed nothing");
}

#[test]
fn a_board_that_the_problem_forbids_is_not_held_against_the_program() {
    let ran = Sandbox::new().script("p", "echo 0").feed("try p", "1\n4096").exits(1);
    ran.says("a right program may fail").prints("is 4096, and yours is 0").omits("mistake");
}

#[test]
fn bad_input_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.feed("try missing.py", SAMPLE).refuses("missing.py is not a file");
    sandbox.script("p", "echo 2").feed("try p", "2\n2 3\n0 0").refuses("3 is not a power of two");
}
