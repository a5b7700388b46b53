//! Watches one process, and decides how its run ended. It is the same on every system.

use std::{
    ffi::OsString,
    io,
    path::Path,
    sync::{PoisonError, RwLock},
    time::{Duration, Instant},
};

use crate::{
    Action, End, Run, RunLimits, ShouldStop, Trouble,
    capture::{Keep, Output},
    system::{Process, Usage},
};

/// Looks at the process start often, to see a short run at all, and then slow down.
const FIRST_PAUSE: Duration = Duration::from_micros(500);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// A longer gap between two looks means that the judge itself was suspended.
const LONGEST_GAP: Duration = Duration::from_millis(200);
/// A run may go on for this many times its limit, to tell whether it is only just too slow.
const GRACE: f64 = 1.2;

/// All runs share it, but for one that must be alone.
static MACHINE: RwLock<()> = RwLock::new(());

pub(crate) struct Job<'a> {
    /// Never empty.
    pub(crate) command: &'a [OsString],
    pub(crate) folder: &'a Path,
    /// Added to the environment.
    pub(crate) variables: &'a [(&'static str, OsString)],
    pub(crate) input: &'a [u8],
    pub(crate) limits: RunLimits,
    #[cfg_attr(windows, allow(dead_code, reason = "there the executable sets its stack"))]
    pub(crate) stack_bytes: u64,
    /// A compiler's first error matters most; a program's last words do.
    pub(crate) keep_stderr: Keep,
    /// For a warm process, the folder to make its named pipes in.
    pub(crate) channel: Option<&'a Path>,
}

/// Why watching ended.
pub(crate) enum Watched {
    /// The process ended, replied, or passed a limit that its figures show.
    Over,
    WaitedTooLong,
    Stopped,
}

/// Does `work` beside other runs.
pub(crate) fn sharing<T>(work: impl FnOnce() -> T) -> T {
    let _turn = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
    work()
}

/// Does `work` while no other run goes on.
pub(crate) fn alone<T>(work: impl FnOnce() -> T) -> T {
    let _turn = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
    work()
}

pub(crate) fn execute(job: &Job<'_>, should_stop: ShouldStop<'_>) -> Result<Run, Trouble> {
    let cannot_run =
        |cause| Trouble::Io(Action::Run { command: job.command[0].display().to_string() }, cause);
    let mut process = Process::start(job).map_err(cannot_run)?;
    let mut output = Output::new(job.keep_stderr);
    let most_time = job.limits.time.mul_f64(GRACE);
    let watched =
        watch(&mut process, &mut output, job.limits, most_time, Duration::ZERO, should_stop);
    process.kill();
    let (crash, used) = process.reap().map_err(cannot_run)?;
    let (watched, seen) = watched.map_err(cannot_run)?;

    drain(&mut process, &mut output);

    let Output { stdout, stderr, .. } = output;
    let (time, memory) = (used.time.max(seen.time), used.memory.max(seen.memory));
    let end = match watched {
        Watched::Stopped => return Err(Trouble::Stopped),
        _ if stdout.overflowed => End::Flood,
        _ if memory > job.limits.bytes() => End::Memory,
        _ if time > job.limits.time => End::Time,
        Watched::WaitedTooLong => End::Waiting,
        Watched::Over => crash.map_or(End::Success, |crash| End::Crash(crash.to_string())),
    };
    let crash = crash.filter(|_| matches!(end, End::Crash(_)));
    let memory = (memory > 0).then_some(memory);
    Ok(Run {
        is_close_call: end == End::Time && (time <= most_time || used.system_time > time / 4),
        end,
        crash,
        stdout: stdout.text(),
        stderr: stderr.text(),
        time,
        memory,
        is_warm: false,
    })
}

/// Reads only what is there: a child that escaped may keep a pipe open for ever.
pub(crate) fn drain(process: &mut Process, output: &mut Output) {
    for _ in 0..128 {
        if !process.read(output, Duration::ZERO).unwrap_or(false) {
            break;
        }
    }
}

/// Also gives the most that the process was seen to use, less the CPU time of `earlier` runs.
pub(crate) fn watch(
    process: &mut Process,
    output: &mut Output,
    limits: RunLimits,
    most_time: Duration,
    earlier: Duration,
    should_stop: ShouldStop<'_>,
) -> io::Result<(Watched, Usage)> {
    // A warm process is still there after its run, so it can be measured then.
    let mut pause = if earlier.is_zero() { FIRST_PAUSE } else { LONGEST_PAUSE };
    process.cap_time(earlier + most_time);
    let mut last_look = Instant::now();
    let (mut seen, mut waited) = (Usage::default(), Duration::ZERO);
    loop {
        process.read(output, pause)?;
        if process.ending()?.is_some() || output.stdout.overflowed || output.reply.has_line() {
            return Ok((Watched::Over, seen));
        } else if last_look.elapsed() < pause {
            continue;
        }

        let now = process.measure();
        seen.time = seen.time.max(now.time.saturating_sub(earlier));
        seen.memory = seen.memory.max(now.memory);
        // Waiting for a free core does not count, so a busy machine cannot fail a program.
        if !now.busy {
            waited += last_look.elapsed().min(LONGEST_GAP);
        }
        (pause, last_look) = (LONGEST_PAUSE.min(2 * pause), Instant::now());

        if should_stop() {
            return Ok((Watched::Stopped, seen));
        } else if seen.time > most_time || seen.memory > limits.bytes() {
            return Ok((Watched::Over, seen));
        } else if waited > 2 * limits.time {
            return Ok((Watched::WaitedTooLong, seen));
        }
    }
}
