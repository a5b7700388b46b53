//! `fix` and `judge --fix`, on real programs.

use std::fs;

use serde_json::{Value, json};

use crate::{
    browser::{Browser, TOOLS},
    sandbox::{Sandbox, checkout, edited, example, lacks},
};

/// No test depends on the machine's speed.
const UNHURRIED: &str = "--explain-for 10000 --fix-for 10000";

/// A right program from the tests of looking inside, with some text replaced.
fn faulty(name: &str, edits: &[(&str, &str)]) -> String {
    let mut text = fs::read_to_string(checkout("xtask/tests/inside/programs").join(name)).unwrap();
    for (old, new) in edits {
        assert!(text.contains(old), "{old}");
        text = text.replace(old, new);
    }
    text
}

fn one_move_short() -> String {
    faulty("scratch.c", &[("depth == 5", "depth == 4")])
}

fn fix_of(name: &str, source: &str, code: i32) -> Value {
    let sandbox = Sandbox::new();
    let ran = sandbox.write(name, source).run(&format!("fix {name} --format json {UNHURRIED}"));
    assert_eq!(sandbox.read(name), source);
    ran.exits(code).subject()["fix"].take()
}

#[test]
fn the_readme_shows_a_real_fix() {
    if !lacks(&["python3"]) {
        let sandbox = Sandbox::new();
        sandbox.write("mine.py", example("wrong/mine.py"));
        let out = sandbox.run(&format!("fix mine.py {UNHURRIED}")).exits(0).out;
        assert!(fs::read_to_string(checkout("README.md")).unwrap().contains(&out), "{out}");
        assert_eq!(sandbox.list(""), ["mine.py"]);
    }
}

#[test]
fn a_slip_in_java_or_javascript_is_undone() {
    for (tool, name, old, new) in [
        ("javac", "Main.java", "search(board, 5)", "search(board, 4)"),
        ("node", "solution.js", ", 5)", ", 6)"),
    ] {
        if !lacks(&[tool]) {
            let fix = fix_of(name, &edited(&format!("right/{name}"), old, new), 0);
            assert_eq!((&fix["outcome"], &fix["size"]), (&json!("accepted"), &json!("edit")));
            assert_eq!(fix["lines"].as_array().unwrap().len(), 1, "{fix}");
        }
    }
}

#[test]
fn a_file_a_print_and_a_wrong_depth_are_mended_one_after_another() {
    if lacks(&["gcc"]) {
        return;
    }
    let read = "    scanf(\"%d\", &n);\n";
    let clutter =
        format!("    freopen(\"input.txt\", \"r\", stdin);\n{read}    puts(\"start\");\n");
    let fix = fix_of("a.c", &one_move_short().replace(read, &clutter), 0);
    assert_eq!(fix["source"], faulty("scratch.c", &[]));
    assert_eq!(fix["lines"], json!([38, 48, 50]));
}

/// Its `pack` neither closes gaps nor keeps a tile from merging twice.
fn with_a_hopeless_move() -> String {
    let right = faulty("scratch.c", &[]);
    let body =
        &right[right.find("    int t[20] =").unwrap()..right.find("}\n\nvoid move").unwrap()];
    right.replace(
        body,
        "    for (int i = 1; i < n; i++)\n        if (v[i] == v[i - 1]) v[i - 1] *= 2;\n",
    )
}

#[test]
fn a_hopeless_move_is_written_anew_and_the_rest_is_untouched() {
    if !lacks(&["gcc"]) {
        let source = with_a_hopeless_move();
        let fix = fix_of("a.c", &source, 0);
        assert_eq!((&fix["size"], &fix["lines"]), (&json!("rewrite"), &json!([8, 9])));
        assert!(
            fix["source"]
                .as_str()
                .unwrap()
                .ends_with(&source[source.find("}\n\nvoid move").unwrap()..])
        );
    }
}

#[test]
fn a_fault_that_cannot_be_mended_is_told_beside_the_one_that_can() {
    if !lacks(&["gcc"]) {
        let source = faulty(
            "scratch.c",
            &[("last = 0; }", "last *= 2; }"), ("\", best)", "\", best ^ (n - 1) * 3)")],
        );
        let ran = Sandbox::new().write("a.c", source).run(&format!("fix a.c {UNHURRIED}")).exits(1);
        ran.prints("No whole fix was found")
            .prints("a move gives a wrong board")
            .prints("What is left: the best board is built");
    }
}

#[test]
fn an_answer_is_never_fitted_to_the_cases() {
    if !lacks(&["gcc"]) {
        let fix = fix_of("a.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", 16); }\n", 1);
        let expected = json!({"outcome": "none", "size": null, "lines": [], "source": null, "patch": null, "stopped": false});
        assert_eq!(fix, expected);
    }
}

#[test]
fn a_patch_and_a_write_change_only_the_bytes_of_the_edit() {
    if lacks(&["gcc", "git"]) {
        return;
    }
    let saved = |text: String| {
        [b"// \xb4\xe4\r\n", text.replace('\n', "\r\n").replace("    ", "\t").trim_end().as_bytes()]
            .concat()
    };
    let [wrong, right] = [one_move_short(), faulty("scratch.c", &[])].map(saved);
    let sandbox = Sandbox::new();
    let file = sandbox.path("my work/a.c");
    sandbox.write("my work/a.c", &wrong).write("my work/a.c.orig", "mine");
    sandbox
        .run(&format!("fix './my work/a.c' --format patch --output a.patch --write {UNHURRIED}"))
        .exits(0)
        .says("a.c.orig2");
    assert_eq!(fs::read(&file).unwrap(), right);
    assert_eq!(fs::read(sandbox.path("my work/a.c.orig2")).unwrap(), wrong);
    assert_eq!(sandbox.read("my work/a.c.orig"), "mine");

    sandbox.write("my work/a.c", &wrong).in_shell("git apply a.patch").exits(0);
    assert_eq!(fs::read(&file).unwrap(), right);
    sandbox
        .run("fix 'my work/a.c' --write")
        .exits(0)
        .prints("nothing to fix")
        .says("is not changed");
}

#[test]
fn a_search_that_is_stopped_says_so_and_writes_nothing() {
    if !lacks(&["gcc"]) {
        let sandbox = Sandbox::new();
        let ran = sandbox
            .write("a.c", one_move_short())
            .run("fix a.c --write --fix-for 0.000001")
            .exits(1);
        ran.prints("No fix was found so far").prints("--fix-for").says("a.c is not changed");
        assert_eq!(sandbox.list(""), ["a.c"]);
    }
}

#[test]
fn what_cannot_be_mended_gets_its_reason() {
    if lacks(&["gcc", "rustc"]) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int main( {").run("fix a.c").exits(1).prints("a program that compiles");
    sandbox.write("a.rs", "fn main() {}").run("fix a.rs").exits(1).prints("only in Python, C, C++");
    sandbox.script("a.out", "echo 1").run("fix a.out").exits(1).prints("needs the source file");
    sandbox.run("fix .").refuses("judge FOLDER --fix");
    sandbox.run("fix missing.c").exits(2);
}

#[test]
fn judge_names_fix_and_a_feedback_page_folds_it_away() {
    if lacks(&["gcc"]) || lacks(TOOLS) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write(
        "class/kim.c",
        one_move_short().replace("depth == 4) return;", "depth == 4) return; // <b>"),
    );
    sandbox.write("class/lee.c", faulty("scratch.c", &[]));
    let out = sandbox.run("judge class/kim.c").exits(1).omits("depth == 5").out;
    assert!(out.ends_with("To see what to change: judge2048 fix class/kim.c\n"), "{out}");

    let line = format!("judge class --fix --unconfined --feedback pages --format json {UNHURRIED}");
    let subjects = sandbox.run(&line).exits(1).json()["subjects"].take();
    assert_eq!(
        (&subjects[0]["fix"]["outcome"], &subjects[1]["fix"]),
        (&json!("accepted"), &Value::Null)
    );

    let page = sandbox.list("pages").into_iter().find(|name| name.contains("kim")).unwrap();
    let browser = Browser::open(&sandbox.path("pages").join(page));
    let is_shown = "document.body.innerText.includes('if (depth == 5) return; // <b>')";
    assert_eq!(browser.evaluate(is_shown), false);
    browser.click(".fix summary");
    assert_eq!(browser.evaluate(is_shown), true);
    let is_in_view = "(() => { const [line, box] = [document.querySelector('.fix .added'), document.querySelector('.fix ol')].map((part) => part.getBoundingClientRect()); return line.top >= box.top && line.bottom <= box.bottom; })()";
    crate::sandbox::eventually("the change is in view", || browser.evaluate(is_in_view) == true);
}
