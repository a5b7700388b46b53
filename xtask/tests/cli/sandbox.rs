use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use tempfile::TempDir;

pub(crate) const SAMPLE: &str = "3\n2 2 2\n4 4 4\n8 8 8\n";

/// An empty working folder, with its own settings and temporary folders beside it.
pub(crate) struct Sandbox {
    root: TempDir,
    cache: PathBuf,
}

impl Sandbox {
    /// The tests share one cache, so that each program and each harness is built once.
    pub(crate) fn new() -> Self {
        let root = TempDir::new().unwrap();
        for folder in ["work", "tmp"] {
            fs::create_dir(root.path().join(folder)).unwrap();
        }
        Self { root, cache: Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache") }
    }

    /// Its cache is `../cache`, for a test that looks into it or needs a build to happen.
    #[cfg(unix)]
    pub(crate) fn with_empty_cache() -> Self {
        let sandbox = Self::new();
        Self { cache: sandbox.path("../cache"), ..sandbox }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("work").join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a folder, in order.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Writes an executable shell script.
    #[cfg(unix)]
    pub(crate) fn script(&self, name: &str, body: &str) -> &Self {
        // A file that this process has open for writing cannot be run by a child of another test.
        self.write("../draft", format!("#!/bin/sh\n{body}\n"));
        let installed =
            Command::new("install").arg(self.path("../draft")).arg(self.path(name)).status();
        assert!(installed.unwrap().success());
        self
    }

    /// `judge2048` as it runs once installed. `line` is split as a shell would split it.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_judge2048"));
        command.args(shlex::split(line).unwrap()).current_dir(self.path(""));
        command.env_remove("JUDGE2048_CHECKOUT_CASES").env_remove("CLICOLOR_FORCE");
        command
            .env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, self.path("../tmp"))
            .env("JUDGE2048_LANG", "en");
        command.env("JUDGE2048_CACHE", &self.cache).env("XDG_CONFIG_HOME", self.path("../config"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Another program, with the folders and the variables that `judge2048` gets.
    #[cfg(unix)]
    pub(crate) fn beside(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).stdout(Stdio::piped()).stderr(Stdio::piped());
        for (name, value) in self.command("").get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
    }

    /// Runs a shell script, in which `judge2048` is a command.
    #[cfg(unix)]
    pub(crate) fn in_shell(&self, script: &str) -> Ran {
        let script =
            format!("judge2048() {{ '{}' \"$@\"; }}; {script}", env!("CARGO_BIN_EXE_judge2048"));
        Ran::wait(self.beside("sh").args(["-c", &script]).spawn().unwrap())
    }

    /// All that the command draws on a terminal. `keys` are typed once it has drawn something.
    #[cfg(unix)]
    pub(crate) fn on_a_terminal(&self, line: &str, keys: &str) -> String {
        let (judge, mut terminal) = (self.command(line), self.beside("python3"));
        terminal.arg(checkout("xtask/tests/cli/terminal.py")).arg(keys);
        terminal.arg(judge.get_program()).args(judge.get_args());
        terminal.env("TERM", "xterm").env("NO_COLOR", "1");
        String::from_utf8(terminal.output().unwrap().stdout).unwrap()
    }

    pub(crate) fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    pub(crate) fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(line).spawn().unwrap();
        // The command may end without reading its input.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        Ran::wait(child)
    }
}

pub(crate) fn eventually(what: &str, condition: impl Fn() -> bool) {
    let waits =
        (0..3000).take_while(|_| !condition()).map(|_| thread::sleep(Duration::from_millis(10)));
    assert!(waits.count() < 3000, "it never happened that {what}");
}

pub(crate) fn checkout(path: &str) -> PathBuf {
    std::path::absolute(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap()
}

pub(crate) fn example(name: &str) -> String {
    fs::read_to_string(checkout("examples").join(name)).unwrap()
}

/// The example with one piece replaced, which must be there.
#[cfg(unix)]
#[track_caller]
pub(crate) fn edited(name: &str, old: &str, new: &str) -> String {
    assert!(example(name).contains(old), "{old:?} is not in {name}");
    example(name).replacen(old, new, 1)
}

/// Whether a test must be skipped for lack of a tool. CI sets a variable that makes this a failure.
pub(crate) fn lacks(tools: &[&str]) -> bool {
    let Some(tool) = tools.iter().find(|tool| which::which(tool).is_err()) else { return false };
    assert!(std::env::var_os("JUDGE2048_NO_SKIPS").is_none(), "`{tool}` is not installed");
    // The test runner hides `eprintln!`, but not this.
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    let line = format!("SKIPPED {test}: `{tool}` is not installed\n");
    std::io::stderr().write_all(line.as_bytes()).unwrap();
    true
}

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Ran {
    pub(crate) fn wait(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\n{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub(crate) fn prints(self, text: &str) -> Self {
        assert!(self.out.contains(text), "{text:?} is not in:\n{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub(crate) fn omits(self, text: &str) -> Self {
        assert!(
            !self.out.contains(text) && !self.err.contains(text),
            "{text:?} is in:\n{}\n{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Self {
        assert!(self.err.contains(text), "{text:?} is not in:\n{}", self.err);
        self
    }

    /// Bad input: exit 2, no result, and this message.
    #[track_caller]
    pub(crate) fn refuses(self, text: &str) -> Self {
        assert_eq!(self.out, "", "{}", self.err);
        self.exits(2).says(text)
    }

    /// The first subject of a JSON report.
    pub(crate) fn subject(&self) -> serde_json::Value {
        self.json()["subjects"][0].clone()
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
