//! A process in a group of its own, so that nothing of it is left running.

mod usage;

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    os::{
        fd::OwnedFd,
        unix::process::{CommandExt, ExitStatusExt},
    },
    path::Path,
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
use crate::{Crash, capture::Output, supervisor::Job};

pub(crate) struct Process {
    child: Child,
    /// Standard input. The process shares its position.
    input: File,
    /// Standard output, standard error and replies. Each is `None` once every writer has closed it.
    pipes: [Option<File>; 3],
    requests: Option<File>,
}

impl Process {
    pub(crate) fn start(job: &Job<'_>) -> io::Result<Self> {
        let pipe = |name| job.channel.map(|folder| named_pipe(&folder.join(name))).transpose();
        let (requests, replies) = (pipe("requests")?, pipe("replies")?);
        // A file, not a pipe: Node.js can then open /dev/stdin, and unread input blocks nobody.
        #[cfg(target_os = "linux")]
        let mut input =
            File::from(rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC)?);
        #[cfg(not(target_os = "linux"))]
        let mut input = tempfile::tempfile_in(job.folder)?;
        refill(&mut input, job.input)?;

        let mut child = spawn(job, input.try_clone()?)?;
        let stdout = child.stdout.take().map(OwnedFd::from).map(File::from);
        let stderr = child.stderr.take().map(OwnedFd::from).map(File::from);
        Ok(Self { child, input, pipes: [stdout, stderr, replies], requests })
    }

    /// Asks a warm process for a run on this input.
    pub(crate) fn request(&mut self, input: &[u8], line: &[u8]) -> io::Result<()> {
        refill(&mut self.input, input)?;
        self.requests
            .as_ref()
            .ok_or(io::ErrorKind::NotConnected)?
            .write_all(&[line, b"\n"].concat())
    }

    /// Waits up to `patience` for output, and reads some. False if there was none.
    pub(crate) fn read(&mut self, into: &mut Output, patience: Duration) -> io::Result<bool> {
        let open = self.pipes.iter().flatten();
        let mut polled: Vec<_> = open.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        if polled.is_empty() {
            // A process closes its pipes a moment before it has ended.
            thread::sleep(patience / 16);
            return Ok(false);
        }
        let timeout = Timespec::try_from(patience).map_err(io::Error::other)?;
        let ready_pipes = rustix::io::retry_on_intr(|| poll(&mut polled, Some(&timeout)))?;

        let captures = [&mut into.stdout, &mut into.stderr, &mut into.reply];
        let mut ready: Vec<bool> = polled.iter().map(|pipe| !pipe.revents().is_empty()).collect();
        for (pipe, capture) in self.pipes.iter_mut().zip(captures) {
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

    /// `None` while it runs, and then whether its exit code is 0.
    pub(crate) fn ending(&self) -> io::Result<Option<bool>> {
        let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = process::waitid(WaitId::Pid(Pid::from_child(&self.child)), without_reaping)?;
        Ok(status.map(|status| status.exit_status() == Some(0)))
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

fn refill(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.set_len(0)?;
    file.rewind()?;
    file.write_all(bytes)?;
    file.rewind()
}

/// Open for both reading and writing, so that neither side has to wait for the other.
#[cfg(target_os = "linux")]
fn named_pipe(path: &Path) -> io::Result<File> {
    rustix::fs::mkfifoat(rustix::fs::CWD, path, rustix::fs::Mode::RWXU)?;
    File::options().read(true).write(true).open(path)
}

/// Without `/proc`, the limits of a warm run could not be checked.
#[cfg(not(target_os = "linux"))]
fn named_pipe(_: &Path) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

fn spawn(job: &Job<'_>, input: File) -> io::Result<Child> {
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
