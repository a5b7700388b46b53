use crate::sandbox::{Ran, SAMPLE, Sandbox};

#[test]
fn an_added_board_is_judged_next_time_and_stored_only_once() {
    let sandbox = Sandbox::new();
    sandbox.feed("add --dry-run", SAMPLE).exits(0).prints("Would store 1 case");
    assert_eq!(sandbox.list(""), [""; 0]);
    sandbox.feed("add", SAMPLE).exits(0).prints("stored: standard input:1 as 3x3-16, answer 16");
    sandbox
        .feed("add --name other", SAMPLE)
        .exits(0)
        .prints("its own name and note: standard input:1 as 3x3-16");
    sandbox.feed("add --moves 0 --name deep", SAMPLE).exits(0).prints("as deep, answer 8");
    sandbox.feed("add --play rU --name deep", SAMPLE).exits(0).prints("as deep-2\n");
    sandbox.run("judge --filter local/added/").exits(0).prints("3/3 passed");
    assert!(
        sandbox
            .read("cases/added.toml")
            .ends_with("play = \"RU\"\nafter = \"\"\"\n0 2  4\n0 4  8\n0 8 16\n\"\"\"\n")
    );
}

#[test]
fn in_the_checkout_the_default_target_is_its_cases_folder() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.write("in.txt", SAMPLE).command("add in.txt");
    Ran::wait(
        command.env("JUDGE2048_CHECKOUT_CASES", sandbox.path("../checkout")).spawn().unwrap(),
    )
    .exits(0);
    assert!(sandbox.path("../checkout/added.toml").exists() && !sandbox.path("cases").exists());
}

#[test]
fn wrong_answers_and_faulty_boards_are_listed_and_the_rest_is_stored() {
    let notes = "2\n2 2\n2 2\n=> 4\n\n1\n8\n정답 8\n\n2\n2 2\n2 6\n\n1\n4096\n\n2 0\n0 2\nans: 64";
    let sandbox = Sandbox::new();
    let ran = sandbox
        .write("n.txt", notes)
        .run("add n.txt")
        .exits(1)
        .prints("n.txt:6 as 1x1-8")
        .prints("Stored 2 cases")
        .prints("3 skipped");
    let ran =
        ran.says("n.txt:1: the stated answer is 4, but 5 moves give 8; 4 is the answer for 1 move");
    ran.says("line 12: 6 is not a power of two")
        .says("n.txt:14: programs will not get this board")
        .says("n.txt:17: the stated answer is 64, but 5 moves give 4\n");
}

#[test]
fn a_right_number_beside_a_wrong_one_is_not_called_the_stated_answer() {
    let ran = Sandbox::new().feed("add", "1\n8\nexpected: 16\noutput: 8").exits(0);
    ran.prints("answer 8, of the stated 16 and 8").omits("as stated");
}

#[test]
fn input_with_no_valid_board_stores_nothing() {
    let sandbox = Sandbox::new();
    sandbox.feed("add", "just words").refuses("there is no board");
    sandbox.feed("add", "2\n2 3\n2 2").refuses("3 is not a power of two");
    sandbox.feed("add", "[".repeat(1 << 20)).refuses("past the limit of 64 KiB");
    sandbox.feed("add", "[\n".repeat(1 << 20)).refuses("past the limit of 1000000 lines");
    sandbox.run("add missing.txt").refuses("missing.txt");
    sandbox.feed("add --to notes.txt", SAMPLE).refuses("not a name for a case file");
    assert_eq!(sandbox.list(""), [""; 0]);
}

#[test]
fn pairs_bring_their_names_and_answers() {
    let sandbox = Sandbox::new();
    sandbox
        .write("t/a.in", SAMPLE)
        .write("t/a.out", "16\r\n")
        .write("t/sub/b.in", "1\n4\n=> 4")
        .write("t/sub/b.ans", "8")
        .write("t/c.in", "1\n2")
        .write("t/README", "hello");
    let ran = sandbox
        .run("add t")
        .exits(1)
        .prints("a.in:1 as a, answer 16")
        .prints("as c, answer 2")
        .says("b.in:1: the stated answer is 8, but")
        .says("README: no board");
    ran.omits("a.out");
}

#[test]
fn an_input_finds_its_output_in_every_usual_layout() {
    for (input, output, name) in [
        ("7/input.txt", "7/output.txt", "7"),
        ("input2.txt", "output2.txt", "input2"),
        ("in/03.txt", "out/03.txt", "03"),
        ("input/input00.txt", "output/output00.txt", "input00"),
        ("main.in.txt", "main.ans.txt", "main.in"),
        ("A.IN", "A.OUT", "A"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("t/{input}"), SAMPLE).write(&format!("t/{output}"), "16\n");
        let ran = sandbox.run("add t").exits(0).prints(&format!("as {name}, answer 16 as stated"));
        assert_eq!(ran.err, "");
        sandbox
            .write(&format!("t/{output}"), "64")
            .run("add t")
            .exits(1)
            .says("stated answer is 64");
    }
    let sandbox = Sandbox::new();
    sandbox.write("input.txt", SAMPLE).write("output.txt", "64").run("add input.txt").exits(0);
}

#[test]
fn an_editor_s_hidden_tests_are_added() {
    let tests = serde_json::json!({"tests": [
        {"input": SAMPLE, "output": "16\n"},
        {"output": "", "input": "1\r\n4"},
        {"input": "1\n8", "output": "2"},
        {"input": "", "output": ""},
    ]});
    let sandbox = Sandbox::new();
    let ran = sandbox.write(".cph/.a.cpp_1f.prob", tests.to_string()).run("add .").exits(1);
    let ran = ran.prints("as test-1, answer 16 as stated").prints("as test-2, answer 4\n");
    ran.says("prob#3:1: the stated answer is 2").says("prob#4: there is no board");
}

#[test]
fn the_target_keeps_its_bytes_or_is_left_alone() {
    let sandbox = Sandbox::new();
    let old = "\u{feff}# 내 메모\r\n[[case]] # first\r\nname = 'z'\r\nboard = [[2]]\r\nanswer = 2 # no line end";
    sandbox.write("t.toml", old).feed("add --to t.toml", SAMPLE).exits(0);
    assert!(sandbox.read("t.toml").strip_prefix(old).unwrap().starts_with("\r\n\r\n[[case]]\r\n"));

    for old in ["[[case]\n", "version = 2", "case = [{ name = 'a', board = [[2]], answer = 2 }]"] {
        sandbox.write("t.toml", old).feed("add --to t.toml", SAMPLE).refuses("nothing was stored");
        assert_eq!(sandbox.read("t.toml"), old);
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_or_is_killed_halfway_leaves_the_old_file() {
    let sandbox = Sandbox::new();
    let old = "# a long comment\n".repeat(1000);
    sandbox.write("t.toml", &old).write("in.txt", SAMPLE);
    // Past this size a write fails as on a full disk, or, without the trap, kills the process.
    for (trap, code) in [("trap '' XFSZ;", Some(2)), ("", None)] {
        let script = format!(
            "{trap} ulimit -c 0; ulimit -f 4; exec '{}' add in.txt --to t.toml",
            env!("CARGO_BIN_EXE_judge2048")
        );
        let output = std::process::Command::new("sh")
            .args(["-c", &script])
            .current_dir(sandbox.path(""))
            .output();
        assert_eq!((output.unwrap().status.code(), sandbox.read("t.toml")), (code, old.clone()));
    }
}

#[test]
fn adds_at_the_same_time_all_land() {
    let sandbox = Sandbox::new();
    let start = |power| {
        sandbox
            .write(&format!("{power}.txt"), format!("1\n{}", 1 << power))
            .command(&format!("add {power}.txt --name same"))
            .spawn()
    };
    for child in (1..=16).map(start).collect::<Vec<_>>() {
        Ran::wait(child.unwrap()).exits(0);
    }
    sandbox.run("judge --filter local/ --solver vector").exits(0).prints("16/16 passed");
    assert_eq!(sandbox.list("cases").iter().filter(|name| !name.ends_with(".lock")).count(), 1);
}

#[test]
fn a_stored_case_with_the_same_board_and_another_answer_is_named() {
    let sandbox = Sandbox::new();
    let case = |moves| {
        format!("[[case]]\nname = 'm{moves}'\nboard = '2 2 2 0 4'\nmoves = {moves}\nanswer = 4\n")
    };
    sandbox.write("cases/mine.toml", case(1) + &case(5));
    for line in ["add", "add --to cases/mine.toml"] {
        let ran = sandbox.feed(line, "2\n2 2\n0 4").exits(0).says("mine/m5").omits("m1");
        ran.says("it expects 4, but the answer is 8");
    }
}
