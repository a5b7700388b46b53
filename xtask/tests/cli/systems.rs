//! What must work on every system. `.ci/check-windows` runs these under Wine.

use std::{fs, net::TcpListener};

use crate::sandbox::{Ran, Sandbox, eventually, example, lacks};

const ONE: &str = "--filter basics/sample";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn judge(source: &str, options: &str) -> Option<Ran> {
    let sandbox = Sandbox::new();
    sandbox.write("내 풀이/풀이 1.py", source.replace('\n', "\r\n"));
    let ran = (!lacks(&[PYTHON])).then(|| sandbox.run(&format!("judge '내 풀이' {options}")))?;
    assert_eq!(sandbox.list("../tmp"), [""; 0], "scratch files remain");
    Some(ran)
}

#[test]
fn a_right_program_is_accepted() {
    let Some(ran) = judge(&example("right/solution.py"), "--filter sizes/side-20-") else { return };
    ran.exits(0).prints("풀이 1.py  AC  3/3");
}

#[test]
fn a_wrong_program_gets_its_evidence_in_korean() {
    let options = "--filter mistakes/wrong-pair --lang ko --explain-for 1000";
    let Some(ran) = judge(&example("wrong/mine.py"), options) else { return };
    ran.exits(1).prints("오른쪽 이동이 틀렸습니다").prints("풀이 1.py:22").omits("\r");
}

#[test]
fn a_crash_shows_its_line_and_its_message() {
    let Some(ran) = judge("x = 1\nraise ValueError('빈 칸')", ONE) else { return };
    ran.exits(1).prints("RE").prints("ValueError: 빈 칸").prints("풀이 1.py:2");
}

#[test]
fn limits_are_enforced() {
    let Some(ran) = judge("while True: pass", &format!("{ONE} --time-limit 0.3")) else { return };
    ran.exits(1).prints("TLE");
    let hoard = "import time\nkept = b'x' * (300 << 20)\ntime.sleep(600)";
    let options = format!("{ONE} --memory-limit 100 --time-limit 100");
    judge(hoard, &options).unwrap().exits(1).prints("MLE").prints("recursion may not end");
    judge("while True: print('x' * 9999)", &format!("{ONE} --time-limit 100"))
        .unwrap()
        .prints("OLE");
}

/// A program whose child holds a connection to us for as long as it lives.
fn with_child(listener: &TcpListener, ready: &std::path::Path, ending: &str) -> String {
    let port = listener.local_addr().unwrap().port();
    format!(
        "import subprocess, sys, time\n\
         child = 'import socket, time; held = socket.create_connection((\"127.0.0.1\", {port})); \
         print(flush=True); time.sleep(600)'\n\
         subprocess.Popen([sys.executable, '-c', child], stdout=subprocess.PIPE).stdout.readline()\n\
         open({ready:?}, 'w').close()\n{ending}"
    )
}

#[test]
fn a_child_dies_with_its_program_and_with_a_judge_that_is_killed() {
    if lacks(&[PYTHON]) {
        return;
    }
    for ending in ["print(16)", "time.sleep(600)"] {
        let (sandbox, listener) = (Sandbox::new(), TcpListener::bind("127.0.0.1:0").unwrap());
        sandbox.write("a.py", with_child(&listener, &sandbox.path("ready"), ending));
        let mut judge = sandbox
            .command(&format!("judge a.py {ONE} --unconfined --time-limit 300"))
            .spawn()
            .unwrap();
        eventually("the child started", || fs::exists(sandbox.path("ready")).unwrap());
        if ending == "print(16)" {
            Ran::wait(judge).exits(0);
        } else {
            judge.kill().unwrap();
            judge.wait().unwrap();
        }
        let (held, _) = listener.accept().unwrap();
        held.set_nonblocking(true).unwrap();
        let is_open =
            || held.peek(&mut [0]).is_err_and(|it| it.kind() == std::io::ErrorKind::WouldBlock);
        eventually("the child ended", || !is_open());
        if cfg!(unix) {
            eventually("the scratch folder went", || sandbox.list("../tmp").is_empty());
        }
    }
}

#[test]
fn a_command_has_the_limits_of_its_language() {
    if !lacks(&[PYTHON]) {
        let sandbox = Sandbox::new();
        sandbox.write("a.py", "kept = b'x' * (90 << 20)\nimport time\ntime.sleep(0.2)\nprint(16)");
        let line = format!("judge --command '{PYTHON} a.py' {ONE} --languages s.toml");
        sandbox.write("s.toml", "[language.python]\nmemory_limit = 50").run(&line).prints("MLE");
        sandbox.run(&format!("{line} --memory-limit 200")).exits(0);
    }
}

#[test]
fn the_list_of_languages_tells_what_is_here_and_how_to_get_the_rest() {
    if !lacks(&[PYTHON]) {
        let sandbox = Sandbox::new();
        sandbox.write("s.toml", "[language.go]\ntool = 'no-such-go'");
        let way = ["apt install", "brew install", "winget install"];
        let way = way[usize::from(cfg!(target_os = "macos")) + 2 * usize::from(cfg!(windows))];
        let listed =
            sandbox.run("list languages --languages s.toml").exits(0).prints("here:  Python 3.");
        let words = listed.out.split_whitespace().collect::<Vec<_>>().join(" ");
        let (_, advice) = words.split_once("`no-such-go` was not found; install Go").unwrap();
        assert!(advice.split_once("tool:").unwrap().0.contains(way), "{advice}");
    }
}
