//! A verdict is that of a plain run, and nobody is blamed for something else.

use serde_json::json;

use crate::sandbox::{Ran, Sandbox, checkout, lacks};

/// Judges a program in `tests/faults`.
fn judge(name: &str, options: &str) -> Ran {
    let file = checkout("xtask/tests/faults").join(name);
    Sandbox::new().run(&format!("judge {file:?} {options} --explain-for 0"))
}

#[test]
fn a_verdict_is_the_same_with_and_without_fresh() {
    for (tool, name, verdict) in [
        ("python3", "py-generator-finally.py", "WA"),
        ("node", "js-write-then-exit.js", "WA"),
        ("node", "js-read-twice.js", "AC"),
        ("node", "stdin-twice.js", "AC"),
    ] {
        if lacks(&[tool]) {
            continue;
        }
        for flag in ["", "--fresh"] {
            let cases = if verdict == "AC" { "--filter basics/" } else { "" };
            let subject = judge(name, &format!("{cases} {flag} --format json")).subject();
            assert_eq!(subject["verdict"], verdict, "{name} {flag}");
        }
    }
}

#[test]
fn a_newer_standard_or_a_second_main_is_judged_on_its_logic() {
    for (tool, name) in [
        ("gcc", "c23-bool.c"),
        ("g++", "cpp23-contains.cpp"),
        ("g++", "upper.C"),
        ("rustc", "rust2024-let-chain.rs"),
        ("javac", "two-mains.java"),
        ("node", "promises-relative.js"),
    ] {
        if !lacks(&[tool]) {
            judge(name, "--filter basics/sample").exits(0);
        }
    }
    if !lacks(&["gcc", "g++"]) {
        let sandbox = Sandbox::new();
        let only_c = "#include <stdio.h>\nint main() { int new = 16; printf(\"%d\", new); }";
        sandbox.write("MAIN.C", only_c).run("judge MAIN.C --filter basics/sample").exits(0);
        sandbox.write("a.C", "#include <iostream>\nint main() { oops; }");
        sandbox.run("judge a.C").exits(1).prints("a.C:2").omits("No such file");
    }
}

#[test]
fn each_usual_way_to_read_standard_input_works_in_node() {
    if lacks(&["node"]) {
        return;
    }
    let lines = "require('readline').createInterface";
    for reading in [
        "use(require('fs').readFileSync(process.stdin.fd))",
        "use(require('fs').readFileSync('dev/stdin'))",
        "use(require('fs').readFileSync(require('fs').openSync('./dev/stdin')))",
        "require('fs/promises').readFile('/dev/stdin').then(use)",
        "process.stdin.on('data', use)",
        &format!(
            "{lines}({{ input: require('fs').createReadStream('./dev/stdin') }}).once('line', use)"
        ),
        "import{readFileSync}from'node:fs'; use(readFileSync('./dev/stdin'))",
        "for await (const part of process.stdin) use(part)",
    ] {
        let source = format!("const use = (text) => console.log(13 + parseInt(text)); {reading}");
        let sandbox = Sandbox::new();
        sandbox.write("a.js", source).run("judge a.js --filter basics/sample").exits(0);
    }
}

#[test]
fn a_go_error_is_the_learners_alone() {
    if !lacks(&["go"]) {
        let message = judge("go-ce.go", "--format json").exits(1).subject()["message"].take();
        let message = message.as_str().unwrap();
        assert!(message.starts_with("go-ce.go:6:") && !message.contains('\n'), "{message}");
    }
}

#[test]
fn every_format_blames_a_faulty_case_and_only_the_case() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", include_str!("../faults/wrong-answer.toml")).script("p", "echo 8");
    for (subjects, count, code) in [("", 4, 1), ("p", 1, 2)] {
        let judge = |format: &str| {
            sandbox.run(&format!("judge {subjects} --cases t.toml --format {format}")).exits(code)
        };
        for format in ["text", "junit", "csv", "markdown"] {
            judge(format).prints("t/wrong-answer (t.toml:9)").prints("aulty case").omits("WA");
        }
        let report = judge("json").json();
        assert_eq!(report["faulty_cases"], json!(["t/wrong-answer"]));
        assert_eq!(report["subjects"].as_array().unwrap().len(), count);
        for subject in report["subjects"].as_array().unwrap() {
            let summary = json!([subject["verdict"], subject["passed"], subject["total"]]);
            assert_eq!(summary, json!(["AC", 1, 1]));
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_cache_is_the_machines_fault() {
    if lacks(&["gcc"]) {
        return;
    }
    // The canary fits into this cache, but the program does not.
    let sandbox = Sandbox::with_empty_cache();
    sandbox.write(
        "a.c",
        "#include <stdio.h>\nint a[1 << 20] = {16};\nint main() { printf(\"%d\", *a); }",
    );
    let script = format!(
        "mkdir ../cache && mount -t tmpfs -o size=1m none ../cache || exit 77; exec {:?} judge a.c --filter basics/sample",
        env!("CARGO_BIN_EXE_judge2048")
    );
    let ran =
        sandbox.in_shell(&format!("unshare -rm true || exit 77; unshare -rm sh -c '{script}'"));
    if ran.code == Some(77) {
        // Where no small disk can be mounted, a limit on the size of files stands in for one.
        let line = "trap '' XFSZ; ulimit -f 400; judge2048 judge a.c --filter basics/sample";
        sandbox.in_shell(line).refuses("cannot write to the cache folder");
    } else {
        ran.refuses("cannot write to the cache folder").says("No space left");
    }
}

#[test]
fn a_source_that_is_too_deep_to_watch_is_told_so() {
    if !lacks(&["node"]) {
        let sandbox = Sandbox::new();
        sandbox.write("a.js", format!("console.log(0{})", " + 0".repeat(5000)));
        sandbox.run("judge a.js --filter basics/sample").exits(1).prints("nested too deeply");
    }
}
