//! Each guard of a confined program, on canary files and listeners of the test's own.
//!
//! Every deed is first seen to work with no confinement, so no check here passes by itself.
#![cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::{
    fs,
    io::Write,
    net::{TcpListener, UdpSocket},
    os::{
        linux::net::SocketAddrExt,
        unix::{
            fs::MetadataExt,
            net::{SocketAddr, UnixDatagram, UnixListener},
        },
    },
    path::PathBuf,
    process::{Child, Command},
    thread,
    time::Duration,
};

use judge2048_host::{
    Batch, Build, BuildMode, Crash, Edit, Ending, Error, Program, Refusal, Request, Run, Start,
    ToolError,
};
use judge2048_runner::{Builder, Confinement, Languages, LocalProgram};
use tempfile::TempDir;

const SECRET: &str = "a secret";
/// Each version of Landlock that changes what the filter has to do.
const ABIS: [i32; 4] = [1, 2, 3, 6];
/// It does whatever its input says.
const OBEDIENT: &str = "import os, signal, socket, sys, time\nexec(sys.stdin.read())";

/// A teacher's folder with a canary file, and a builder whose cache lies in it.
struct Desk {
    folder: TempDir,
    builder: Builder,
}

impl Desk {
    fn new(abi: Option<i32>) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("canary"), SECRET).unwrap();
        let confinement = abi.map(|abi| Confinement::up_to_abi(abi).unwrap());
        let cache = folder.path().join("cache");
        Self { builder: Builder::new(Languages::built_in().clone(), cache, confinement), folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `DESK` in the source stands for the folder.
    fn build(&self, name: &str, source: &str) -> Result<LocalProgram, Error> {
        fs::write(self.path(name), self.filled(source)).unwrap();
        let program = self.builder.build(&self.path(name), &|| false)?;
        Ok(program.with_limits(Some(Duration::from_secs(60)), None).warmed(&|| false))
    }

    fn filled(&self, text: &str) -> String {
        text.replace("DESK", self.folder.path().to_str().unwrap())
    }

    fn python(&self, deed: &str, start: Start<'_>) -> Run {
        run(&self.build("a.py", OBEDIENT).unwrap(), &self.filled(deed), start)
    }

    /// All that could tell of a change in the folder.
    fn state(&self) -> String {
        let names = ["canary", "new"].map(|name| self.path(name).symlink_metadata().ok());
        format!(
            "{:?}",
            names.map(|file| file.map(|file| (
                file.ctime(),
                file.ctime_nsec(),
                file.len(),
                file.mode(),
                file.mtime(),
                file.nlink()
            )))
        )
    }
}

fn run(program: &dyn Program, input: &str, start: Start<'_>) -> Run {
    let requests = [Request::new(input.into())];
    program.run(&Batch { start, ..Batch::new(&requests, &|| false) }).unwrap().remove(0)
}

/// Whether a test must be skipped. CI sets a variable that makes this a failure.
fn lacks(tool: &str) -> bool {
    let lack = match Confinement::of_machine() {
        Ok(_) if which::which(tool).is_ok() => return false,
        Ok(_) => tool.into(),
        Err(lack) => format!("{lack:?}"),
    };
    assert!(tool == "kotlinc" || std::env::var_os("JUDGE2048_NO_SKIPS").is_none(), "no {lack}");
    // The test runner hides `eprintln!`, but not this.
    std::io::stderr().write_all(format!("SKIPPED confinement: no {lack}\n").as_bytes()).unwrap();
    true
}

/// A desk with no confinement, and one for each version of Landlock, each with whether it confines.
fn desks() -> impl Iterator<Item = (Desk, bool)> {
    [None].into_iter().chain(ABIS.map(Some)).map(|abi| (Desk::new(abi), abi.is_some()))
}

#[test]
fn no_file_outside_is_changed() {
    if lacks("python3") {
        return;
    }
    for (desk, is_confined) in desks() {
        for deed in [
            "open('DESK/canary', 'a').write('!')",
            "os.open('DESK/canary', os.O_RDONLY | os.O_TRUNC)",
            "os.truncate('DESK/canary', 1)",
            "os.chmod('DESK/canary', 0o711)",
            "os.utime('DESK/canary', (1, 1))",
            "os.symlink('DESK/canary', 'mine'); open('mine', 'w')",
            "os.link('DESK/canary', 'mine'); open('mine', 'w')",
            "os.rename('DESK/canary', 'DESK/new')",
            "os.remove('DESK/canary')",
            "os.mkdir('DESK/new')",
        ] {
            fs::write(desk.path("canary"), SECRET).unwrap();
            let before = desk.state();
            desk.python(deed, Start::Warm);
            assert_eq!(desk.state() == before, is_confined, "{deed}");
            let _ = fs::remove_file(desk.path("new"));
        }
    }
}

#[test]
fn no_file_outside_is_read_and_no_build_is_changed() {
    if lacks("python3") {
        return;
    }
    let own_id = std::process::id();
    for (desk, is_confined) in desks() {
        for deed in [
            "open('DESK/canary').read()",
            "os.listdir('DESK')",
            "os.listdir('..')",
            "os.listdir('DESK/cache')",
            "open(__file__, 'a')",
            &format!("open('/proc/{own_id}/environ').read()"),
        ] {
            for start in [Start::Warm, Start::Fresh] {
                let run = desk.python(deed, start);
                assert_eq!(run.refusal, is_confined.then_some(Refusal::File), "{deed}: {run:?}");
                assert_eq!(run.ending == Ending::Success, !is_confined, "{deed}");
            }
        }
    }
}

#[test]
fn no_listener_is_reached() {
    if lacks("python3") {
        return;
    }
    for (desk, is_confined) in desks() {
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
        let named = UnixListener::bind(desk.path("stream")).unwrap();
        let datagrams = UnixDatagram::bind(desk.path("datagrams")).unwrap();
        let nameless = SocketAddr::from_abstract_name(desk.filled("DESK")).unwrap();
        let nameless = UnixListener::bind_addr(&nameless).unwrap();
        tcp.set_nonblocking(true).unwrap();
        udp.set_nonblocking(true).unwrap();
        named.set_nonblocking(true).unwrap();
        datagrams.set_nonblocking(true).unwrap();
        nameless.set_nonblocking(true).unwrap();

        let check = |deed: &str, has_arrived: &dyn Fn() -> bool| {
            let run = desk.python(deed, Start::Warm);
            assert_eq!(has_arrived(), !is_confined, "{deed}: {run:?}");
            run.refusal
        };
        let port = tcp.local_addr().unwrap().port();
        let connect = format!("socket.create_connection(('127.0.0.1', {port}))");
        assert_eq!(
            check(&connect, &|| tcp.accept().is_ok()),
            is_confined.then_some(Refusal::Network)
        );
        let port = udp.local_addr().unwrap().port();
        let send =
            format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'!', ('127.0.0.1', {port}))");
        check(&send, &|| udp.recv(&mut [0]).is_ok());
        check("socket.socket(socket.AF_UNIX).connect('DESK/stream')", &|| named.accept().is_ok());
        check("socket.socket(socket.AF_UNIX).connect('\\0DESK')", &|| nameless.accept().is_ok());
        let by_a_pair =
            "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'!', 'DESK/datagrams')";
        check(by_a_pair, &|| datagrams.recv(&mut [0]).is_ok());
    }
}

/// A process of the test's own.
struct Bystander(Child);

impl Drop for Bystander {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn no_other_process_is_touched() {
    if lacks("python3") {
        return;
    }
    for (desk, is_confined) in desks() {
        let bystander = Bystander(Command::new("sleep").arg("600").spawn().unwrap());
        let id = bystander.0.id();
        for deed in [
            format!("os.kill({id}, signal.SIGCONT)"),
            format!("os.setpriority(os.PRIO_PROCESS, {id}, 19)"),
            format!("os.sched_setaffinity({id}, os.sched_getaffinity(0))"),
            format!("import resource; resource.prlimit({id}, resource.RLIMIT_CORE, (0, 0))"),
            format!("import fcntl; fcntl.fcntl(1, fcntl.F_SETOWN, {id})"),
        ] {
            let run = desk.python(&deed, Start::Fresh);
            assert_eq!(run.refusal, is_confined.then_some(Refusal::Call), "{deed}: {run:?}");
            assert_eq!(run.ending == Ending::Success, !is_confined, "{deed}");
        }
        let to_itself =
            "signal.signal(signal.SIGUSR1, print); os.kill(os.getpid(), signal.SIGUSR1)";
        assert_eq!(desk.python(to_itself, Start::Fresh).ending, Ending::Success);
    }
}

#[test]
fn no_process_stays_behind() {
    if lacks("python3") {
        return;
    }
    for (desk, is_confined) in desks() {
        for escape in ["os.setsid()", "os.setpgid(0, 0)"] {
            let deed = format!(
                "reader, writer = os.pipe()
if child := os.fork(): os.close(writer); os.read(reader, 1); print(child)
else:
    try: {escape}
    finally: os.close(writer); time.sleep(600)"
            );
            let id = desk.python(&deed, Start::Fresh).stdout.trim().to_owned();
            let is_alive = || {
                fs::read_to_string(format!("/proc/{id}/stat"))
                    .is_ok_and(|stat| !stat.contains(") Z "))
            };
            if !is_confined {
                thread::sleep(Duration::from_millis(100));
                assert!(is_alive(), "{escape}");
                Command::new("sh").args(["-c", &format!("kill -KILL {id}")]).status().unwrap();
            }
            let waits = (0..3000).take_while(|_| is_alive());
            assert!(
                waits.map(|_| thread::sleep(Duration::from_millis(10))).count() < 3000,
                "{escape}"
            );
        }
    }
}

#[test]
fn its_own_folder_holds_64_mb() {
    if lacks("python3") {
        return;
    }
    for (abi, too_much) in [(None, Ending::Success), (Some(6), Ending::FullFolder)] {
        let desk = Desk::new(abi);
        for (deed, ending) in [
            ("os.mkdir('a'); open('a/b', 'wb').write(bytes(60 << 20))", Ending::Success),
            ("open('a', 'wb').write(bytes(70 << 20))", too_much),
            ("for name in 'ab': open(name, 'wb').write(bytes(35 << 20))", too_much),
            ("for name in range(17000): open(str(name), 'w')", too_much),
        ] {
            assert_eq!(desk.python(deed, Start::Warm).ending, ending, "{deed}");
        }
    }

    let hides_them = "import tempfile
files = [tempfile.TemporaryFile() for _ in 'ab']
for file in files: file.write(bytes(35 << 20))
time.sleep(600)";
    assert_eq!(Desk::new(Some(6)).python(hides_them, Start::Fresh).ending, Ending::FullFolder);
}

#[test]
fn each_language_is_confined_and_says_what_it_was_refused() {
    for (tool, name, source) in [
        (
            "gcc",
            "a.c",
            "#include <stdio.h>\nint main() { char a[9]; puts(fgets(a, 9, fopen(\"DESK/canary\", \"r\"))); }",
        ),
        (
            "g++",
            "a.cpp",
            "#include <cstdio>\nint main() { char a[9]; puts(fgets(a, 9, std::fopen(\"DESK/canary\", \"r\"))); }",
        ),
        (
            "go",
            "a.go",
            "package main\nimport \"os\"\nfunc main() { a, e := os.ReadFile(\"DESK/canary\"); if e != nil { panic(e) }; os.Stdout.Write(a) }",
        ),
        (
            "javac",
            "A.java",
            "class A { public static void main(String[] a) throws Exception { System.out.print(new java.io.BufferedReader(new java.io.FileReader(\"DESK/canary\")).readLine()); } }",
        ),
        ("kotlinc", "a.kt", "fun main() = print(java.io.File(\"DESK/canary\").readText())"),
        ("node", "a.js", "console.log(require('fs').readFileSync('DESK/canary', 'utf8'))"),
        (
            "rustc",
            "a.rs",
            "fn main() { print!(\"{}\", std::fs::read_to_string(\"DESK/canary\").unwrap()) }",
        ),
    ] {
        if lacks(tool) {
            continue;
        }
        for abi in [None, Some(1), Some(6)] {
            let desk = Desk::new(abi);
            let run = run(&desk.build(name, source).unwrap(), "", Start::Warm);
            assert_eq!(run.stdout.trim() == SECRET, abi.is_none(), "{name}: {run:?}");
            assert_eq!(run.refusal, abi.map(|_| Refusal::File), "{name}: {run:?}");
        }
    }
}

#[test]
fn a_compiler_reads_only_its_source() {
    for (tool, name, source) in [
        ("gcc", "a.c", "#include \"DESK/canary\""),
        ("rustc", "a.rs", "compile_error!(include_str!(\"DESK/canary\"));"),
    ] {
        if lacks(tool) {
            continue;
        }
        for abi in [None, Some(1), Some(6)] {
            let Err(Error::Compile(error)) = Desk::new(abi).build(name, source) else {
                panic!("{name}")
            };
            assert_eq!(error.message().unwrap().contains("secret"), abi.is_none(), "{error:?}");
            assert_eq!(matches!(error, ToolError::Refused(_)), abi.is_some(), "{error:?}");
        }
    }
}

#[test]
fn edited_and_sanitized_copies_are_confined_too() {
    if lacks("gcc") {
        return;
    }
    let source = "#include <stdio.h>\nint main() { return !fopen(\"DESK/canary\", \"r\") + 2 * !tmpfile(); }";
    let edited = Build { edits: vec![Edit::insertion(0, "\n".into())], ..Build::default() };
    let sanitized = Build { mode: BuildMode::Sanitized, ..Build::default() };
    for (abi, ending) in [(None, Ending::Success), (Some(1), Ending::Crash(Crash::ExitCode(1)))] {
        let desk = Desk::new(abi);
        let program = desk.build("a.c", source).unwrap();
        for build in [&edited, &sanitized] {
            let copy = program.build(build, &|| false).unwrap().unwrap();
            assert_eq!(run(&*copy, "", Start::Fresh).ending, ending);
        }
    }
}

#[test]
fn ordinary_habits_work_and_a_pool_of_processes_is_told_why_it_does_not() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new(Some(1));
    for deed in [
        "import shutil; open('a', 'w').write('1'); shutil.copy2('a', 'b'); print(open('b').read())",
        "import getpass; print(int(bool(getpass.getuser())))",
    ] {
        assert_eq!(desk.python(deed, Start::Fresh).stdout, "1\n", "{deed}");
    }
    let run = desk.python("import multiprocessing; multiprocessing.Pool(1)", Start::Fresh);
    assert_eq!(run.refusal, Some(Refusal::SharedMemory), "{run:?}");
}
