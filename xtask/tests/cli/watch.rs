use std::{
    fs,
    io::{BufRead, BufReader, Lines},
    process::{ChildStdout, Command},
};

use crate::{running::assert_ends, sandbox::Sandbox, sandbox::eventually};

#[track_caller]
fn read_until(lines: &mut Lines<BufReader<ChildStdout>>, text: &str) {
    assert!(lines.any(|line| line.unwrap().contains(text)), "{text:?} never came");
}

#[test]
fn each_save_is_judged_and_cancels_the_run_in_hand() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "../config/judge2048/languages.toml",
        "[language.sh]\nextensions = ['sh']\nrun = 'sh {source}'",
    );
    sandbox.write("a.sh", "echo 0");
    let line =
        "judge a.sh --watch --unconfined --filter basics/sample --explain-for 0 --time-limit 300";
    let mut judge = sandbox.command(line).spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    read_until(&mut lines, "0/1 passed");

    let pid = sandbox.path("pid");
    sandbox.write("a.sh", format!("echo $$ > '{}'; exec sleep 600", pid.display()));
    eventually("the second run started", || fs::read(&pid).is_ok_and(|it| it.ends_with(b"\n")));
    sandbox.write("draft", "echo 16");
    fs::rename(sandbox.path("draft"), sandbox.path("a.sh")).unwrap();
    read_until(&mut lines, "The verdict went from WA to AC.");
    assert_ends(&sandbox.read("pid"));

    sandbox.write("a.sh", "echo 16 # again");
    read_until(&mut lines, "No change");
    assert!(
        Command::new("kill").args(["-INT", &judge.id().to_string()]).status().unwrap().success()
    );
    judge.wait().unwrap();
    assert_eq!(sandbox.list("../tmp"), [""; 0]);
}

#[test]
fn it_needs_a_file_to_watch() {
    Sandbox::new().run("judge --watch").refuses("<PROGRAM>");
    Sandbox::new().run("judge --watch missing.py").refuses("cannot watch missing.py");
}
