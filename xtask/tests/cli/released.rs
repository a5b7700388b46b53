//! The files that users stored with a release still open, whole.

use crate::sandbox::Sandbox;

const CASES: &str = include_str!("../released/cases-1.toml");

#[test]
fn case_files_of_format_1_open_in_every_encoding() {
    let marked = format!("\u{feff}{CASES}");
    for bytes in [
        CASES.into(),
        marked.clone().into(),
        include_bytes!("../released/cases-1.cp949.toml").to_vec(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        CASES.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.chars().map(u32::from).flat_map(u32::to_le_bytes).collect::<Vec<u8>>(),
    ] {
        let sandbox = Sandbox::new();
        let listed = sandbox.write("t.toml", bytes).run("list cases --cases t.toml").exits(0).out;
        insta::allow_duplicates!(insta::assert_snapshot!(listed));
        sandbox.feed("add --to t.toml --name 답", "1\n2").exits(0);
        sandbox.run("judge --cases t.toml").exits(0).prints("5/5 passed");
        sandbox.run("list cases --cases t.toml").prints("t/예제 ").prints("t/답 ");
    }
}

#[test]
fn names_in_windows_1252_keep_their_letters() {
    let case = b"[[case]]\nname = 'na\xefve \xb12'\nboard = [[2]]\nanswer = 2";
    Sandbox::new().write("t.toml", case).run("list cases --cases t.toml").prints("t/naïve ±2 ");
}

#[cfg(unix)]
#[test]
fn settings_of_format_1_keep_their_meaning() {
    let sandbox = Sandbox::new();
    let settings = include_str!("../released/languages-1.toml");
    sandbox.write("../config/judge2048/languages.toml", settings);
    let listed = sandbox.run("list languages").prints("python (.py): 3 s, 1056 MB");
    listed.prints("tool:  pypy3").prints("shell (.sh .c): 2.5 s, 100 MB");
    sandbox.write("a.c", "[ -d $1 ] && [ $2 = Main ] && [ $3 = 100 ] && echo 16");
    sandbox.run("judge a.c --filter basics/sample").exits(0);
}
