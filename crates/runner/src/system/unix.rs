//! A process in a group of its own, so that nothing of it is left running.

mod usage;

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    os::{
        fd::OwnedFd,
        unix::process::{CommandExt, ExitStatusExt},
    },
    process::{Child, Command, ExitStatus, Stdio},
    sync::{PoisonError, RwLock},
    thread,
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions},
};

use super::Usage;
use crate::{Crash, capture::Capture, supervisor::Job};

pub(crate) struct Process {
    child: Child,
    /// Standard output and standard error. Each is `None` once every writer has closed it.
    pipes: [Option<File>; 2],
}

impl Process {
    pub(crate) fn start(job: &Job<'_>) -> io::Result<Self> {
        let mut child = spawn(job)?;
        let ends = [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
        Ok(Self { child, pipes: ends.map(|end| end.map(File::from)) })
    }

    /// Waits up to `patience` for output, and reads some. False if there was none.
    pub(crate) fn read(&mut self, into: &mut [Capture; 2], patience: Duration) -> io::Result<bool> {
        let open = self.pipes.iter().flatten();
        let mut polled: Vec<_> = open.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        if polled.is_empty() {
            // A process closes its pipes a moment before it has ended.
            thread::sleep(patience / 16);
            return Ok(false);
        }
        let timeout = Timespec::try_from(patience).map_err(io::Error::other)?;
        let ready_pipes = rustix::io::retry_on_intr(|| poll(&mut polled, Some(&timeout)))?;

        let mut ready: Vec<bool> = polled.iter().map(|pipe| !pipe.revents().is_empty()).collect();
        for (pipe, capture) in self.pipes.iter_mut().zip(into) {
            let Some(file) = pipe else { continue };
            if ready.remove(0) {
                let mut buffer = [0; 16 << 10];
                match file.read(&mut buffer)? {
                    0 => *pipe = None,
                    count => capture.push(&buffer[..count]),
                }
            }
        }
        Ok(ready_pipes > 0)
    }

    pub(crate) fn has_ended(&self) -> io::Result<bool> {
        let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.child)), without_reaping)?.is_some())
    }

    pub(crate) fn measure(&self) -> Usage {
        usage::of_tree(self.child.id()).unwrap_or_default()
    }

    /// The child is not reaped yet, so its id cannot belong to anybody else.
    pub(crate) fn kill(&mut self) {
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        // It may have left its group.
        let _ = self.child.kill();
    }

    pub(crate) fn reap(&mut self) -> io::Result<(Option<Crash>, Usage)> {
        let (status, used) = wait(&self.child)?;
        Ok(((!status.success()).then(|| crash(status)), used))
    }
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
    command.envs(job.variables.iter().cloned());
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

#[allow(unsafe_code, reason = "only wait4 tells what one child used, and no safe wrapper has it")]
fn wait(child: &Child) -> io::Result<(ExitStatus, Usage)> {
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
    let memory = if usage::exceeds_own_peak(peak) { peak } else { 0 };
    let time = duration(used.ru_utime) + duration(used.ru_stime);
    Ok((ExitStatus::from_raw(status), Usage { time, memory, busy: false }))
}

fn crash(status: ExitStatus) -> Crash {
    let Some(signal) = status.signal() else {
        return Crash::ExitCode(status.code().unwrap_or_default());
    };
    let name = match signal {
        libc::SIGSEGV => Some("SIGSEGV"),
        libc::SIGBUS => Some("SIGBUS"),
        libc::SIGABRT => Some("SIGABRT"),
        libc::SIGFPE => Some("SIGFPE"),
        libc::SIGILL => Some("SIGILL"),
        libc::SIGKILL => Some("SIGKILL"),
        _ => None,
    };
    Crash::Signal(signal, name)
}
