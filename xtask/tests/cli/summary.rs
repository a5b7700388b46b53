//! A class at a glance.

use crate::{
    feedback::page_of,
    sandbox::{Sandbox, example, lacks},
};

const LINE: &str = "judge c --filter mistakes/wrong-pair --explain-for 999";

/// Two have one fault, one crashes, one is right with a warning, and one handed in no program.
pub(crate) fn class() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("c/김민준_2048.py", example("wrong/mine.py"))
        .write("c/lee.py", example("wrong/mine.py"));
    sandbox.write("c/park.py", "\n".repeat(56) + "print([][1])").write("c/han.zip", "");
    sandbox.write("c/choi.py", [b"# \xb4\xe4\n", example("right/solution.py").as_bytes()].concat());
    sandbox
}

#[test]
fn every_format_has_the_counts_the_kinds_and_each_reason() {
    if lacks(&["python3"]) {
        return;
    }
    let sandbox = class();
    let text = sandbox.run(&format!("{LINE} --html r.html --feedback pages")).exits(2).out;
    let markdown = sandbox.run(&format!("{LINE} --format markdown")).out.replace('\\', "");
    for report in [text, markdown, sandbox.read("r.html"), sandbox.read("pages/index.html")] {
        let report = Vec::from_iter(report.split_whitespace()).join(" ");
        let (_, kinds) =
            report.split_once("5 submissions: 1 AC, 2 WA, 1 RE, 1 not judged").expect(&report);
        let (_, first_kind) = kinds.split_once("far from the wall merge. (2)").expect(&report);
        let (first_kind, _) = first_kind.split_once("The program crashes. (1)").expect(&report);
        for part in ["c/lee.py", "c/김민준_2048.py", "the answer is 8"] {
            assert!(first_kind.contains(part), "{part} in {first_kind}");
        }
        for part in [
            "Your move right is wrong. So is down.",
            "IndexError",
            "57",
            "Warning: the file seems to be saved in",
        ] {
            assert!(report.contains(part), "{part} in {report}");
        }
    }
    let own = sandbox.read(&page_of(&sandbox, "c/lee.py"));
    assert!(
        own.contains("<title>c/lee.py (WA)")
            && !own.contains("submissions:")
            && !own.contains("김민준")
    );
}

#[test]
fn a_later_run_into_the_folder_tells_what_has_changed_and_keeps_the_others_kinds() {
    if lacks(&["python3"]) {
        return;
    }
    let sandbox = class();
    sandbox.run(&format!("{LINE} --feedback pages")).omits("Since the last run");
    sandbox.write("c/lee.py", example("right/solution.py")).write("c/oh.py", "print(");
    let line = LINE.replace(" c ", " c/lee.py c/oh.py c/park.py ");
    let ran = sandbox.run(&format!("{line} --feedback pages"));
    ran.prints("The verdict went from WA to AC.").prints("It is new.").prints("No change.");
    let index = sandbox.read("pages/index.html");
    for part in ["6 submissions: 2 AC", "from WA to AC", "far from the wall merge. (1)"] {
        assert!(index.contains(part), "{part} in {index}");
    }

    // The index alone still knows every row.
    std::fs::remove_file(sandbox.path("pages/.judge2048-class.json")).unwrap();
    sandbox.run("judge c/oh.py --filter basics/sample --feedback pages").exits(1);
    let index = sandbox.read("pages/index.html");
    assert!(index.contains("6 submissions: 2 AC") && index.contains(">57</td>"), "{index}");
}

#[test]
fn in_junit_a_warning_is_a_skipped_test() {
    if !lacks(&["python3"]) {
        let out = class().run("judge c/choi.py --filter basics/sample --format junit").exits(0).out;
        let xml = roxmltree::Document::parse(&out).unwrap();
        let skipped = xml.descendants().find(|node| node.has_tag_name("skipped")).unwrap();
        assert!(skipped.parent().unwrap().attribute("name").unwrap().contains("save it as UTF-8"));
    }
}
