//! What a running process and its descendants use, as Linux shows it in `/proc`.

use std::{
    fs,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use crate::system::sample::Sample;

/// Nothing is used on a system without `/proc`. `None` if the process has not started its program yet.
pub(super) fn of_tree(root: u32) -> Option<Sample> {
    // The places of fields in `stat`, counted from the one after the name.
    const STATE: usize = 0;
    const FLAGS: usize = 6;
    const CPU_TICKS: std::ops::Range<usize> = 11..15;
    const THREADS: usize = 17;
    // Until this flag clears, the memory that a process shows is mostly or wholly its parent's.
    const FORKED_WITHOUT_EXEC: u64 = 0x40;

    let mut usage = Sample::default();
    let mut resident = 0;
    let mut ticks = 0;
    let mut processes = vec![root.to_string()];
    let is_busy =
        |fields: &[String]| fields.get(STATE).is_some_and(|state| state == "R" || state == "D");

    // Any process may end while it is read, and is then left out.
    while let Some(process) = processes.pop() {
        let Some(fields) = stat(&format!("/proc/{process}")) else { continue };
        ticks += fields.get(CPU_TICKS)?.iter().map(|field| number(field)).sum::<u64>();
        let status = status(&process).unwrap_or_default();
        if number(fields.get(FLAGS)?) & FORKED_WITHOUT_EXEC == 0 {
            resident += bytes(&status, "VmRSS:");
        } else if process == root.to_string() {
            return None;
        }
        usage.memory = usage.memory.max(bytes(&status, "VmHWM:"));
        usage.busy |= is_busy(&fields);

        let has_threads = fields.get(THREADS)? != "1";
        // Listing the threads would be a large part of a short run, and most programs have one.
        let mut threads = vec![format!("/proc/{process}/task/{process}")];
        if has_threads && let Ok(tasks) = fs::read_dir(format!("/proc/{process}/task")) {
            threads = tasks.flatten().map(|task| task.path().display().to_string()).collect();
        }
        for thread in threads {
            usage.busy = usage.busy || stat(&thread).is_some_and(|fields| is_busy(&fields));
            let children = fs::read_to_string(thread + "/children").unwrap_or_default();
            processes.extend(children.split_whitespace().map(String::from));
        }
    }
    usage.memory = usage.memory.max(resident);
    usage.time = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
    Some(usage)
}

/// A child's figure is in KiB and starts from the parent's peak, so only a larger one is its own.
pub(super) fn peak_of_child(reported: u64) -> u64 {
    if exceeds_own_peak(reported << 10) { reported << 10 } else { 0 }
}

/// Whether `amount` is clearly more than this process has ever held, or the system does not tell.
fn exceeds_own_peak(amount: u64) -> bool {
    // The kernel's two counts of the same memory differ a little.
    const MARGIN: u64 = 1 << 20;
    // A peak only grows, so the last reading settles most calls.
    static LAST_READ: AtomicU64 = AtomicU64::new(0);
    amount > LAST_READ.load(Relaxed)
        && status("self").is_none_or(|status| {
            let limit = bytes(&status, "VmHWM:") + MARGIN;
            LAST_READ.store(limit, Relaxed);
            amount > limit
        })
}

fn stat(folder: &str) -> Option<Vec<String>> {
    let stat = fs::read(format!("{folder}/stat")).ok()?;
    // The name is in brackets, and may hold anything.
    let fields = String::from_utf8_lossy(stat.rsplit(|&byte| byte == b')').next()?);
    Some(fields.split_whitespace().take(18).map(String::from).collect())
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
