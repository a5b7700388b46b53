//! A warm run ends as one in a new process does, whatever the program's habits.
#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::{collections::HashSet, fs, io::Write, time::Duration};

use judge2048_runner::{Builder, End, Error, Languages, Program};
use tempfile::TempDir;

use self::Start::{Fresh, Warm};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Start {
    Warm,
    Fresh,
}

struct Bench {
    folder: TempDir,
    file_name: &'static str,
}

impl Bench {
    /// `None` if the test must be skipped for lack of a tool. CI sets a variable that forbids that.
    fn new(file_name: &'static str, source: &str) -> Option<Self> {
        let bench = Self { folder: TempDir::new().unwrap(), file_name };
        let Err(Error::Toolchain { tool, .. }) = bench.build(source) else { return Some(bench) };
        let is_needed = tool != "kotlinc" && std::env::var_os("JUDGE2048_NO_SKIPS").is_some();
        assert!(!is_needed, "`{tool}` is not installed");
        // The test runner hides `eprintln!`, but not this.
        let line = format!("SKIPPED {file_name}: `{tool}` is not installed\n");
        std::io::stderr().write_all(line.as_bytes()).unwrap();
        None
    }

    fn build(&self, source: &str) -> Result<Program, Error> {
        let path = self.folder.path().join(self.file_name);
        fs::write(&path, source).unwrap();
        let builder = Builder::new(Languages::load(None)?, self.folder.path().join("cache"));
        Ok(builder.build(&path, &|| false)?.warmed(&|| false))
    }

    /// Each input comes after another, and the second is shorter than the first.
    #[track_caller]
    fn check(&self, start: Start, source: &str) {
        let program = self.build(source).unwrap().with_limits(Some(Duration::from_secs(60)), None);
        for input in ["123456\n", "7\n"].map(str::as_bytes) {
            let warm = program.run_warm(input, &|| false).unwrap();
            let new = program.run(input, &|| false).unwrap();
            assert_eq!((warm.end, warm.stdout), (new.end, new.stdout), "{source}");
            assert_eq!(if warm.is_warm { Warm } else { Fresh }, start, "{source}");
        }
    }

    fn end(&self, source: &str, seconds: f64, megabytes: u32) -> End {
        let limits = (Some(Duration::from_secs_f64(seconds)), Some(megabytes));
        let program = self.build(source).unwrap().with_limits(limits.0, limits.1);
        program.run_warm(b"", &|| false).unwrap().end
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
        (Fresh, "print(input())\nexit(3)"),
        (Fresh, "print(1 / 0)"),
        (Fresh, "import subprocess\nsubprocess.run('cat')"),
    ] {
        bench.check(start, source);
    }
    let program = bench.build("print(hash('left'))").unwrap();
    let hashes: HashSet<_> =
        (0..20).map(|_| program.run_warm(b"", &|| false).unwrap().stdout).collect();
    assert!(hashes.len() > 1 || std::env::var_os("PYTHONHASHSEED").is_some());

    assert_eq!(bench.end("while True: pass", 1.0, 512), End::Time);
    assert_eq!(bench.end("kept = b'x' * (80 << 20)", 60.0, 64), End::Memory);
    assert_eq!(bench.end("while True: print('x' * 999)", 60.0, 512), End::Flood);
    assert_eq!(bench.end("import time\ntime.sleep(600)", 1.0, 512), End::Waiting);
}

#[test]
fn javascript() {
    let Some(bench) = Bench::new("a.js", "") else { return };
    let lines = "require('readline').createInterface({ input: process.stdin })";
    for (start, source) in [
        (Warm, "if (require.main === module) console.log(require('fs').readFileSync(0, 'utf8'))"),
        (Warm, "process.stdout.write(require('fs').readFileSync('/dev/stdin'))"),
        (Warm, &format!("{lines}.on('line', (it) => {{ console.log(it); process.exit(); }})")),
        (Warm, &format!("(async () => {{ for await (const it of {lines}) console.log(it); }})()")),
        (Warm, "console.log(globalThis.seen, [].seen); seen = Array.prototype.seen = 1"),
        (Warm, "const fs = require('fs'); console.log(fs.seen); fs.seen = 1"),
        (Warm, "try { console.log(1); process.exit(0); } finally { console.log(2); }"),
        (Warm, "setTimeout(() => console.log(1), 20); const Map = 2; console.log(Map)"),
        (Warm, "try { process.exit(); } catch { require('fs').writeSync(1, '2'); }"),
        (Fresh, "process.exit(false)"),
        (Fresh, "'use strict'; first = (row) => row[0]"),
        (Fresh, "console.log(1); process.exitCode = 3"),
        (Fresh, "Promise.reject(new Error('late'))"),
        (Fresh, "process.on('exit', () => console.log(1))"),
        (Fresh, "console.log(require('child_process').execSync('echo 1').toString())"),
    ] {
        bench.check(start, source);
    }
    assert_eq!(bench.end("for (;;);", 1.0, 512), End::Time);
}

#[test]
fn java() {
    let class = |body: &str| {
        format!(
            "import java.io.*; import java.util.*; class Main {{ static int runs;
             public static void main(String[] a) throws Exception {{ {body} }} }}"
        )
    };
    let Some(bench) = Bench::new("Main.java", &class("")) else { return };
    let echo = "System.out.println(new Scanner(System.in).next() + ++runs);";
    for (start, body) in [
        (Warm, &*format!("{echo} System.in.close(); System.out.close();")),
        (Warm, &format!("{echo} System.exit(0);")),
        (Warm, &format!("new Thread(() -> {{ {echo} }}).start();")),
        (Warm, "System.out.println(new Scanner(new File(\"/dev/stdin\")).next());"),
        (Warm, "new PrintWriter(System.out).println(1); System.out.write('2');"),
        (Fresh, "System.out.println(new FileInputStream(FileDescriptor.in).read());"),
        (Fresh, &format!("{echo} System.exit(3);")),
        (Fresh, "new Thread(() -> { throw new Error(); }).start();"),
        (Fresh, "new Timer(true);"),
    ] {
        bench.check(start, &class(body));
    }
    assert_eq!(bench.end(&class("while (true) runs++;"), 1.0, 512), End::Time);
}

#[test]
fn kotlin() {
    let source = "var runs = 0\nfun main() { println(readLine() + ++runs) }";
    if let Some(bench) = Bench::new("a.kt", source) {
        bench.check(Warm, source);
    }
}
