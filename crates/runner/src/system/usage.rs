//! What a running process and its descendants use, as Linux shows it in `/proc`.

use std::{fs, time::Duration};

#[derive(Default)]
pub(super) struct Usage {
    pub(super) time: Duration,
    /// The larger of: the sum of what they hold now, and the peak of any one of them.
    pub(super) memory: u64,
    /// Some thread is running, or would be if a core were free.
    pub(super) busy: bool,
}

/// `None` on a system without `/proc`, and for a process that has not started its program yet.
pub(super) fn of_tree(root: u32) -> Option<Usage> {
    // The places of fields in `stat`, counted from the one after the name.
    const STATE: usize = 0;
    const FLAGS: usize = 6;
    const CPU_TICKS: std::ops::Range<usize> = 11..15;
    // Until this flag clears, the memory that a process shows is mostly or wholly its parent's.
    const FORKED_WITHOUT_EXEC: u64 = 0x40;

    let (mut usage, mut resident, mut ticks) = (Usage::default(), 0, 0);
    let mut processes = vec![root.to_string()];
    let root_stat = stat(&format!("/proc/{root}"))?;
    if number(root_stat.get(FLAGS)?) & FORKED_WITHOUT_EXEC != 0 {
        return None;
    }

    // Any process may end while it is read, and is then left out.
    while let Some(process) = processes.pop() {
        let Some(fields) = stat(&format!("/proc/{process}")) else { continue };
        ticks += fields.get(CPU_TICKS)?.iter().map(|field| number(field)).sum::<u64>();
        let status = status(&process).unwrap_or_default();
        if number(fields.get(FLAGS)?) & FORKED_WITHOUT_EXEC == 0 {
            resident += bytes(&status, "VmRSS:");
        }
        usage.memory = usage.memory.max(bytes(&status, "VmHWM:"));

        for thread in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten()
        {
            let thread = thread.path().display().to_string();
            let is_busy =
                |fields: Vec<String>| fields.get(STATE).is_some_and(|s| s == "R" || s == "D");
            usage.busy = usage.busy || stat(&thread).is_some_and(is_busy);
            let children = fs::read_to_string(thread + "/children").unwrap_or_default();
            processes.extend(children.split_whitespace().map(String::from));
        }
    }
    usage.memory = usage.memory.max(resident);
    usage.time = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
    Some(usage)
}

/// The peak memory of this process.
pub(super) fn own_peak() -> Option<u64> {
    Some(bytes(&status("self")?, "VmHWM:"))
}

fn stat(folder: &str) -> Option<Vec<String>> {
    let stat = fs::read(format!("{folder}/stat")).ok()?;
    // The name is in brackets, and may hold anything.
    let fields = String::from_utf8_lossy(stat.rsplit(|&byte| byte == b')').next()?);
    Some(fields.split_whitespace().take(15).map(String::from).collect())
}

fn bytes(status: &str, key: &str) -> u64 {
    let line = status.lines().find_map(|line| line.strip_prefix(key));
    line.map_or(0, |line| number(line.trim_end_matches("kB").trim()) << 10)
}

fn number(text: &str) -> u64 {
    text.parse().unwrap_or(0)
}

/// The name in it may be cut in the middle of a character.
fn status(process: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(format!("/proc/{process}/status")).ok()?).into())
}
