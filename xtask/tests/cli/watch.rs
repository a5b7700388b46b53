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
fn only_a_change_to_a_program_is_judged_even_after_its_folder_was_gone() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "../config/judge2048/languages.toml",
        "[language.sh]\nextensions = ['sh']\nrun = 'sh {source}'",
    );
    let program = |name: &str, answer: u32| {
        format!("echo {name} >> '{}'; echo {answer}", sandbox.path("runs").display())
    };
    sandbox.write("c/a.sh", program("a", 0)).write("c/b.sh", program("b", 16));
    let line = "judge c --watch --unconfined --filter basics/sample --explain-for 0 --format csv";
    let mut judge = sandbox.command(line).spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    let mut next_verdicts = || {
        let rows = lines.by_ref().map(Result::unwrap).filter(|row| row.contains(".sh,"));
        Vec::from_iter(rows.take(2).map(|row| row.split(',').nth(1).unwrap().to_owned()))
    };
    assert_eq!(next_verdicts(), ["WA", "AC"]);

    // A run that any of these started would be the next to be read.
    sandbox.write("c/.git/index", "x").write("c/notes.md", "x").write("c/out.csv", "x");
    sandbox.write("c/a.sh", program("a", 0));
    std::thread::sleep(std::time::Duration::from_secs(1));
    fs::remove_dir_all(sandbox.path("c")).unwrap();
    sandbox.write("new/a.sh", program("a", 16)).write("new/b.sh", program("b", 16));
    fs::rename(sandbox.path("new"), sandbox.path("c")).unwrap();
    assert_eq!(next_verdicts(), ["AC", "AC"]);
    let runs = sandbox.read("runs");
    assert_eq!((runs.matches('a').count(), runs.matches('b').count()), (2, 1), "{runs}");

    assert!(
        Command::new("kill").args(["-INT", &judge.id().to_string()]).status().unwrap().success()
    );
    assert_eq!(judge.wait().unwrap().code(), Some(0));
}

#[test]
fn it_needs_a_file_to_watch() {
    Sandbox::new().run("judge --watch").refuses("<PROGRAM>");
    Sandbox::new().run("judge --watch missing.py").refuses("cannot watch missing.py");
}
