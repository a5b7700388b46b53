//! Real source files, with the habits that real ones have.

use crate::sandbox::{Ran, Sandbox, edited, example, lacks};

/// A few cases with a side of 20 keep these tests quick.
const FEW: &str = "--filter sizes/side-20-";
const ONE: &str = "--filter basics/sample";

fn judge(name: &str, source: impl AsRef<[u8]>, options: &str) -> Ran {
    let sandbox = Sandbox::new();
    let ran = sandbox.write(name, source).run(&format!("judge '{name}' {options}"));
    assert_eq!(sandbox.list("").len(), 1, "something was written beside the source");
    assert_eq!(sandbox.list("../tmp"), [""; 0], "scratch files remain");
    ran
}

#[test]
fn the_example_of_each_language_is_accepted_and_a_broken_one_is_a_compile_error() {
    for (file, tool) in [
        ("solution.c", "gcc"),
        ("solution.cpp", "g++"),
        ("Main.java", "javac"),
        ("solution.py", "python3"),
        ("solution.js", "node"),
        ("solution.rs", "rustc"),
        ("solution.go", "go"),
    ] {
        if !lacks(&[tool]) {
            let source = example(&format!("right/{file}"));
            judge(file, &source, FEW)
                .exits(0)
                .prints("AC  3/3 passed  peak ")
                .omits("Hint")
                .omits("warning");
            judge(file, source + "\n)(", FEW)
                .exits(1)
                .prints("compile error")
                .prints("CE  0/3")
                .omits("cache");
        }
    }
}

#[test]
fn a_syntax_error_in_a_javascript_module_is_a_compile_error() {
    if !lacks(&["node"]) {
        judge("a.js", "import fs from 'fs';\nconsole.log(16);", ONE).exits(0);
        judge("a.js", "import fs from 'fs';\nconsole.log((16);", ONE).exits(1).prints("CE");
    }
}

#[test]
fn packaging_is_put_right_with_a_warning() {
    if !lacks(&["javac"]) {
        let source = edited(
            "right/Main.java",
            "public class Main",
            "class Helper { char brace = '{'; }\npublic final class Boj12100",
        );
        let source = format!("/* package no; class Main {{ */\npackage week3.boj;\r\n{source}");
        // The last two bytes are a Hangul comment in CP949.
        let ran =
            judge("2048 풀이.java", [source.as_bytes(), b"// \xb4\xe4"].concat(), ONE).exits(0);
        ran.says("remove `package week3.boj;`").says("rename `Boj12100`").says("CP949");
        judge("Other.java", example("right/Main.java"), ONE).exits(0).omits("warning");
    }
    if !lacks(&["python3"]) {
        let source = [b"# \xb4\xe4\n", example("right/solution.py").as_bytes()].concat();
        judge("a.py", &source, ONE).exits(0).says("CP949");
        judge("a.py", [b"# coding: cp949\n", &source[..]].concat(), ONE).exits(0).omits("CP949");
    }
    if !lacks(&["go"]) {
        judge("a_test.go", edited("right/solution.go", "package main", "package boj"), ONE)
            .exits(0)
            .says("`package boj`");
    }
}

#[test]
fn harmless_habits_pass_without_a_hint() {
    if !lacks(&["g++"]) {
        let opening = "int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n\
                       #endif\n// freopen(\"in.txt\", \"r\", stdin);\n";
        let source = edited("right/solution.cpp", "int main() {", opening)
            .replace("%d\\n\", best);", "%d \", best); system(\"pause\");");
        let source = format!("\u{feff}#include <bits/stdc++.h>\n{source}").replace('\n', "\r\n");
        judge("내 풀이/2048 (Easy).CPP", &source, ONE).exits(0).omits("Hint");
        // Wrong on every board, but not because of those lines.
        judge("a.cpp", source.replace("\", best)", "\", best + 1)"), ONE).exits(1).omits("Hint");
    }
    let overflow =
        "fn main() {\nlet n = std::hint::black_box(0usize) - 1;\nprintln!(\"{}\", n + 17);\n}";
    judge("12094 - 2048 (Hard).rs", overflow, ONE).exits(0);
}

#[test]
fn fatal_habits_fail_with_a_hint() {
    if !lacks(&["gcc"]) {
        let source = "#include <stdio.h>\nint n;\nint main() {\n\
                      freopen(\"input.txt\", \"r\", stdin);\nscanf(\"%d\", &n); printf(\"%d\", n);\n}";
        judge("2048 풀이.c", source, "")
            .exits(1)
            .prints("Hint: line 4 opens a local file: freopen(\"input.txt\"");
    }
    if !lacks(&["python3"]) {
        let with =
            |old, new| judge("my file.py", edited("right/solution.py", old, new), ONE).exits(1);
        with("size = ", "import sys; sys.stdin = open('in.txt')\nsize = ")
            .prints("RE")
            .prints("opens a local file")
            .prints("File \"my file.py\"");
        with("size = ", "name = 'in.txt'; open(name)\nsize = ")
            .prints("Hint: the program opens a local file");
        with("print(", "print('debug', size)\nprint(")
            .prints("WA")
            .prints("other output around it");
        with("size = ", "try:\n    open('in.txt')\nexcept OSError:\n    pass\n[][0]\nsize = ")
            .prints("IndexError")
            .omits("Hint");
        with("print(", "(").prints("(no output)").prints("Hint: the program prints nothing");
        with("print(", "print(1.0 * ").prints("not 16.0");
    }
}

#[test]
fn a_folder_gives_one_table_and_one_broken_file_stops_nothing() {
    let sandbox = Sandbox::new();
    sandbox
        .write("class/a.rs", "fn main() { oops }")
        .write("class/lee/b.rs", example("right/solution.rs"))
        .write("class/notes.txt", "");
    let ran = sandbox
        .script("class/c", "echo 0")
        .run(&format!("judge class {ONE} --format json"))
        .exits(1)
        .says("class/notes.txt");
    let verdicts: Vec<_> =
        ran.json()["subjects"].as_array().unwrap().iter().map(|it| it["verdict"].clone()).collect();
    assert_eq!(verdicts, ["CE", "WA", "AC"]);
    sandbox
        .run(&format!("judge missing.rs class/notes.txt class/lee {ONE}"))
        .exits(2)
        .says("missing.rs: cannot open")
        .says("not executable")
        .prints("AC");
}

#[test]
fn a_missing_toolchain_is_no_verdict() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.write("a.go", "").command("judge a.go --format json");
    let ran = Ran::wait(command.env("PATH", "").spawn().unwrap())
        .exits(2)
        .says("`go` was not found; install Go");
    assert_eq!(ran.json()["subjects"], serde_json::json!([]));
}

#[test]
fn settings_change_and_add_languages_and_a_source_is_built_once() {
    let sandbox = Sandbox::with_empty_cache();
    let log = sandbox.path("builds");
    sandbox.script(
        "cc",
        &format!(
            "[ $1 = -v ] && exec cat '{0}.version'; echo built >> '{0}'; cp $1 out",
            log.display()
        ),
    );
    let settings = format!(
        "version = 1\n[language.python]\ntime_limit = 7.5\n\
         [language.toy]\nextensions = ['c']\ntool = '{}'\nidentify = '{{tool}} -v'\n\
         build = '{{tool}} {{source}}'\nrun = 'sh {{dir}}/out'",
        sandbox.path("cc").display()
    );
    sandbox.write("../config/judge2048/languages.toml", settings).write("builds.version", "1");
    sandbox
        .run("list languages")
        .exits(0)
        .prints("python (.py): 7.5 s, 1056 MB")
        .prints("toy (.c)");

    let builds_after = |name: &str, text: &str| {
        sandbox.write(name, text).run(&format!("judge a.c {ONE} --unconfined")).exits(0);
        sandbox.read("builds").lines().count()
    };
    assert_eq!([builds_after("a.c", "echo 16"), builds_after("a.c", "echo 16")], [1, 1]);
    assert_eq!([builds_after("a.c", "echo  16"), builds_after("builds.version", "2")], [2, 3]);
}

#[test]
fn faulty_settings_are_refused() {
    for (settings, message) in [
        ("[language.c]\nbiuld = 'x'", "line 2"),
        ("version = 2", "format version 2"),
        ("[language.c]\ntime_limit = -1", "above 0"),
        ("[language.c]\nrun = '{sorce}'", "{sorce} is not one of"),
        ("[language.new]\nrun = 'x'", "`extensions` and `run` are needed"),
    ] {
        Sandbox::new()
            .write("s.toml", settings)
            .run("list languages --languages s.toml")
            .refuses(message)
            .says("s.toml");
    }
}

#[test]
fn a_compiler_has_a_time_limit() {
    let sandbox = Sandbox::new();
    sandbox
        .write("s.toml", "[language.rust]\nbuild = 'sleep 600'\nbuild_time_limit = 1")
        .write("a.rs", "");
    sandbox
        .run("judge a.rs --languages s.toml")
        .exits(1)
        .prints("CE")
        .prints("past its time limit");
}
