use serde_json::json;

use crate::sandbox::{Ran, Sandbox, checkout};

const PAIR: &str = "[[case]]\nname = 'pair'\nboard = [[2, 2], [0, 0]]\nanswer = 4\n";

#[test]
fn an_installed_copy_judges_its_bundled_cases_in_an_empty_folder() {
    let report = Sandbox::new().run("judge --format json").exits(0).json();
    let subjects = report["subjects"].as_array().unwrap();
    let names: Vec<_> = subjects.iter().map(|subject| &subject["name"]).collect();
    assert_eq!(names[..3], ["cursor-merge", "visited-flag", "rotate-left"]);
    assert!(names.contains(&&json!("vector")));
    for subject in subjects {
        assert_eq!((&subject["verdict"], &subject["passed"]), (&json!("AC"), &subject["total"]));
        let sample = json!({"id": "basics/sample", "verdict": "AC"});
        assert!(subject["cases"].as_array().unwrap().contains(&sample));
    }
}

#[test]
fn local_cases_join_the_bundled_ones_and_hide_none() {
    let sandbox = Sandbox::new();
    sandbox
        .write("cases/basics.TOML", PAIR.replace("pair", "sample"))
        .write("cases/Cargo.toml", "[package]");
    sandbox
        .run("list cases")
        .exits(0)
        .prints("local/basics/sample ")
        .prints("The problem's own example");
}

#[test]
fn an_installed_copy_inside_the_checkout_loads_no_case_twice() {
    let sandbox = Sandbox::new();
    let inside = sandbox.command("list cases").current_dir(checkout("")).spawn();
    assert_eq!(Ran::wait(inside.unwrap()).out, sandbox.run("list cases").out);
}

#[test]
fn the_checkout_reads_its_cases_from_disk() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("judge --filter basics/sample");
    command.env("JUDGE2048_CHECKOUT_CASES", checkout("cases"));
    Ran::wait(command.spawn().unwrap()).exits(0).prints("1/1 passed");

    sandbox.write("elsewhere/new.toml", PAIR);
    let mut command = sandbox.command("list cases");
    command.env("JUDGE2048_CHECKOUT_CASES", sandbox.path("elsewhere"));
    assert_eq!(Ran::wait(command.spawn().unwrap()).out, "new/pair  2x2  4 in 5 moves\n");
}

#[test]
fn a_wrong_expectation_is_shown_with_its_place_and_counts_for_nobody() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "my cases.toml",
        format!("{PAIR}\n{}", PAIR.replace("pair", "p").replace("= 4", "= 8")),
    );
    let ran = sandbox.run("judge --cases 'my cases.toml' --solver vector").exits(1);
    ran.prints("my cases/p (my cases.toml:6)")
        .prints("- 8\n    + 4\n")
        .prints("vector  AC  1/1 passed")
        .prints("\nFaulty case: my cases/p")
        .omits("WA")
        .prints("The case is at fault")
        .omits("\x1b");
    sandbox.run("judge --cases 'my cases.toml' --filter 'my cases/p'").exits(1).omits("AC");
    let report = sandbox.run("judge --cases 'my cases.toml' --format json").exits(1).json();
    assert_eq!(report["faulty_cases"], json!(["my cases/p"]));
}

#[test]
fn a_deep_case_is_blamed_only_as_far_as_that_is_established() {
    let judge = |answer: u64, subject: &str| {
        let board = include_str!("../../benches/boards/two-0.in");
        let case =
            format!("[[case]]\nname = 'a'\nmoves = 14\nanswer = {answer}\nboard = '''{board}'''");
        let line = format!("judge {subject} --cases t.toml --moves 14");
        Sandbox::new().write("t.toml", case).run(&line).exits(1).omits("disagree")
    };
    judge(256, "--solver vector").prints("The case is at fault");
    judge(1024, "--solver vector")
        .prints("probably at fault: it expects 1024, but the tuned solver's answer");
    if cfg!(unix) {
        judge(512, "--command yes").prints("no clear result: confirming the");
    }
}

#[test]
fn differing_boards_stand_side_by_side_where_they_fit_and_else_row_by_row() {
    let judge = |board: &str, after: &str| {
        let case =
            format!("[[case]]\nname = 'a'\nboard = '{board}'\nplay = 'r'\nafter = '{after}'");
        Sandbox::new().write("t.toml", case).run("judge --cases t.toml").exits(1)
    };
    judge("2 64 64 2 0", "2 0 128 2 0").prints("     2   .       2    .       .*   2*\n");
    let wide = |first_row: &str| format!("20 {first_row} {}", "0 ".repeat(398));
    let ran = judge(&wide("2 0"), &wide("4 0")).prints("expected (-) and actual (+)");
    ran.prints(&format!("- 4{}\n", " 0".repeat(19)));
}

#[test]
fn one_slip_in_a_solver_takes_a_screen_or_two_and_starts_with_a_single_move() {
    let sandbox = Sandbox::new();
    let line = "judge --solver wrong-pair --filter three";
    let ran = sandbox.run(line).exits(1).prints("more case").prints("--all shows them");
    assert!(
        ran.out.starts_with("WA wrong-pair on rules/three-left") && ran.out.lines().count() < 48
    );
    ran.prints("three-right").prints("three-up").omits("three-down");
    sandbox.run(&format!("{line} --all")).exits(1).prints("three-down").omits("more case");
}

#[test]
fn stress_takes_a_solver() {
    let sandbox = Sandbox::new();
    sandbox.run("stress --solver cursor-merge --seconds 0.1").exits(0).prints(" tried");
    let ran = sandbox.run("stress --solver gap-stays --seed 1 --seconds 600").exits(1);
    ran.prints("The mistake: gap-stays").prints("judge2048 stress --solver gap-stays --moves 5");
    sandbox.run("stress --solver vector --command cat").refuses("one program or solver");
}

#[test]
fn one_mistake_can_be_listed_and_a_shell_gets_completions() {
    let sandbox = Sandbox::new();
    sandbox.run("list mistakes greedy").exits(0).prints("looks best now").omits("merge-twice");
    sandbox.run("list mistakes gready").refuses("use one of merge-twice");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        sandbox.run(&format!("completions {shell}")).exits(0).prints("explain-for");
    }
}

#[test]
fn every_faulty_file_is_reported_in_one_run() {
    let faults = [
        (PAIR.replace("answer", "anwser"), ":4:1\n  |\n4 | anwser = 4", "unknown key `anwser`"),
        (PAIR.replace("answer = 4", ""), ":2:1\n", "expects nothing"),
        (PAIR.repeat(2), ":6:1\n  |\n6 | name = 'pair'", "is repeated"),
        (format!("version = 2\nnew = 1\n{PAIR}"), ":1:1\n", "format version 2"),
        (
            PAIR.replace("[[2, 2], [0, 0]]", "\"\"\"\n2 2\n0 6\n\"\"\""),
            ":5:1\n  |\n5 | 0 6",
            "6 is not a power of two",
        ),
        (PAIR.replace("[0, 0]", "\n[0]"), ":4:1\n", "has 1 cell, not 2"),
        (format!("{PAIR}moves = 65"), ":5:1\n", "the limit of 64"),
        (
            PAIR.replace("answer = 4", "play = 'LX'\nafter = [[4, 0], [0, 0]]"),
            ":4:1\n",
            "'X' is not a move",
        ),
        (PAIR.replace("answer = 4", "play = 'L'\nafter = '4'"), ":5:1\n", "a side of 1"),
        (format!("{PAIR}play = 'L'"), ":2:1\n", "mixes the keys"),
        (PAIR.replace("[[case]]", "[case]"), ":1:1\n", "double brackets"),
        (PAIR.replace("= 4", "= '4'"), ":4:1\n", "without quotes"),
        (PAIR.replace("[[case]]", ""), ":4:1\n", "above the first key"),
        ("[[case]\n".into(), ":1:1\n", "a case file is TOML"),
        (format!("x = {}", "[".repeat(100_000)), ":1:1\n", "nested past the limit"),
        (PAIR.replace("0, 0", &"0,".repeat(100_000)), ":3:1\n", "32 rows of 32 cells"),
    ];
    let sandbox = Sandbox::new();
    for (i, (text, ..)) in faults.iter().enumerate() {
        sandbox.write(&format!("bad/{i}.toml"), text);
    }
    let mut ran = sandbox.run("judge --cases bad").refuses("16 faults");
    for (i, (_, place, cause)) in faults.iter().enumerate() {
        ran = ran.says(&format!("{i}.toml{place}")).says(cause);
    }
}

#[test]
fn every_faulty_case_of_one_file_is_reported_in_one_run() {
    let slips = [("answer", "i64"), ("[0, 0]]", "[0, 0]"), ("'pair'", "'pair"), ("= 4", "= 4.0")];
    let cases = slips.map(|(right, wrong)| format!("\n# a note\n{}", PAIR.replace(right, wrong)));
    let sandbox = Sandbox::new();
    let ran = sandbox.write("t.toml", cases.concat() + PAIR).run("judge --cases t.toml");
    let ran = ran.refuses("4 faults").says("line 6: unknown key `i64`").says("line 12: ");
    ran.says("line 16: ").says("line 24: ").says("expected a whole number");

    let open = PAIR.replace("[[2, 2], [0, 0]]", "\"\"\"\n2 2\n0 0");
    let cases = [open.clone(), PAIR.replace("= 4", "= -4"), open.replace("0 0", "0 0\"\"\"")];
    let ran = sandbox.write("t.toml", cases.concat()).run("judge --cases t.toml");
    ran.refuses("2 faults").says("line 3: the quotes").says("line 10: an answer cannot");

    let ran = sandbox.write("t.toml", "[[case]]\n".repeat(5000)).run("judge --cases t.toml");
    ran.refuses("not read, after 1000 faults");
}

#[test]
fn any_toml_for_the_same_values_opens() {
    let case = |name: &str| format!("{{ name = '{name}', board = [[2, 2], [0, 0]], answer = 4 }}");
    let list = format!("case = [\n  {}, # first\n\n  {},\n]\nversion = +1", case("a"), case("b"));
    let spaced = PAIR.replace("[[case]]", "  [[ \"case\" ]] # x").replace("pair", "b");
    let note = PAIR.replace("answer", "note = '''\n\n[[case]]\n# kept'''\nanswer");
    for text in [list, format!("version = 0x1\n{note}{spaced}")] {
        Sandbox::new().write("t.toml", text).run("judge --cases t.toml").exits(0).prints("2/2");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_large_case_file_needs_little_memory() {
    let board = format!("[{}]", format!("[{}],", "2,".repeat(20)).repeat(20));
    let case = |number| format!("[[case]]\nname = '{number}'\nboard = {board}\nanswer = 32\n");
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", "\n".repeat(4 << 20) + &(0..2000).map(case).collect::<String>());
    let listed = sandbox.in_shell("ulimit -v 200000; judge2048 list cases --cases t.toml");
    listed.exits(0).prints("t/1999 ");
}

#[test]
fn an_empty_selection_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.run("judge --filter nothing-has-this").refuses("no case has `nothing-has-this`");
    sandbox.run("judge --moves 63").refuses("63 moves");
    sandbox.run("judge --cases .").refuses("no case was found");
    sandbox.run("judge --cases missing.toml").refuses("missing.toml: cannot open");
    sandbox.run("judge --solver cursor").refuses("cursor-merge, visited-flag");
}

#[test]
fn a_wrong_solver_fails_with_a_diff_and_its_name() {
    let ran = Sandbox::new().run("judge --solver merge-twice --filter merge-").exits(1);
    ran.omits("at fault")
        .prints("expected")
        .prints("The mistake: merge-twice\n")
        .prints("Run it again: judge2048 judge --solver merge-twice --filter ");
    Sandbox::new().run("list mistakes").exits(0).prints("tile-cap\n").prints("Fix: ");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("list cases").spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(Ran::wait(child).exits(0).err, "");
}

#[test]
fn what_a_chat_does_to_a_case_file_is_named() {
    let case = "[[case]]\nname = 'a\u{a0}“b”' # \u{a0}\nboard = [[2]]\nanswer = 2\n";
    let run = |text: String| Sandbox::new().write("t.toml", text).run("judge --cases t.toml");
    run(case.into()).exits(0);
    for (text, cause) in [
        (case.replace("answer = ", "answer\u{a0}= "), "line 4: this line has a no-break space"),
        (case.replace("answer = ", "answer =\u{3000}"), "U+3000"),
        (format!("\u{a0}\n{case}"), "line 1: this line has a no-break space"),
        (format!("```toml\n{case}```\n"), "line 1: this line is a Markdown code fence"),
        (format!("version = \"1\"\n{case}"), "write `version = 1`, without quotes"),
        (format!("{case}note = “c”"), "line 5: this line has curly quotes"),
    ] {
        run(text).refuses(cause);
    }
}

#[test]
fn the_cases_in_the_readmes_pass() {
    for readme in ["README.md", "docs/README.ko.md"] {
        let text = std::fs::read_to_string(crate::sandbox::checkout(readme)).unwrap();
        let cases = text.split("```toml").nth(1).unwrap().split("```").next().unwrap();
        Sandbox::new().write("cases/mine.toml", cases).run("judge --filter mine/").exits(0);
    }
}
