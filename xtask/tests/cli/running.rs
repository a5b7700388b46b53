//! Every verdict, and every accident that running a program must survive.

use std::{fs, process::Command};

use crate::{
    sandbox::{Ran, Sandbox, checkout, eventually, lacks},
    solve::hard_board,
};

const ONE: &str = "--filter basics/sample";

fn script(body: &str, options: &str) -> Ran {
    let sandbox = Sandbox::new();
    let ran = sandbox.script("p", body).run(&format!("judge p {ONE} {options}"));
    assert_eq!(sandbox.list("../tmp"), [""; 0], "scratch files remain");
    ran
}

fn source(name: &str, text: &str, options: &str) -> Ran {
    Sandbox::new().write(name, text).run(&format!("judge {name} {ONE} {options}"))
}

pub(crate) fn assert_ends(pid: &str) {
    let state = || fs::read_to_string(format!("/proc/{}/stat", pid.trim()));
    eventually("the process ended", || state().map_or(true, |stat| stat.contains(") Z ")));
}

#[test]
fn output_is_compared_by_tokens() {
    script(r"printf '\n  16 \r\n\n'; echo noise >&2; echo litter > file; mktemp >&2", "").exits(0);
    script("echo 16 16", "").exits(1).prints("WA");
    script("echo 016", "").exits(1).prints("WA");
}

#[test]
fn crashes_show_their_cause_and_the_end_of_standard_error() {
    script("echo 16; seq 100000 >&2; exit 3", "")
        .exits(1)
        .prints("RE")
        .prints("exit code 3")
        .prints("  100000\n")
        .omits("\n  500\n");
    let solves_then_fails = format!("'{}' solve; exit 1", env!("CARGO_BIN_EXE_judge2048"));
    script(&solves_then_fails, "--unconfined")
        .exits(1)
        .prints("exit code 1, after printing the right answer");
    script("kill -SEGV $$", "").exits(1).prints("SIGSEGV");
}

#[test]
fn output_cannot_steer_the_terminal_or_break_junit() {
    let body = r"printf '\033[2J]]><b>&\377\0'";
    script(body, "").exits(1).omits("\x1b").prints(r"\u{1b}[2J");
    let xml = script(body, "--format junit").exits(1).out;
    let document = roxmltree::Document::parse(&xml).unwrap();
    let failure = document.descendants().find(|node| node.has_tag_name("failure")).unwrap();
    assert_eq!(failure.attribute("type"), Some("WA"));
    assert!(failure.text().unwrap().contains("]]><b>&"));
    assert_eq!(failure.parent().unwrap().attribute("name"), Some("basics/sample"));
}

#[test]
fn spinning_and_waiting_both_pass_the_time_limit() {
    script("while :; do :; done", "--time-limit 0.2")
        .exits(1)
        .prints("TLE")
        .prints("more CPU time");
    script("(while :; do :; done) & wait", "--time-limit 0.2").exits(1).prints("more CPU time");
    script("exec >&- 2>&-; sleep 600", "--time-limit 0.2").exits(1).prints("TLE").prints("slept");
    script("sleep 1.2; echo 16", "--time-limit 1").exits(0);
}

#[test]
fn a_slow_program_is_told_how_far_it_got_and_for_ten_moves_which_cuts_to_make() {
    let sandbox = Sandbox::new();
    let large = format!("board = '20 2 {}'\nmoves = 10\nanswer = 2", "0 ".repeat(399));
    let small = "board = [[2]]\nmoves = 10\nanswer = 2";
    sandbox.write(
        "t.toml",
        format!("[[case]]\nname = 'a'\n{small}\n[[case]]\nname = 'b'\nnote = 'Roomy.'\n{large}"),
    );
    sandbox.script("p", "read n; while [ $n = 20 ]; do :; done; echo 2");
    let line = "judge p --cases t.toml --moves 10 --time-limit 0.2";
    let ran =
        sandbox.run(line).exits(1).prints("20x20, with 1 tile").prints("Roomy.").omits("0 0 0");
    ran.prints("right on 1 board.").prints("not finish in 3 times").prints("largest << moves_left");
    sandbox.run(&format!("{line} --all")).prints("0 0 0");

    // It spins until it has used 1.5 s of CPU time, in ticks of 10 ms.
    let spin = "until read -r stat < /proc/$$/stat; set -- $stat; [ $((${14} + ${15})) -ge 150 ]; do :; done";
    let ran = script(&format!("{spin}; echo 16"), "--time-limit 1").exits(1);
    ran.prints("With more time it took 1.").prints("right.").omits("cuts");
}

#[test]
fn a_flood_is_ole_on_standard_output_and_harmless_on_standard_error() {
    script("yes", "").exits(1).prints("OLE");
    script("head -c 100000000 /dev/zero >&2; echo 16", "--time-limit 20").exits(0);
}

#[test]
fn memory_is_the_programs_own_and_is_enforced() {
    let holding = |megabytes| {
        format!(
            "fn main() {{ let _kept = std::hint::black_box(vec![1u8; {megabytes} << 20]); \
             println!(\"16\"); }}"
        )
    };
    let peak = source("a.rs", &holding(60), "--format json").exits(0).subject()["peak_bytes"]
        .as_u64()
        .unwrap();
    assert!((60..70).contains(&(peak >> 20)), "{peak}");
    source("a.rs", &holding(60), "--memory-limit 50").exits(1).prints("MLE");
    source("a.rs", &holding(0), "--memory-limit 4").exits(0);
    let endless = "fn main() { loop { std::hint::black_box(vec![1u8; 1 << 20].leak()); } }";
    source("a.rs", endless, "--memory-limit 64 --time-limit 20").exits(1).prints("MLE");
}

#[test]
fn a_child_that_shares_its_parents_memory_does_not_count_twice() {
    if !lacks(&["gcc"]) {
        let forks = "#include <stdio.h>\n#include <string.h>\n#include <unistd.h>
            #include <sys/wait.h>\nchar held[40 << 20];
            int main() { memset(held, 16, sizeof held);
            if (!fork()) { usleep(200000); _exit(0); } wait(0); printf(\"%d\", held[getpid()]); }";
        source("a.c", forks, "--memory-limit 64").exits(0);
    }
}

#[test]
fn runtimes_that_run_out_of_heap_get_mle() {
    if !lacks(&["javac"]) {
        source(
            "Main.java",
            "class Main { public static void main(String[] a) { long[] x = new long[1 << 28]; } }",
            "",
        )
        .exits(1)
        .prints("MLE");
    }
    if !lacks(&["node"]) {
        source(
            "a.js",
            "const kept = []; for (;;) kept.push(new Array(1e5).fill(0.5));",
            "--memory-limit 128",
        )
        .exits(1)
        .prints("MLE");
    }
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    let deep = "fn dive(n: u32) -> u8 {
            let pad = [1u8; 1024];
            std::hint::black_box(&pad);
            if n == 0 { 16 } else { dive(n - 1) * std::hint::black_box(&pad)[0] }
        }
        fn main() { println!(\"{}\", dive(100_000)); }";
    source("a.rs", deep, "--time-limit 10").exits(0);
}

#[test]
fn children_die_with_the_program_and_cannot_hold_the_judge() {
    for (ending, code) in [("echo 16", 0), ("wait", 1)] {
        let sandbox = Sandbox::new();
        sandbox.script(
            "p",
            &format!("sleep 600 & echo $! > '{}'; {ending}", sandbox.path("pid").display()),
        );
        sandbox.run(&format!("judge p {ONE} --unconfined --time-limit 0.3")).exits(code);
        assert_ends(&sandbox.read("pid"));
    }
}

fn interrupt(child: std::process::Child) -> Ran {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    Ran::wait(child).exits(1)
}

#[test]
fn ctrl_c_kills_the_program_and_leaves_nothing() {
    let sandbox = Sandbox::new();
    sandbox
        .script("p", &format!("sleep 600 & echo $! > '{}'; wait", sandbox.path("pid").display()));
    let judge =
        sandbox.command(&format!("judge p {ONE} --unconfined --time-limit 300")).spawn().unwrap();
    eventually("the program started", || {
        fs::read(sandbox.path("pid")).is_ok_and(|pid| pid.ends_with(b"\n"))
    });
    assert_eq!(interrupt(judge).says("stopped").out, "");
    assert_ends(&sandbox.read("pid"));
    assert_eq!(sandbox.list("../tmp"), [""; 0]);
}

#[test]
fn ctrl_z_and_fg_at_any_moment_just_go_on() {
    if !lacks(&["python3"]) {
        let sandbox = Sandbox::new();
        let case = |number| format!("[[case]]\nname = '{number}'\nboard = '2'\nanswer = 2\n");
        sandbox.write("t.toml", (0..2000).map(case).collect::<String>());
        let mut shell = sandbox.beside("python3");
        shell
            .arg(checkout("xtask/tests/cli/suspend.py"))
            .args(["600", env!("CARGO_BIN_EXE_judge2048")]);
        shell.args(["judge", "--command", "echo 2", "--cases", "t.toml"]);
        Ran::wait(shell.spawn().unwrap()).exits(0).prints("went on after");
    }
}

#[test]
fn a_judge_that_is_killed_while_it_builds_leaves_no_compiler_and_no_draft() {
    let sandbox = Sandbox::with_empty_cache();
    sandbox.script("cc", &format!("echo $$ > {:?}; sleep 600", sandbox.path("pid")));
    sandbox
        .write("s.toml", format!("[language.rust]\nbuild = {:?}", sandbox.path("cc")))
        .write("a.rs", "");
    let mut judge = sandbox.command("judge a.rs --unconfined --languages s.toml").spawn().unwrap();
    eventually("the build started", || {
        fs::read(sandbox.path("pid")).is_ok_and(|it| it.ends_with(b"\n"))
    });
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert_ends(&sandbox.read("pid"));
    eventually("the draft went", || sandbox.list("../cache").is_empty());
}

#[test]
fn ctrl_c_ends_a_search_with_its_bounds() {
    let sandbox = Sandbox::new();
    let solve = sandbox
        .write("in", hard_board())
        .command("solve in --moves 24 --threads 2")
        .spawn()
        .unwrap();
    // The threads are the main one, the listener for Ctrl-C, and the search's second one.
    eventually("the search started", || {
        fs::read_dir(format!("/proc/{}/task", solve.id())).unwrap().count() >= 3
    });
    assert_eq!(interrupt(solve).says("upper bound").out, "");
}

#[test]
fn judging_stops_at_the_smallest_failure_whatever_the_jobs() {
    let sandbox = Sandbox::new();
    let case = |side: usize| {
        format!(
            "[[case]]\nname = '{side}'\nboard = '{side} 2 {}'\nanswer = 2\n",
            "0 ".repeat(side * side - 1)
        )
    };
    sandbox.write("t.toml", [4, 3, 2, 1].map(case).concat());
    // The failure on the side of 2 comes last in time.
    sandbox.script("p", "read n; case $n in 1) echo 2;; 2) sleep 0.3; yes;; *) yes;; esac");
    for jobs in [1, 4] {
        let subject = sandbox
            .run(&format!("judge p --cases t.toml --jobs {jobs} --format json"))
            .exits(1)
            .subject();
        assert_eq!(
            subject["cases"],
            serde_json::json!([{"id": "t/1", "verdict": "AC"}, {"id": "t/2", "verdict": "OLE"}])
        );
        assert_eq!((&subject["passed"], &subject["total"]), (&1.into(), &4.into()));
    }
    sandbox.run("judge p --cases t.toml --all").exits(1).prints("OLE on t/4");
}

#[test]
fn a_program_gets_only_sound_cases_that_the_site_could_send() {
    let sandbox = Sandbox::new();
    let cases = "case = [
        { name = 'fine', board = [[2]], answer = 2 },
        { name = 'too-large', board = [[2048]], answer = 2048 },
        { name = 'empty', board = [[0]], answer = 0 },
        { name = 'deep', board = [[4]], moves = 10, answer = 4 },
        { name = 'play', board = [[2]], play = 'L', after = [[2]] },
    ]";
    sandbox.write("t.toml", cases).write("p.sh", "echo 2");
    sandbox
        .run("judge --command 'sh p.sh' --cases t.toml")
        .exits(0)
        .prints("1/1 passed")
        .says("4 cases left out");
    sandbox.run("judge --command 'echo 4' --cases t.toml --moves 10").exits(0).prints("1/1 passed");
    sandbox
        .run("judge --command 'sh p.sh' --cases t.toml --filter play")
        .refuses("no case is left");
    sandbox.write("t.toml", cases.replace("answer = 2 ", "answer = 4 "));
    sandbox
        .run("judge --command 'sh p.sh' --cases t.toml")
        .exits(2)
        .omits("WA")
        .says("faulty case t/fine (t.toml:2): it expects 4, but the answer is 2");
}
