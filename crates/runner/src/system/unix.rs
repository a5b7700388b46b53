//! Starts a process in a group of its own, watches it, and leaves nothing of it running.

use std::{
    io::{self, Seek, Write},
    os::unix::process::{CommandExt, ExitStatusExt},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{PoisonError, RwLock},
    time::{Duration, Instant},
};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::{
    pipe::{self, Pipe},
    usage::{self, Usage},
};
use crate::{
    End, Error, Limits, Run, ShouldStop,
    error::cannot,
    run::{Job, Keep},
};

const MOST_STDOUT: usize = 4 << 20;
const MOST_STDERR: usize = 16 << 10;
/// Looks at the process start often, to see a short run at all, and then slow down.
const FIRST_PAUSE: Duration = Duration::from_micros(500);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

pub(crate) fn execute(job: &Job<'_>, should_stop: ShouldStop<'_>) -> Result<Run, Error> {
    let name = job.command[0].display();
    let mut child = spawn(job).map_err(cannot(format!("start `{name}`")))?;
    let mut pipes = [
        Pipe::new(child.stdout.take(), MOST_STDOUT, Keep::Start),
        Pipe::new(child.stderr.take(), MOST_STDERR, job.keep_stderr),
    ];

    let mut seen = Usage::default();
    let watched = watch(&child, &mut pipes, job.limits, &mut seen, should_stop);
    // The child is not reaped yet, so its id cannot belong to anybody else. It may have left its group.
    let _ = process::kill_process_group(Pid::from_child(&child), Signal::KILL);
    let _ = child.kill();
    let (status, used) = reap(&child).map_err(cannot(format!("wait for `{name}`")))?;

    let watched = watched.map_err(cannot(format!("watch `{name}`")))?;
    // Read only what is there: a child that left the group may keep a pipe open for ever.
    for _ in 0..128 {
        if !pipe::read_some(&mut pipes, Duration::ZERO).unwrap_or(false) {
            break;
        }
    }

    let (time, memory) = (used.time.max(seen.time), used.memory.max(seen.memory));
    let end = match watched {
        Watched::Stopped => return Err(Error::Stopped),
        _ if pipes[0].overflowed => End::Flood,
        _ if memory > job.limits.bytes() => End::Memory,
        _ if time > job.limits.time => End::Time,
        Watched::WaitedTooLong => End::Waiting,
        Watched::Over if status.success() => End::Success,
        Watched::Over => End::Crash(describe(status)),
    };
    let memory = (memory > 0).then_some(memory);
    Ok(Run { end, stdout: pipes[0].text(), stderr: pipes[1].text(), time, memory })
}

fn spawn(job: &Job<'_>) -> io::Result<Child> {
    // A file, not a pipe: Node.js can then open /dev/stdin, and unread input blocks nobody.
    #[cfg(target_os = "linux")]
    let mut input =
        std::fs::File::from(rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC)?);
    #[cfg(not(target_os = "linux"))]
    let mut input = tempfile::tempfile_in(job.folder)?;
    input.write_all(job.input)?;
    input.rewind()?;

    let mut command = Command::new(&job.command[0]);
    command.args(&job.command[1..]).current_dir(job.folder).env("TMPDIR", job.folder);
    command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);

    // The child inherits its limits from this process. Setting them in the child would need
    // `pre_exec`, which is unsafe and forces a slow `fork`.
    static STACK_BYTES: RwLock<u64> = RwLock::new(0);
    let wanted = job.stack_bytes.max(8 << 20);
    let shared = STACK_BYTES.read().unwrap_or_else(PoisonError::into_inner);
    if *shared == wanted {
        return command.spawn();
    }
    drop(shared);
    let mut exclusive = STACK_BYTES.write().unwrap_or_else(PoisonError::into_inner);
    set_soft_limit(Resource::Stack, wanted)?;
    set_soft_limit(Resource::Core, 0)?;
    *exclusive = wanted;
    command.spawn()
}

fn set_soft_limit(resource: Resource, wanted: u64) -> io::Result<()> {
    let maximum = process::getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
    Ok(process::setrlimit(resource, Rlimit { current, maximum })?)
}

enum Watched {
    /// The process ended, or passed a limit that its figures show.
    Over,
    WaitedTooLong,
    Stopped,
}

fn watch(
    child: &Child,
    pipes: &mut [Pipe; 2],
    limits: Limits,
    seen: &mut Usage,
    should_stop: ShouldStop<'_>,
) -> io::Result<Watched> {
    let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let (mut pause, mut last_look, mut waited) = (FIRST_PAUSE, Instant::now(), Duration::ZERO);
    loop {
        pipe::read_some(pipes, pause)?;
        let ended =
            process::waitid(WaitId::Pid(Pid::from_child(child)), without_reaping)?.is_some();
        if ended || pipes[0].overflowed {
            return Ok(Watched::Over);
        }
        if last_look.elapsed() < pause {
            continue;
        }

        let now = usage::of_tree(child.id()).unwrap_or_default();
        (seen.time, seen.memory) = (seen.time.max(now.time), seen.memory.max(now.memory));
        // Waiting for a free core does not count, so a busy machine cannot fail a program.
        if !now.busy {
            waited += last_look.elapsed();
        }
        (pause, last_look) = (LONGEST_PAUSE.min(2 * pause), Instant::now());

        if should_stop() {
            return Ok(Watched::Stopped);
        } else if seen.time > limits.time || seen.memory > limits.bytes() {
            return Ok(Watched::Over);
        } else if waited > 2 * limits.time {
            return Ok(Watched::WaitedTooLong);
        }
    }
}

#[allow(unsafe_code, reason = "only wait4 tells what one child used, and no safe wrapper has it")]
fn reap(child: &Child) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    // SAFETY: `rusage` holds only integers, so all zeros is a valid value.
    let mut used: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live, writable values of the right type.
    while unsafe { libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut used) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }

    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let peak = used.ru_maxrss as u64 * if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    // On Linux the child's figure starts from the parent's peak, so only a larger one is its own.
    let is_own = usage::exceeds_own_peak(peak);
    let time = duration(used.ru_utime) + duration(used.ru_stime);
    Ok((
        ExitStatus::from_raw(status),
        Usage { time, memory: if is_own { peak } else { 0 }, busy: false },
    ))
}

fn describe(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return format!("exit code {}", status.code().unwrap_or_default());
    };
    let meaning = match signal {
        libc::SIGSEGV => " (SIGSEGV: a bad index or pointer, or a stack overflow)",
        libc::SIGBUS => " (SIGBUS: a bad index or pointer)",
        libc::SIGABRT => " (SIGABRT: a failed assertion, an uncaught exception, or damaged memory)",
        libc::SIGFPE => " (SIGFPE: a division by zero)",
        libc::SIGILL => " (SIGILL: often a function that ends without `return`)",
        libc::SIGKILL => " (SIGKILL)",
        _ => "",
    };
    format!("signal {signal}{meaning}")
}
