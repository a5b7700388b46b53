//! A process in a group of its own, so that nothing of it is left running.

mod janitor;
mod spawn;
#[cfg_attr(target_os = "macos", path = "unix/macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "unix/linux.rs")]
mod usage;

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    os::{
        fd::OwnedFd,
        unix::process::{CommandExt, ExitStatusExt},
    },
    path::{Path, PathBuf},
    process::ExitStatus,
    sync::{PoisonError, RwLock},
    thread,
    time::Duration,
};

use judge2048_host::Crash;
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions},
};

pub(crate) use self::janitor::Leftover;
use self::spawn::{nameless_file, spawn_unstoppably};
use super::{confinement, sample::Sample};
use crate::{
    capture::Output,
    isolation::Isolation,
    job::{Job, Purpose},
};

const LEAST_STACK_BYTES: u64 = 8 << 20;
const BUILD_STACK_BYTES: u64 = 64 << 20;

pub(crate) struct Process {
    id: Pid,
    /// Its folder, if it is confined to that.
    folder: Option<PathBuf>,
    /// Standard input. The process shares its position.
    input: File,
    /// Standard output, standard error and replies. Each is `None` once every writer has closed it.
    pipes: [Option<File>; 3],
    requests: Option<File>,
    /// `None` once it is killed.
    group: Option<Leftover>,
}

impl Process {
    pub(crate) fn start(job: &Job<'_>) -> io::Result<Self> {
        let pipe = |name| job.channel.map(|folder| named_pipe(&folder.join(name))).transpose();
        let requests = pipe("requests")?;
        let replies = pipe("replies")?;
        // A file, not a pipe: Node.js can then open /dev/stdin, and unread input blocks nobody.
        let mut input = nameless_file()?;
        refill(&mut input, job.input)?;

        let (stdout, stdout_end) = io::pipe()?;
        let (stderr, stderr_end) = io::pipe()?;
        let streams = [input.try_clone()?.into(), stdout_end.into(), stderr_end.into()];
        let id = match job.isolation {
            Isolation::Confined(fence) => fence.confinement.spawn(job, fence, streams)?,
            Isolation::None | Isolation::Variables => spawn(job, streams)?,
        };
        let [stdout, stderr] = [stdout, stderr].map(|pipe| Some(OwnedFd::from(pipe).into()));
        Ok(Self {
            id,
            folder: job.isolation.is_confined().then(|| job.folder.into()),
            input,
            pipes: [stdout, stderr, replies],
            requests,
            group: Some(Leftover::group(id)),
        })
    }

    /// Has the system end it at about this CPU time, for when the judge is suspended.
    pub(crate) fn cap_time(&self, time: Duration) {
        #[cfg(target_os = "linux")]
        {
            let maximum = process::getrlimit(Resource::Cpu).maximum;
            let limit = Rlimit { current: Some(time.as_secs() + 2), maximum };
            let _ = process::prlimit(Some(self.id), Resource::Cpu, limit);
        }
        let _ = time;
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
    pub(crate) fn ending(&mut self) -> io::Result<Option<bool>> {
        let without_reaping = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = process::waitid(WaitId::Pid(self.id), without_reaping)?;
        Ok(status.map(|status| status.exit_status() == Some(0)))
    }

    pub(crate) fn measure(&self) -> Sample {
        usage::of_tree(self.id.as_raw_pid().cast_unsigned()).unwrap_or_default()
    }

    /// Whether it is confined, and its files have reached their limit.
    pub(crate) fn has_filled_folder(&self) -> bool {
        let running = self.group.is_some().then_some(self.id);
        self.folder.as_ref().is_some_and(|folder| confinement::is_full(folder, running))
    }

    /// The child is not reaped yet, so its id cannot belong to anybody else.
    pub(crate) fn kill(&mut self) {
        let _ = process::kill_process_group(self.id, Signal::KILL);
        // An unconfined one may have left its group.
        let _ = process::kill_process(self.id, Signal::KILL);
        self.group = None;
    }

    pub(crate) fn reap(&mut self) -> io::Result<(Option<Crash>, Sample)> {
        let (status, used) = wait(self.id)?;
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

/// Starts a job that is not confined.
fn spawn(job: &Job<'_>, [input, output, errors]: [OwnedFd; 3]) -> io::Result<Pid> {
    let mut command = job.command();
    command.stdin(input).stdout(output).stderr(errors).process_group(0);
    let mut start = || spawn_unstoppably(&mut command).map(|child| Pid::from_child(&child));

    // The child inherits its limits from this process. Setting them in the child would need
    // `pre_exec`, which is unsafe and forces a slow `fork`.
    static STACK_BYTES: RwLock<u64> = RwLock::new(0);
    let wanted = stack_for(job);
    let shared = STACK_BYTES.read().unwrap_or_else(PoisonError::into_inner);
    if *shared == wanted {
        return start();
    }
    drop(shared);
    let mut exclusive = STACK_BYTES.write().unwrap_or_else(PoisonError::into_inner);
    set_soft_limit(Resource::Stack, wanted);
    set_soft_limit(Resource::Core, 0);
    *exclusive = wanted;
    start()
}

pub(super) fn stack_for(job: &Job<'_>) -> u64 {
    let wanted = match job.purpose {
        Purpose::Build => BUILD_STACK_BYTES,
        Purpose::Run => job.limits.stack_bytes(),
    };
    wanted.max(LEAST_STACK_BYTES).min(stack_limit())
}

pub(super) fn stack_limit() -> u64 {
    // Each thread reserves a whole stack, and Node.js hangs if its threads do not all fit.
    let share = process::getrlimit(Resource::As).current.unwrap_or(u64::MAX) / 32;
    let hard_limit = process::getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX);
    share.max(LEAST_STACK_BYTES).min(hard_limit)
}

/// macOS may refuse a larger stack. The old limit serves nearly every program as well.
fn set_soft_limit(resource: Resource, wanted: u64) {
    let maximum = process::getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
    let _ = process::setrlimit(resource, Rlimit { current, maximum });
}

#[allow(unsafe_code, reason = "only wait4 tells what one child used, and no safe wrapper has it")]
fn wait(child: Pid) -> io::Result<(ExitStatus, Sample)> {
    let mut status = 0;
    // SAFETY: `rusage` holds only integers, so all zeros is a valid value.
    let mut used: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live, writable values of the right type.
    while unsafe { libc::wait4(child.as_raw_pid(), &mut status, 0, &mut used) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }

    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let memory = usage::peak_of_child(used.ru_maxrss as u64);
    let system_time = duration(used.ru_stime);
    let time = duration(used.ru_utime) + system_time;
    Ok((ExitStatus::from_raw(status), Sample { time, system_time, memory, busy: false }))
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
        libc::SIGXFSZ => Some("SIGXFSZ"),
        _ => None,
    };
    Crash::Signal(signal, name)
}
