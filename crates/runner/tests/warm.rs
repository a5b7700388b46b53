//! A warm run ends as one in a new process does, whatever the program's habits.
#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::{collections::HashSet, fs, io::Write, time::Duration};

use judge2048_host::{Batch, Ending, Error, Program, Request, Run, Start};
use judge2048_runner::{Builder, Confinement, Languages, LocalProgram};
use judge2048_syntax::{Dialect, instrument};
use tempfile::TempDir;

use self::Process::{Fresh, Warm};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Process {
    Warm,
    Fresh,
}

fn run(program: &LocalProgram, start: Start<'_>, input: &str) -> Run {
    let requests = [Request::new(input.into())];
    program.run(&Batch { start, ..Batch::new(&requests, &|| false) }).unwrap().remove(0)
}

struct Bench {
    folder: TempDir,
    file_name: &'static str,
    builder: Builder,
}

impl Bench {
    /// `None` if the test must be skipped for lack of a tool. CI sets a variable that forbids that.
    fn new(file_name: &'static str, source: &str) -> Option<Self> {
        let folder = TempDir::new().unwrap();
        let builder = Builder::new(
            Languages::built_in().clone(),
            folder.path().join("cache"),
            Confinement::of_machine().ok(),
        );
        let bench = Self { folder, file_name, builder };
        let Err(Error::Toolchain { tool, .. }) = bench.build(source) else { return Some(bench) };
        let is_needed = tool != "kotlinc" && std::env::var_os("JUDGE2048_NO_SKIPS").is_some();
        assert!(!is_needed, "`{tool}` is not installed");
        // The test runner hides `eprintln!`, but not this.
        let line = format!("SKIPPED {file_name}: `{tool}` is not installed\n");
        std::io::stderr().write_all(line.as_bytes()).unwrap();
        None
    }

    fn build(&self, source: &str) -> Result<LocalProgram, Error> {
        let path = self.folder.path().join(self.file_name);
        fs::write(&path, source).unwrap();
        Ok(self.builder.build(&path, &|| false)?.warmed(&|| false))
    }

    /// Each input comes after another, and the second is shorter than the first.
    #[track_caller]
    fn check(&self, expected: Process, source: &str) {
        self.check_with(expected, source, "");
    }

    /// The same, with `prefix` before each input.
    #[track_caller]
    fn check_with(&self, expected: Process, source: &str, prefix: &str) {
        let program = self.build(source).unwrap().with_limits(Some(Duration::from_secs(60)), None);
        for input in ["123456\n", "7\n"] {
            let input = &format!("{prefix}{input}");
            let warm = run(&program, Start::Warm, input);
            let new = run(&program, Start::Fresh, input);
            assert_eq!((warm.ending, warm.stdout), (new.ending, new.stdout), "{prefix}: {source}");
            assert_eq!(
                if warm.usage.is_none() { Warm } else { Fresh },
                expected,
                "{prefix}: {source}"
            );
        }
    }

    fn ending(&self, source: &str, seconds: f64, megabytes: u32) -> Ending {
        let time = Duration::from_secs_f64(seconds);
        let program = self.build(source).unwrap().with_limits(Some(time), Some(megabytes));
        run(&program, Start::Warm, "").ending
    }
}

#[test]
fn python() {
    let Some(bench) = Bench::new("a.py", "") else { return };
    for (start, source) in [
        (Warm, "if __name__ == '__main__': print(input())"),
        (Warm, "print(open(0).read())"),
        (Warm, "print(open('/dev/stdin').read())"),
        (Warm, "import copy\ncopy.runs = getattr(copy, 'runs', 0) + 1\nprint(copy.runs)"),
        (Warm, "import os\nprint(os.listdir())\nopen('litter', 'w')"),
        (Warm, "print(input())\nexit()\nprint(0)"),
        (Warm, "import os\nprint(input())\nos._exit(0)"),
        (Warm, "import atexit\natexit.register(print, input())"),
        (Warm, "import threading\nthreading.Timer(0.05, lambda: print(input())).start()"),
        (Warm, "class A:\n    out = open('/dev/stdout', 'w')\nA.out.write(input())"),
        (Warm, "def rows():\n    try: yield\n    finally: print(0)\nkept = rows()\nnext(kept)"),
        (Warm, "class A:\n    def __del__(self): print(0)\nkept = A()"),
        (Warm, "import io, sys\nprint(input())\nsys.stdout = io.StringIO()"),
        (Warm, "import sys\nprint(input())\nsys.stdout.close()"),
        (Warm, "print(type(__builtins__))"),
        (Fresh, "print(input())\nexit(0.0)"),
        (Fresh, "print(input())\nexit(3)"),
        (Fresh, "print(1 / 0)"),
        (Fresh, "import subprocess\nsubprocess.run('cat')"),
    ] {
        bench.check(start, source);
    }
    for source in ["print(__name__.__hash__())", "print(*{*'abcdefghijklmnop'})"] {
        let program = bench.build(source).unwrap();
        let orders: HashSet<_> = (0..20).map(|_| run(&program, Start::Warm, "").stdout).collect();
        assert!(orders.len() > 1, "{source}");
    }

    assert_eq!(bench.ending("while True: pass", 1.0, 512), Ending::Timeout);
    assert_eq!(bench.ending("kept = b'x' * (80 << 20)", 60.0, 64), Ending::OutOfMemory);
    assert_eq!(bench.ending("while True: print('x' * 999)", 60.0, 512), Ending::Flood);
    assert_eq!(bench.ending("import time\ntime.sleep(600)", 1.0, 512), Ending::Waiting);
}

#[test]
fn javascript_is_never_warm() {
    if let Some(bench) = Bench::new("a.js", "") {
        bench.check(Fresh, "console.log(require('fs').readFileSync(0, 'utf8'))");
    }
}

#[test]
fn java() {
    let class = |body: &str| {
        format!(
            "import java.io.*; import java.util.*; class Main {{ static int runs;
             public static void main(String[] a) throws Exception {{ {body} }} }}"
        )
    };
    let echo = "System.out.println(new Scanner(System.in).next() + ++runs);";
    let habits = [
        (Warm, format!("{echo} System.in.close(); System.out.close();")),
        (Warm, format!("{echo} System.exit(0);")),
        (Warm, format!("new Thread(() -> {{ {echo} }}).start();")),
        (Warm, "System.out.println(new Scanner(new File(\"/dev/stdin\")).next());".into()),
        (Warm, "new PrintWriter(System.out).println(1); System.out.write('2');".into()),
        (Fresh, format!("{echo} System.exit(3);")),
        (Fresh, "new Thread(() -> { throw new Error(); }).start();".into()),
        (Fresh, "new Timer(true);".into()),
    ];
    // A build takes seconds, so one program has all the habits, and its first digit chooses one.
    let mut body = "int habit = System.in.read(); if (habit < 0) while (true) runs++;".to_owned();
    for (digit, (_, habit)) in habits.iter().enumerate() {
        body += &format!("if (habit == '{digit}') {{ {habit} }}");
    }
    let source = class(&body);
    let Some(bench) = Bench::new("Main.java", &source) else { return };
    for (digit, (start, _)) in habits.iter().enumerate() {
        bench.check_with(*start, &source, &digit.to_string());
    }
    assert_eq!(bench.ending(&source, 1.0, 512), Ending::Timeout);
    bench
        .check(Fresh, &class("System.out.println(new FileInputStream(FileDescriptor.in).read());"));
}

#[test]
fn a_java_probe_gives_the_same_trace_in_a_warm_process() {
    let source = "class Main {
        static void work() { int[][] board = {{2}}; for (int i = 0; i < 9; i++) board[0][0] *= 2; }
        public static void main(String[] a) throws Exception {
            int habit = System.in.read();
            if (habit == 'c') try { work(); } catch (Throwable error) { System.out.println(1); }
            if (habit == 't') {
                java.util.concurrent.ExecutorService pool = java.util.concurrent.Executors.newFixedThreadPool(1);
                pool.submit(Main::work).get();
                pool.shutdown();
            }
            work();
            System.out.println(2);
            if (habit == 'x') System.exit(0);
        }
    }";
    let Some(bench) = Bench::new("Main.java", source) else { return };
    let instrumented = instrument(Dialect::Java, source, &|| false).unwrap();
    let program = bench.build(source).unwrap().with_limits(Some(Duration::from_secs(60)), None);
    let copy = program.build(&instrumented.build, &|| false).unwrap().unwrap();
    let modes = "1".repeat(instrumented.sites.len());
    for habit in ["c", "t", "x", "plain"] {
        for (most_lines, is_whole) in [(20, false), (9000, true)] {
            let probe = Some(format!("{modes} 0 1 0 {most_lines} 0 , ,"));
            let requests = [Request { input: habit.into(), probe }];
            let [warm, new] = [Start::Warm, Start::Fresh].map(|start| {
                copy.run(&Batch { start, ..Batch::new(&requests, &|| false) }).unwrap().remove(0)
            });
            assert!(warm.usage.is_none(), "{habit}: the run was not warm");
            assert_eq!(warm.trace.ends_with(".\n"), is_whole, "{habit}");
            assert_eq!((warm.trace, warm.stdout), (new.trace, new.stdout), "{habit}");
        }
    }
}

#[test]
fn a_java_probe_gets_new_processes_if_hashes_may_order_the_moves() {
    let source =
        "class Main { public static void main(String[] a) { System.out.println(a.hashCode()); } }";
    let Some(bench) = Bench::new("Main.java", source) else { return };
    let requests = vec![Request { input: String::new(), probe: Some(String::new()) }; 3];
    let batch = Batch { start: Start::Warm, ..Batch::new(&requests, &|| false) };
    let runs = bench.build(source).unwrap().run(&batch).unwrap();
    assert!(runs.iter().all(|run| run.usage.is_some()));
}

#[test]
fn kotlin() {
    let source = "var runs = 0\nfun main() { println(readLine() + ++runs) }";
    if let Some(bench) = Bench::new("a.kt", source) {
        bench.check(Warm, source);
    }
}
