//! Cleans up after a judge that is killed outright.
//!
//! A shell waits for the end of a pipe that only this process holds. Then it reads a list of what
//! was still there, which this process keeps up to date in a file with no name.

use std::{
    collections::BTreeSet,
    fs::File,
    io,
    os::unix::{ffi::OsStrExt, fs::FileExt, process::CommandExt},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{LazyLock, Mutex, PoisonError},
};

use rustix::process::Pid;

use super::spawn::{nameless_file, spawn_unstoppably};

/// The list is its standard output. A group, `-123`, sorts before a folder, `/tmp/…`.
const SCRIPT: &str = r#"
trap '' HUP INT QUIT TERM
read -r line
while IFS= read -r line && [ -n "$line" ]; do
    case $line in
        -*) kill -s KILL -- "$line" ;;
        *) command -p chmod -R u+rwx "$line"; command -p rm -rf "$line" ;;
    esac >&2
done <&1
"#;

struct Janitor {
    _shell: Child,
    list: File,
    lines: BTreeSet<Vec<u8>>,
}

/// On a system with no shell, programs still run.
static JANITOR: LazyLock<Mutex<Option<Janitor>>> = LazyLock::new(|| Mutex::new(start().ok()));

fn start() -> io::Result<Janitor> {
    let list = nameless_file()?;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT]).env_clear().current_dir("/").process_group(0);
    shell.stdin(Stdio::piped()).stdout(list.try_clone()?).stderr(Stdio::null());
    Ok(Janitor { _shell: spawn_unstoppably(&mut shell)?, list, lines: BTreeSet::new() })
}

fn update(change: impl FnOnce(&mut BTreeSet<Vec<u8>>) -> bool) {
    if let Some(janitor) = &mut *JANITOR.lock().unwrap_or_else(PoisonError::into_inner)
        && change(&mut janitor.lines)
    {
        // An empty line ends the list, so what a longer one left behind does no harm.
        let lines = janitor.lines.iter().flat_map(|line| line.iter().chain(b"\n")).chain(b"\n");
        let _ = janitor.list.write_all_at(&lines.copied().collect::<Vec<u8>>(), 0);
    }
}

/// Something that the janitor removes, unless this is dropped first.
#[derive(Debug)]
pub(crate) struct Leftover(Vec<u8>);

impl Leftover {
    /// The path must be absolute.
    pub(crate) fn folder(path: &Path) -> Self {
        Self::new(path.as_os_str().as_bytes().into())
    }

    pub(super) fn group(leader: Pid) -> Self {
        Self::new(format!("-{}", leader.as_raw_pid()).into())
    }

    fn new(line: Vec<u8>) -> Self {
        // Half of a path would name another folder.
        update(|lines| !line.contains(&b'\n') && lines.insert(line.clone()));
        Self(line)
    }
}

impl Drop for Leftover {
    fn drop(&mut self) {
        update(|lines| lines.remove(&self.0));
    }
}
