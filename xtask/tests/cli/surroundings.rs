//! A program is judged on its logic, whatever the machine around it is like.

use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use crate::sandbox::{Ran, Sandbox, lacks};

const ONE: &str = "--filter basics/sample";
const JAVA: &str = "class Main { public static void main(String[] a) { System.out.println(16); } }";
const GO: &str = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(16) }";

fn judge(sandbox: &Sandbox, before: &str, name: &str, source: &str) -> Ran {
    sandbox.write(name, source).in_shell(&format!("{before}; judge2048 judge {name} {ONE}"))
}

#[test]
fn the_users_variables_and_limits_fail_nobody() {
    for (tool, before, name, source) in [
        ("node", "export FORCE_COLOR=1 NODE_OPTIONS=--bad", "a.js", "console.log(16)"),
        ("node", "ulimit -v 4000000", "a.js", "console.log(16)"),
        (
            "node",
            "echo '{\"type\": \"module\"}' >../package.json",
            "a.js",
            "require('fs'); console.log(16)",
        ),
        (
            "go",
            "printf 'module x\\ngo 9\\nbad' | tee ../go.work >../go.mod; export GOOS=js",
            "a.go",
            GO,
        ),
        ("javac", "export JAVA_TOOL_OPTIONS=-XX:+UseG1GC _JAVA_OPTIONS=-Xms2g", "a.java", JAVA),
        ("javac", "export LC_ALL=C", "a.java", &format!("public {}", JAVA.replace("Main", "풀이"))),
        (
            "python3",
            "export PYTHONINSPECT=1 PYTHONHOME=/no PYTHONIOENCODING=utf-16",
            "a.py",
            "print(16)",
        ),
    ] {
        if !lacks(&[tool]) {
            judge(&Sandbox::with_empty_cache(), before, name, source).exits(0);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_crash_under_a_small_stack_names_the_limit() {
    if lacks(&["gcc"]) {
        return;
    }
    let source = "#include <stdio.h>\nint main() { volatile char a[50 << 20]; a[0] = 16; printf(\"%d\", a[0]); }";
    let sandbox = Sandbox::new();
    judge(&sandbox, "ulimit -S -s 8192", "a.c", source).exits(0);
    judge(&sandbox, "ulimit -s 8192", "a.c", source).exits(1).prints("allows only 8 MB of stack");
    judge(&sandbox, ":", "b.c", "int main() { return *(volatile int *)0; }").omits("allows only");
}

#[test]
fn what_the_site_accepted_is_judged_on_its_logic() {
    if lacks(&["gcc", "g++", "node"]) {
        return;
    }
    let sandbox = Sandbox::new();
    for source in [
        "#include <algorithm>\n#include <cstdio>\nint main() { printf(\"%d\", std::ranges::max({2, 16})); }",
        "#include <iostream>\nusing namespace std;\nint size = 16;\nint main() { cout << size; }",
        "#include \"gcc/bits/stdc++.h\"\nint main() { std::cout << std::deque<int>{16}[0]; }",
    ] {
        judge(&sandbox, ":", "a.cpp", source).exits(0);
    }
    let typo = "#include <algorithm>\nint main() { std::ranges::max({2, 16}); oops; }";
    judge(&sandbox, ":", "a.cpp", typo).exits(1).prints("oops").omits("has not been declared");

    // GCC 14 has this flag by default.
    sandbox.script("strict", "exec gcc -Werror=implicit-function-declaration \"$@\"");
    let settings = format!("[language.c]\ntool = '{}'\n", sandbox.path("strict").display());
    sandbox.write("../config/judge2048/languages.toml", &settings);
    judge(&sandbox, ":", "a.c", "int main() { puts(\"16\"); }").exits(0);
    sandbox.write(
        "../config/judge2048/languages.toml",
        settings + "build = '{tool} {source} -o program'",
    );
    judge(&sandbox, ":", "a.c", "int main() { puts(\"16\"); }").exits(1).prints("CE");
}

#[test]
fn javascript_finds_its_input_on_any_system() {
    if !lacks(&["node"]) {
        let sandbox = Sandbox::new();
        sandbox.write("mac.cjs", "Object.defineProperty(process, 'platform', { value: 'darwin' })");
        let run = "{tool} --require MAC --require {dir}/as-on-linux.cjs {source}";
        let run = run.replace("MAC", sandbox.path("mac.cjs").to_str().unwrap());
        sandbox.write(
            "../config/judge2048/languages.toml",
            format!("language.javascript.run = {run:?}"),
        );
        for path in ["process.platform === 'linux' ? '/dev/stdin' : 'input.txt'", "'./dev/stdin'"] {
            let source = format!("console.log(require('fs').readFileSync({path}).length - 4)");
            judge(&sandbox, ":", "a.js", &source).exits(0);
        }
    }
}

#[test]
fn a_runtime_or_a_compiler_that_cannot_start_is_the_machines_fault() {
    if !lacks(&["javac"]) {
        for (tool, script) in [
            ("java", "echo 'no room for a heap'; exit 1"),
            ("javac", "case $2 in -version) ;; *) echo 'no room for a heap'; exit 1;; esac"),
        ] {
            let sandbox = Sandbox::with_empty_cache();
            let ran = judge(sandbox.script(tool, script), "PATH=$PWD:$PATH", "a.java", JAVA);
            ran.refuses("this machine is at fault").says(&format!("`{tool}`")).says("no room");
        }
    }
}

#[test]
fn every_failure_shows_standard_error() {
    let sandbox = Sandbox::new();
    for ending in ["echo 2", "sleep 600", "yes"] {
        sandbox.script("p", &format!("echo my last words >&2; {ending}"));
        for format in ["text", "json", "junit"] {
            let line = format!("judge p {ONE} --time-limit 0.2 --explain-for 0 --format {format}");
            sandbox.run(&line).exits(1).prints("my last words");
        }
    }
    if !lacks(&["javac"]) {
        let source =
            JAVA.replace("System.out.println(16);", "\nnew Thread(() -> a[2].trim()).start();");
        let ran = judge(&sandbox, ":", "a.java", &source).exits(1).omits("flush");
        ran.prints("ArrayIndexOutOfBounds").prints("a.java:2");
    }
}

#[test]
fn a_limit_that_is_only_just_passed_is_measured_again() {
    let sandbox = Sandbox::new();
    // It spins until it has used 2.05 s of CPU time, but only the first time.
    let spin = "until read -r stat < /proc/$$/stat; set -- $stat; [ $((${14} + ${15})) -ge 205 ]; do :; done";
    let mark = sandbox.path("mark");
    sandbox.script("p", &format!("[ -e {mark:?} ] || {spin}; : >{mark:?}; echo 16"));
    sandbox.run(&format!("judge p {ONE} --unconfined --time-limit 2")).exits(0);
}

/// The file of that name in each build that has one.
fn cached(sandbox: &Sandbox, name: &str) -> Vec<std::path::PathBuf> {
    let builds = fs::read_dir(sandbox.path("../cache")).unwrap();
    builds.map(|build| build.unwrap().path().join(name)).filter(|file| file.exists()).collect()
}

#[test]
fn a_damaged_build_is_built_again_and_one_that_vanishes_is_no_verdict() {
    if lacks(&["gcc"]) {
        return;
    }
    let sandbox = Sandbox::with_empty_cache();
    let source = "int puts(const char *);\nint main() { puts(\"16\"); }";
    judge(&sandbox, ":", "a.c", source).exits(0);
    for damage in [
        "truncate -s 999 $it",
        "rm $it",
        "chmod -x $it",
        "dd if=/dev/zero of=$it count=1 conv=notrunc",
    ] {
        judge(&sandbox, &format!("for it in ../cache/*/program; do {damage}; done"), "a.c", source)
            .exits(0);
    }
    sandbox.write(
        "a.c",
        format!(
            "#include <stdlib.h>\nint main() {{ system(\"rm -r {}\"); }}",
            sandbox.path("../cache").display()
        ),
    );
    sandbox
        .run(&format!("judge a.c {ONE} --unconfined"))
        .refuses("deleted or changed during the run");
}

#[test]
fn old_builds_make_room_and_nothing_else_is_touched() {
    let sandbox = Sandbox::with_empty_cache();
    sandbox.write("s.toml", "[language.sh]\nextensions = ['sh']\nrun = 'sh {source}'");
    let build = |number: u32| {
        sandbox.write("a.sh", format!("echo 16 # {number}"));
        sandbox.run(&format!("judge a.sh {ONE} --languages s.toml")).exits(0);
        cached(&sandbox, "main.sh").len()
    };
    let mine = sandbox.path("../cache/mine.txt");
    let age_all = |hours| {
        for path in [cached(&sandbox, ".judge2048-build"), vec![mine.clone()]].concat() {
            let long_ago = SystemTime::now() - Duration::from_hours(hours);
            File::open(path).unwrap().set_modified(long_ago).unwrap();
        }
    };
    sandbox.write("../cache/mine.txt", "");
    assert_eq!(build(1), 1);
    age_all(2);
    assert_eq!(build(2), 2);
    for source in cached(&sandbox, "main.sh") {
        File::create(source.with_file_name("large")).unwrap().set_len(200 << 20).unwrap();
    }
    assert_eq!(build(3), 2);
    age_all(31 * 24);
    assert_eq!(build(4), 1);
    assert!(mine.exists());
}

#[test]
fn a_read_only_folder_is_cleaned_up() {
    let sandbox = Sandbox::new();
    sandbox.script("p", "mkdir -p a/b; : >a/b/c; chmod 0 a/b; chmod 500 a .; echo 16");
    // Root ignores permissions, unless it gives that right up.
    let plain = "$([ $(id -u) = 0 ] && echo setpriv --bounding-set=-dac_override,-dac_read_search)";
    sandbox
        .in_shell(&format!(
            "{plain} '{}' judge p {ONE} --unconfined",
            env!("CARGO_BIN_EXE_judge2048")
        ))
        .exits(0);
    assert_eq!(sandbox.list("../tmp"), [""; 0]);
}

#[test]
fn the_command_to_run_it_again_works_for_any_name() {
    for (program, cases) in [("-p", "-c.toml"), ("a\tb%s", "it's\t.toml")] {
        let sandbox = Sandbox::new();
        sandbox
            .script(program, "echo 0")
            .write(cases, "[[case]]\nname = \"-a\\tb\"\nboard = '2'\nanswer = 2");
        let mut judge = sandbox.command("judge --explain-for 0");
        let ran =
            Ran::wait(judge.args([&format!("--cases={cases}"), "--", program]).spawn().unwrap());
        let again = ran.out.lines().find_map(|line| line.strip_prefix("Run it again: ")).unwrap();
        sandbox.in_shell(again).exits(1).prints("0/1 passed");
    }
}
