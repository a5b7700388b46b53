//! Whole reports in each format. After a change that you meant, run `cargo insta review`.

use serde_json::Value;

use crate::{compare::CASES, sandbox::Sandbox};

const MORE_CASES: &str = "
    [[case]]
    name = 'chain'
    note = 'A new tile waits.'
    board = [[2, 2, 4], [0, 0, 0], [0, 0, 0]]
    play = 'L'
    after = [[4, 4, 0], [0, 0, 0], [0, 0, 0]]

    [[case]]
    name = 'faulty'
    board = [[2]]
    answer = 4";

/// Programs that end in each way, of which one has a warning and one cannot be judged.
fn class() -> Sandbox {
    let sandbox = Sandbox::new();
    let settings = r#"[language.sh]
        extensions = ['sh']
        build = 'sh -c "! grep typo {source}"'
        run = 'sh {source}'"#;
    let judge = env!("CARGO_BIN_EXE_judge2048");
    sandbox.write("../config/judge2048/languages.toml", format!("{settings}\nread = ['{judge}']"));
    sandbox.write("t.toml", CASES).write("more.toml", MORE_CASES);
    sandbox.write("class/crash.sh", "echo oops >&2; exit 3").write("class/flood.sh", "yes");
    sandbox.write("class/right.sh", b"echo 4 # \xb4\xe4").write("class/typo.sh", "a typo");
    let plays_one_move = format!("'{judge}' solve --moves 1");
    sandbox.write("class/silent.sh", "").write("class/wrong.sh", plays_one_move);
    sandbox
}

/// The command, its exit code and all that it wrote, without what differs between machines.
pub(crate) fn assert_pinned(name: &str, sandbox: &Sandbox, line: &str) {
    let ran = sandbox.run(line);
    let mut text = format!("$ {line}\n{}{}exit {:?}\n", ran.err, ran.out, ran.code);
    if let Ok(page) = std::fs::read_to_string(sandbox.path("r.html")) {
        text = page[page.find("<main>").unwrap()..].split("<script").next().unwrap().into();
    }
    let filters = vec![
        (r"[\d.]+ [nµm]?s\b(, [\d.]+ MB)?", "TIME"),
        (r#"(data-heading="(seconds|MB)">)[\d.]*"#, "${1}NUMBER"),
        (r#"time="[\d.]+""#, "time=TIME"),
        (r#"("peak_\w+": )[^,]+"#, "${1}PEAK"),
        (r"CPU: .*\. Threads", "CPU. Threads"),
        (r"±\d+%", "SPREAD"),
        (r"<time>[\d :+-]+</time>", "<time>DATE</time>"),
        (r"(TIME|SPREAD) +", "$1 "),
        (r"(?m)^ +(subject|vector|needs-merge)  .*", "  ($1 row)"),
    ];
    insta::with_settings!({filters => filters, omit_expression => true}, {
        insta::assert_snapshot!(name, text);
    });
}

#[test]
fn judge_in_each_format() {
    let programs = "judge class missing.sh --cases t.toml";
    let solvers = "judge --solver merge-twice --solver cursor-merge --cases more.toml";
    let mistake = "judge --solver gap-stays --filter mistakes/gap-stays";
    let late = "judge class/wrong.sh --cases t.toml --explain-for 0";
    for (name, line) in
        [("programs", programs), ("solvers", solvers), ("mistake", mistake), ("late", late)]
    {
        for format in ["text", "json", "junit"] {
            let line = format!("{line} --format {format}");
            assert_pinned(&format!("{name}-{format}"), &class(), &line);
        }
        assert_pinned(&format!("{name}-page"), &class(), &format!("{line} --html r.html"));
    }
}

#[test]
fn stress_and_compare_in_each_format() {
    let stress = "stress class/wrong.sh --seed 1 --seconds 100";
    let compare = "compare --cases t.toml --solver needs-merge --solver vector";
    assert_pinned("stress-text", &class(), stress);
    assert_pinned("stress-json", &class(), &format!("{stress} --format json"));
    assert_pinned("compare-text", &class(), compare);
    assert_pinned("compare-markdown", &class(), &format!("{compare} --format markdown"));

    let mut report = class().run(&format!("{compare} --format json")).json();
    keep_only_types(&mut report);
    insta::assert_snapshot!("compare-json", format!("{report:#}"));
}

fn keep_only_types(value: &mut Value) {
    match value {
        Value::Object(object) => object.values_mut().for_each(keep_only_types),
        Value::Array(list) => {
            list.iter_mut().for_each(keep_only_types);
            list.dedup();
        }
        Value::Number(number) => *value = if number.is_f64() { "real" } else { "whole" }.into(),
        Value::String(_) => *value = "text".into(),
        Value::Null | Value::Bool(_) => {}
    }
}

#[test]
fn the_other_commands() {
    let sandbox = class();
    sandbox.write("notes.txt", "2\n2 2\n2 2\n=> 4\n\n1\n8\n=> 8\n\n2\n2 2\n2 6\n\n1\n4096");
    assert_pinned("add", &sandbox, "add notes.txt");
    assert_pinned("export", &sandbox, "export out --cases more.toml");
    assert_pinned("list-mistakes", &sandbox, "list mistakes");
    assert_pinned("help", &sandbox, "judge --help");
}
