//! What the reports make of a look inside a program, and what an accepted one still goes through.

use serde_json::json;

use crate::{
    diagnosis::planted,
    reports::assert_pinned,
    sandbox::{Sandbox, checkout, edited, example, lacks},
};

pub(crate) const NO_FLAG: &str = " && !merged[next_row][next_column]";

#[test]
fn the_readme_shows_a_real_run_that_fits_a_terminal() {
    if lacks(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("examples/wrong/mine.py", example("wrong/mine.py"));
    let out = sandbox.run("judge examples/wrong/mine.py --explain-for 1000").exits(1).out;
    let (report, _measures) = out.split_once("  peak ").unwrap();
    assert!(std::fs::read_to_string(checkout("README.md")).unwrap().contains(report), "{out}");
    assert!(out.lines().count() < 24);
    assert_eq!(sandbox.read("examples/wrong/mine.py"), example("wrong/mine.py"));
    assert_eq!(sandbox.list("../tmp"), [""; 0]);
}

#[test]
fn evidence_in_each_format() {
    if !lacks(&["g++"]) {
        let sandbox = planted("walk(row, column, 1, 0)", "walk(row, column, 2, 0)");
        for format in ["text", "json", "junit"] {
            let line = format!("judge a.cpp --filter crowded/side-3 --format {format}");
            assert_pinned(&format!("evidence-{format}"), &sandbox, &line);
        }
    }
}

#[test]
fn of_two_faults_the_second_shows_once_the_first_is_mended() {
    if lacks(&["g++"]) {
        return;
    }
    let shallow = edited("right/solution.cpp", "search(5)", "search(4)");
    let kind = |source: &str| {
        let subject =
            Sandbox::new().write("a.cpp", source).run("judge a.cpp --format json").subject();
        subject["evidence"][0]["kind"].clone()
    };
    assert_eq!(
        [kind(&shallow.replace(NO_FLAG, "")), kind(&shallow)],
        ["wrong-move", "never-tried"]
    );
}

#[test]
fn the_logic_behind_debug_prints_is_examined() {
    if !lacks(&["g++"]) {
        let source = edited("right/solution.cpp", NO_FLAG, "")
            .replace("search(5)", "puts(\"go 1\"); search(5)");
        let ran = Sandbox::new().write("a.cpp", source).run("judge a.cpp").exits(1);
        ran.prints("line 66 prints more").prints("Your move").prints("The mistake: merge-twice");
    }
}

#[test]
fn an_accepted_program_that_reads_past_an_array_stays_accepted_with_a_warning() {
    if lacks(&["gcc"]) {
        return;
    }
    let source = "#include <stdio.h>\nint t[3], n;\nint main() {\n\
        scanf(\"%d\", &n);\nprintf(\"%d\", t[n] == 7 ? 0 : 16);\n}";
    let sandbox = Sandbox::new();
    sandbox
        .write("a.c", source)
        .run("judge a.c --filter basics/sample")
        .exits(0)
        .prints("a.c:2 (see also line 5)");
    let subject = sandbox.run("judge a.c --filter basics/sample --format json").subject();
    let evidence = &subject["evidence"][0];
    assert_eq!((&evidence["kind"], &evidence["lines"]), (&json!("bad-access"), &json!([2, 5])));
    assert!(
        subject["warnings"][0].as_str().unwrap().contains("index 3 of an array whose size is 3")
    );
}

#[test]
fn seeded_boards_follow_the_usual_cases_only() {
    if lacks(&["g++"]) {
        return;
    }
    // No case has this first row.
    let sandbox = planted("search(5)", "search(board[0][0] == 128 && board[0][1] == 32 ? 0 : 5)");
    let subject = sandbox.run("judge a.cpp --format json").exits(1).subject();
    assert_eq!((&subject["passed"], &subject["verdict"]), (&subject["total"], &json!("WA")));
    sandbox.run("judge a.cpp --format junit --explain-for 0").prints("failures=\"1\"");
    sandbox.run("judge a.cpp --filter /").exits(0).omits("random");
    sandbox.write("a.cpp", example("right/solution.cpp"));
    sandbox.run("judge a.cpp").exits(0).prints("passed, and 1000 random boards");
}

#[test]
fn a_line_that_fills_a_scratch_array_is_not_said_to_write_the_board() {
    if lacks(&["gcc"]) {
        return;
    }
    let source =
        include_str!("../inside/programs/scratch.c").replace("j < n; j++) {", "j < n - 1; j++) {");
    let ran = Sandbox::new().write("a.c", source).run("judge a.c").exits(1);
    ran.prints("Your move up is wrong").prints("the wrong move runs through here");
}

#[test]
fn the_prints_inside_a_function_that_is_named_print_are_found() {
    if lacks(&["gcc"]) {
        return;
    }
    let source = include_str!("../inside/programs/scratch.c")
        .replace("int n, best;", "int n, best; void print(void) { printf(\"%d \", n); }")
        .replace("dfs(m, 0);", "dfs(m, 0);\nprint();");
    let subject = Sandbox::new().write("a.c", source).run("judge a.c --format json").subject();
    assert_eq!(subject["evidence"][0]["lines"], json!([5]));
}
