//! Files that are given to the wrong command.

use crate::sandbox::{SAMPLE, Sandbox, example};

const CASE: &str = "[[case]]\nname = 'pair'\nboard = [[2, 2], [0, 0]]\nanswer = 4\n";

#[test]
fn a_file_in_the_wrong_place_gets_the_right_command() {
    let sandbox = Sandbox::new();
    sandbox.write("1.in", SAMPLE).write("mine.py", example("wrong/mine.py")).write("t.toml", CASE);
    sandbox.write("bare.toml", SAMPLE).write("broken.txt", "2\n2 3\n2 2");
    for (line, hint) in [
        ("mine.py", "judge2048 judge mine.py"),
        ("1.in", "judge2048 solve 1.in"),
        ("solve mine.py", "judge2048 judge mine.py"),
        ("play mine.py --play L", "--program mine.py"),
        ("judge 1.in", "judge2048 try PROGRAM 1.in"),
        ("stress 1.in", "judge2048 try PROGRAM 1.in"),
        ("try 1.in mine.py", "judge2048 try PROGRAM 1.in"),
        ("judge t.toml", "judge2048 judge --cases t.toml"),
        ("judge --cases 1.in", "judge2048 add 1.in"),
        ("judge --cases mine.py", "judge2048 judge mine.py"),
        ("judge --cases bare.toml", "judge2048 add bare.toml"),
        ("add mine.py", "judge2048 judge mine.py"),
        ("solve '2 2 2 0 4'", "echo \"2 2 2 0 4\" |"),
        ("solve broken.txt", "3 is not a power of two"),
    ] {
        sandbox.run(line).refuses(hint);
    }
    sandbox.run("add bare.toml").exits(0).prints("answer 16");
}

#[test]
fn a_board_in_the_cases_folder_gets_a_note_until_it_is_added() {
    let sandbox = Sandbox::new();
    let (board, judge) = ("2\n512 4\n4 512", "judge --filter basics/sample");
    sandbox.write("cases/a.in", board).run(judge).exits(0).says("judge2048 add cases/a.in");
    sandbox.write("cases/b.txt", board).run(judge).says("2 files").says("judge2048 add cases");
    sandbox.run("add cases").exits(0);
    assert_eq!(sandbox.run(judge).exits(0).err, "");
}

#[cfg(unix)]
#[test]
fn a_redirected_board_gets_a_note_and_stays_unread() {
    let sandbox = Sandbox::new();
    let script = "{ judge2048 judge --filter basics/sample >/dev/null; cat; } <in";
    let ran = sandbox.write("in", SAMPLE).in_shell(script).says("judge2048 solve FILE");
    assert_eq!(ran.out, SAMPLE);
    let ran = sandbox.write("in", "a.py\nb.py\n").in_shell(script);
    assert_eq!((ran.out.as_str(), ran.err.as_str()), ("a.py\nb.py\n", ""));
}
