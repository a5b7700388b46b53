//! A folder of submissions: its table, and the package for another judge.

use std::fs;

use crate::{
    feedback::page_of,
    sandbox::{Sandbox, example, lacks},
};

const FEW: &str = "--filter mistakes/wrong-pair";

pub(crate) fn class() -> Sandbox {
    let (sandbox, crash) = (Sandbox::new(), "x = 1\nraise ValueError('=1+1')");
    sandbox
        .write("김/mine.py", example("wrong/mine.py"))
        .write("=cmd().py", example("right/solution.py"));
    sandbox.write("lee/main.cpp.txt", "int main() {}").write("han.zip", "").write("README.md", "");
    sandbox
        .write("chae.py", crash)
        .write("park/zelda.py", crash)
        .write("jung/a.py", "\n\nprint((1)");
    sandbox
        .write("김/node_modules/x/index.js", "")
        .write("target/build.rs", "")
        .write("tests/1.in", "");
    sandbox
}

fn table(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn the_table_has_a_row_for_everybody_and_no_formula() {
    if lacks(&["python3"]) {
        return;
    }
    let sandbox = class();
    let ran = sandbox.run(&format!("judge . =cmd\\(\\).py {FEW} --format csv")).exits(2);
    let header = "name,verdict,passed,total,seconds,megabytes,mistake,fault,line,same_as\r\n";
    let rows = table(ran.out.strip_prefix(&format!("\u{feff}{header}")).unwrap());
    let brief = |row: &Vec<String>| [0, 1, 6, 8, 9].map(|column| row[column].as_str()).join("|");
    assert_eq!(
        rows.iter().map(brief).collect::<Vec<_>>(),
        [
            "./=cmd().py|AC|||",
            "./chae.py|RE||2|",
            "./han.zip|not judged|||",
            "./jung/a.py|CE||3|",
            "./lee|not judged|||",
            "./park/zelda.py|RE||2|./chae.py",
            "./김/mine.py|WA|wrong-pair|22|",
            "'=cmd().py|AC|||./=cmd().py",
        ]
    );
    assert!(rows[3][7].starts_with("SyntaxError") && rows[4][7].contains("main.cpp.txt"));
    assert!(rows[0][4].parse::<f64>().is_ok() && rows[0][2] == rows[0][3]);

    for format in ["text", "json", "junit", "markdown"] {
        let ran = sandbox.run(&format!("judge . {FEW} --explain-for 0 --format {format}")).exits(2);
        ran.prints("./lee").prints("./han.zip").prints("zelda.py").omits("node_modules");
    }
}

/// Each row's name and verdict, and the start of its fault.
fn rows_of(sandbox: &Sandbox, arguments: &str) -> Vec<String> {
    let line = format!("judge {arguments} --filter basics/sample --explain-for 0 --format csv");
    let brief = |row: &Vec<String>| format!("{}|{}|{:.15}", row[0], row[1], row[7]);
    table(&sandbox.run(&line).exits(2).out)[1..].iter().map(brief).collect()
}

#[test]
fn nobody_disappears_from_a_group_and_nobody_is_made_up() {
    let sandbox = Sandbox::new();
    for name in ["a/kim/run", "a/oh", "b/seo/src/app/run"] {
        sandbox.write(name, "").script(name, "echo 16");
    }
    for name in ["a/kim/report.pdf", "a/kim/notes/1.txt", "a/lee.alz", "a/ruby/a.rb", "b/seo/x/y"] {
        sandbox.write(name, "");
    }
    for name in ["a/han.ccp", "a/oh.bak", "a/README.md", "b/2024.hong"] {
        sandbox.write(name, "int main() {}");
    }
    fs::create_dir(sandbox.path("b/empty")).unwrap();
    std::os::unix::fs::symlink("../a/kim", sandbox.path("b/link")).unwrap();
    let rows = rows_of(&sandbox, ". --feedback sent/pages");
    assert_eq!(
        rows,
        [
            "./a/han.ccp|not judged|no program was ",
            "./a/kim/run|AC|",
            "./a/lee.alz|not judged|no program was ",
            "./a/oh|AC|",
            "./a/ruby|not judged|no program was ",
            "./b/2024.hong|not judged|no program was ",
            "./b/empty|not judged|the folder hold",
            "./b/link|not judged|this link to a ",
            "./b/seo/src/app/run|AC|",
        ]
    );
    assert_eq!(
        rows_of(&sandbox, "b/empty b/link --feedback a/ruby"),
        ["b/empty|not judged|the folder hold", "b/link/run|AC|"]
    );
    assert_eq!(rows_of(&sandbox, "."), rows);
}

#[test]
#[cfg(target_os = "linux")]
fn names_in_cp949_are_read_and_never_mixed_up() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let sandbox = Sandbox::new();
    sandbox.write("강서준/a.zip", "");
    for (name, file) in
        [(b"\xb0\xad\xbc\xad\xc1\xd8", "b.zip"), (b"\xc1\xa4\xc1\xf6\xbf\xf8", "c.zip")]
    {
        let folder = sandbox.path(".").join(OsStr::from_bytes(name));
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join(file), "").unwrap();
    }
    sandbox.run("judge . --feedback pages").exits(2);
    for (page, file) in [("./강서준", "b.zip"), ("./강서준 (2)", "a.zip"), ("./정지원", "c.zip")]
    {
        assert!(sandbox.read(&page_of(&sandbox, page)).contains(file), "{page}");
    }
}

#[test]
fn the_fault_is_in_the_words_of_the_tool_and_a_second_file_is_explained() {
    if lacks(&["python3", "gcc", "go"]) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("a.c", "int f();\nint main() { return f(); }").write("b.py", "print([][1])");
    sandbox.write("c.go", "package main\nfunc main() { panic(\"oh no\") }").write("d.zip", "");
    assert_eq!(
        rows_of(&sandbox, ". --feedback pages")[..3],
        ["./a.c|CE|undefined refer", "./b.py|RE|IndexError: lis", "./c.go|RE|panic: oh no"]
    );
    assert!(!sandbox.read(&page_of(&sandbox, "./c.go")).contains("judge2048-draft"));

    sandbox.write("two/sol.h", "").write("two/main.c", "#include \"sol.h\"");
    sandbox.write("two/sol.py", "").write("two/main.py", "import sol");
    for file in ["two/main.c", "two/main.py"] {
        let ran = sandbox.run(&format!("judge {file} --filter basics/sample"));
        ran.exits(1).prints("Only this one file is judged");
    }
}

#[test]
fn a_name_stays_text_in_markdown() {
    let sandbox = Sandbox::new();
    let ran = sandbox
        .script("a|<b>", "echo 16")
        .run("judge 'a|<b>' --filter basics/sample --format markdown");
    ran.exits(0).prints("| a\\|&lt;b&gt; | AC | 1/1 |");
}

#[test]
fn identical_files_run_once() {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", "[language.sh]\nextensions = ['sh']\nrun = 'sh {source}'");
    for name in ["a", "b", "c"] {
        sandbox.write(
            &format!("class/{name}.sh"),
            format!("echo >>{:?}; echo 16", sandbox.path("runs")),
        );
    }
    let ran =
        sandbox.run("judge class --unconfined --languages s.toml --filter basics/sample").exits(0);
    assert_eq!(
        (ran.out.matches("same as class/a.sh").count(), sandbox.read("runs")),
        (2, "\n".into())
    );
}

#[test]
fn junit_has_the_explanation_in_the_failing_test() {
    if !lacks(&["python3"]) {
        let xml = class().run(&format!("judge 김 {FEW} --format junit")).exits(1).out;
        let document = roxmltree::Document::parse(&xml).unwrap();
        let failure = document.descendants().find(|node| node.has_tag_name("failure")).unwrap();
        assert!(failure.text().unwrap().contains("Your move right is wrong"), "{xml}");
    }
}

#[test]
fn a_package_s_solutions_get_the_verdicts_of_their_folders() {
    if lacks(&["g++"]) {
        return;
    }
    for moves in [5, 10] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("export p --package --moves {moves}")).exits(0);
        assert!(
            sandbox.read("p/problem_statement/problem.ko.tex").contains(&format!("${moves}$번"))
        );
        sandbox
            .run(&format!("add p/data/sample --to t.toml --moves {moves} --dry-run"))
            .prints("as stated");
        let line = format!(
            "judge p/submissions --moves {moves} --filter / --time-limit 60 --explain-for 0 --format csv"
        );
        let rows = table(&sandbox.run(&line).exits(1).out);
        let verdicts: Vec<&str> = rows[1..].iter().map(|row| row[1].as_str()).collect();
        assert_eq!(verdicts, ["AC", "AC", "WA", "WA", "WA", "WA", "WA"]);
    }
}

#[test]
fn a_package_is_never_mixed_with_another() {
    let sandbox = Sandbox::new();
    sandbox.run("export p --package --moves 7").refuses("5 or 10");
    sandbox.run("export p --package --filter basics").refuses("cannot be used with");
    sandbox.run("export My-Problem --package").exits(0).says("small letters and digits");
    sandbox.run("export My-Problem --package").exits(0);
    sandbox
        .run("export My-Problem --package --moves 10 --force")
        .refuses("no part of this package");
    assert!(sandbox.read("My-Problem/problem.yaml").contains("Easy"));
}
