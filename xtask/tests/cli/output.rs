//! `--output` and `--html` write a report, and never cost the user a file.

use crate::sandbox::{Ran, Sandbox};

const CASE: &str = "[[case]]\nname = '합치기'\nboard = [[2, 2], [0, 0]]\nanswer = 8";

#[test]
fn a_report_goes_into_a_file_as_utf8_with_no_colours() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", CASE);
    for format in ["text", "json", "junit", "csv", "markdown"] {
        let line = format!("judge --cases t.toml --lang ko --format {format}");
        let mut judge = sandbox.command(&format!("{line} --output report"));
        let ran = Ran::wait(judge.env("CLICOLOR_FORCE", "1").spawn().unwrap()).exits(1);
        assert_eq!((ran.out, sandbox.read("report")), (String::new(), sandbox.run(&line).out));
        assert!(sandbox.read("report").contains("합치기"));
    }
    sandbox.run("stress --solver merge-twice --format json --output report").exits(1);
    assert!(sandbox.read("report").contains("\"seed\""));
}

#[test]
fn output_replaces_no_program_and_no_case_file() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", CASE).write("mine.py", "mine").write("mine", "mine");
    for (arguments, message) in [
        ("--output mine.py", "does not look like a report"),
        ("--output t.toml", "does not look like a report"),
        ("mine --output ./mine", "does not look like a report"),
        ("--output a --html a", "both name"),
        ("--output .", "is a folder"),
        ("--output no/report", "folder does not exist"),
    ] {
        sandbox.run(&format!("judge {arguments}")).refuses(message);
    }
    for name in ["grades.xlsx", "1.out", "han.cpp.txt", ".judge2048-class.json"] {
        sandbox.write(name, "mine").run(&format!("judge --output {name}")).refuses("not replaced");
    }
    assert_eq!(
        ["t.toml", "mine.py", "mine"].map(|name| sandbox.read(name)),
        [CASE, "mine", "mine"]
    );
}

#[test]
fn html_replaces_only_a_page_that_it_wrote() {
    let sandbox = Sandbox::new();
    let judge = || sandbox.run("judge --filter basics/sample --html notes.html");
    judge().exits(0);
    judge().exits(0);
    let edited = sandbox.read("notes.html").replace("<main>", "<main>My remark.");
    let feedback = include_str!("../released/feedback-1/index.html");
    for page in ["<h1>My notes</h1>", &edited, feedback] {
        sandbox.write("notes.html", page);
        judge().refuses("notes.html exists and is not a page as --html wrote it");
        assert_eq!(sandbox.read("notes.html"), page);
    }
    sandbox.write("notes.html", include_str!("../released/report-1.html"));
    judge().exits(0);
}
