//! What shortens the wait must not change the report.

use judge2048_casefolder::files_in;
use serde_json::Value;

use crate::sandbox::{Ran, Sandbox, checkout, example, lacks};

/// Python that tells whether it runs in a fork of another Python.
const IS_WARM: &str = "import sys\nwarm = 'harness' in sys.modules\n";

fn without_measures(ran: &Ran) -> Value {
    let mut subject = ran.subject();
    for key in ["peak_seconds", "peak_bytes"] {
        subject[key].take();
    }
    subject
}

#[test]
fn every_example_gets_the_same_report_with_fresh() {
    if lacks(&["python3", "javac", "node"]) {
        return;
    }
    for (folder, code) in [("right", 0), ("wrong", 1)] {
        for file in files_in(&checkout("examples").join(folder)).unwrap() {
            if !["py", "java", "js"].iter().any(|ending| file.extension().unwrap() == *ending) {
                continue;
            }
            if file.parent().unwrap().ends_with("ten-moves") {
                continue;
            }
            let sandbox = Sandbox::new();
            let cases = if code == 0 { "basics/" } else { "mistakes/wrong-pair" };
            let line = format!("judge '{}' --filter {cases} --format json", file.display());
            let [warm, fresh] = ["", "--fresh"].map(|flag| {
                let ran = sandbox.run(&format!("{line} --explain-for 0 {flag}"));
                without_measures(&ran.exits(code))
            });
            assert_eq!(warm["verdict"] == "AC", code == 0, "{warm}");
            assert_eq!(warm["counterexample"].is_null(), code == 0, "{warm}");
            assert_eq!(warm, fresh, "{}", file.display());
            assert_eq!(sandbox.list("../tmp"), [""; 0]);
        }
    }
}

#[test]
fn where_the_two_disagree_the_new_process_decides() {
    if lacks(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let right = example("right/solution.py");
    for (wrong_when, code) in [("warm", 0), ("not warm", 1)] {
        sandbox.write("a.py", format!("{IS_WARM}if {wrong_when}: print(1); exit()\n{right}"));
        sandbox.run("judge a.py --filter basics/ --explain-for 0").exits(code);
        sandbox.run("stress a.py --seconds 0.1 --explain-for 0").exits(code);
    }

    // It is wrong on the sample either way, but on a smaller board only when it is warm.
    sandbox.write("a.py", format!("{IS_WARM}print(1 if warm or input() == '3' else 2)"));
    let subject = sandbox.run("judge a.py --filter basics/sample --format json").exits(1).subject();
    let fresh = sandbox.run("judge a.py --filter basics/sample --format json --fresh").subject();
    assert_eq!(subject["counterexample"], fresh["counterexample"]);
    assert_eq!(subject["unstable"], false);
}

#[test]
fn the_memory_shown_is_that_of_a_new_process_and_fresh_starts_no_other() {
    if lacks(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let log = format!("print(warm, file=open({:?}, 'a'))", sandbox.path("log"));
    let greedy = "kept = b'x' * (200 << 20 if warm else 50 << 20)";
    sandbox.write("a.py", format!("{IS_WARM}{log}\n{greedy}\nprint(16)"));
    let line = "judge a.py --filter basics/sample --time-limit 60 --unconfined --format json";
    let peak = sandbox.run(line).exits(0).subject()["peak_bytes"].as_u64().unwrap();
    assert!((50 << 20..100 << 20).contains(&peak), "{peak}");
    sandbox.run(&format!("{line} --fresh")).exits(0);
    assert_eq!(sandbox.read("log"), "True\nFalse\nFalse\n");
}

#[test]
fn a_terminal_shows_the_failure_before_its_reason_and_the_old_board_first() {
    if lacks(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    // The screen is drawn ten times a second, so each stage must take longer than that.
    sandbox.script("p", "sleep 0.3; echo 0");
    let line = "judge p --filter basics/sample --explain-for 1";
    let first = sandbox.on_a_terminal(line, "");
    let (early, report) = first.split_once("wrong answer\r\n").unwrap();
    assert!(early.contains("on a 3x3 board") && early.contains("8 8 8"), "{first}");
    assert!(!first.contains("Still") && !report.contains("on a 3x3"), "{first}");
    assert!(sandbox.on_a_terminal(line, "").contains("Still WA"));

    // The old board may still fail, but it is none of the cases.
    sandbox.script("p", "sleep 0.3; echo 16");
    assert!(sandbox.on_a_terminal(line, "").contains("1/1 passed"));
}

#[test]
fn a_folder_is_judged_two_at_a_time_and_reported_in_order() {
    if lacks(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("class/notes.txt", "");
    // The first ends only once the second has started.
    let flag = sandbox.path("started").display().to_string();
    sandbox.script("class/a", &format!("until [ -e '{flag}' ]; do sleep 0.1; done; echo 16"));
    sandbox.script("class/b", &format!("sleep 0.3; touch '{flag}'; echo 16"));
    sandbox.script("class/c", "sleep 0.3; echo 16");
    let line = "judge class --filter basics/sample --time-limit 30 --unconfined";
    let json = sandbox.run(&format!("{line} --format json")).exits(0).json();
    let names = json["subjects"]
        .as_array()
        .unwrap()
        .iter()
        .map(|subject| subject["name"].as_str().unwrap());
    assert_eq!(names.collect::<Vec<_>>(), ["class/a", "class/b", "class/c"]);
    let screen = sandbox.on_a_terminal(&format!("{line} --jobs 1"), "");
    assert!(screen.contains("1 more to judge after class/b"), "{screen}");
}
