//! A process in a job object, which counts what its whole tree uses and ends all of it. The system
//! closes the job when the judge ends, however that happens.
#![allow(unsafe_code, reason = "job objects have only a C interface")]

mod job;

use std::{
    cell::Cell,
    fs::File,
    io::{self, Read, Seek, Write},
    os::windows::{
        io::{AsRawHandle, OwnedHandle},
        process::CommandExt,
    },
    path::Path,
    process::{Child, Stdio},
    ptr::null_mut,
    time::{Duration, Instant},
};

use judge2048_host::Crash;
use windows_sys::Win32::{
    Foundation::{HANDLE, WAIT_OBJECT_0},
    System::{
        Pipes::PeekNamedPipe,
        Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, WaitForSingleObject},
    },
};

use self::job::JobObject;
use super::sample::Sample;
use crate::{capture::Output, job::Job};

/// Windows does not tell whether a thread waits for a core. One that does gets a turn this often.
const LONGEST_TURN: Duration = Duration::from_millis(250);

#[link(name = "ntdll")]
unsafe extern "system" {
    // `ResumeThread` needs the thread's handle, which the standard library does not give.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

pub(crate) struct Process {
    child: Child,
    job: JobObject,
    /// Standard output and standard error.
    pipes: [Option<File>; 2],
    /// The CPU time, and when it last grew.
    progress: Cell<(Duration, Instant)>,
}

impl Process {
    pub(crate) fn start(job: &Job<'_>) -> io::Result<Self> {
        if job.channel.is_some() {
            return Err(io::ErrorKind::Unsupported.into());
        }
        let mut input = tempfile::tempfile()?;
        input.write_all(job.input)?;
        input.rewind()?;

        let object = JobObject::new(job.limits)?;
        let mut command = job.command();
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Suspended, it cannot start a child outside the job. In a new group, it gets no Ctrl-C.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        if let Err(error) = object.take(&child) {
            let _ = child.kill();
            return Err(error);
        }
        // SAFETY: the handle is open, and has all rights.
        if unsafe { NtResumeProcess(child.as_raw_handle()) } < 0 {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let stdout = child.stdout.take().map(OwnedHandle::from).map(File::from);
        let stderr = child.stderr.take().map(OwnedHandle::from).map(File::from);
        let progress = Cell::new((Duration::ZERO, Instant::now()));
        Ok(Self { child, job: object, pipes: [stdout, stderr], progress })
    }

    /// There are no warm processes here.
    pub(crate) fn request(&mut self, _: &[u8], _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// The job has a limit from the start.
    pub(crate) fn cap_time(&self, _: Duration) {}

    /// Reads some output, or else waits up to `patience` for the end. False if there was none.
    pub(crate) fn read(&mut self, into: &mut Output, patience: Duration) -> io::Result<bool> {
        let mut has_read = false;
        for (pipe, capture) in self.pipes.iter_mut().zip([&mut into.stdout, &mut into.stderr]) {
            if let Some(pipe) = pipe.as_mut().filter(|pipe| has_bytes(pipe)) {
                let mut buffer = [0; 16 << 10];
                let count = pipe.read(&mut buffer)?;
                capture.push(&buffer[..count]);
                has_read = true;
            }
        }
        if !has_read {
            self.ends_within(patience);
        }
        Ok(has_read)
    }

    /// `None` while it runs, and then whether its exit code is 0.
    pub(crate) fn ending(&mut self) -> io::Result<Option<bool>> {
        Ok(self.child.try_wait()?.map(|status| status.success()))
    }

    pub(crate) fn measure(&self) -> Sample {
        let usage = self.job.usage(&self.child);
        if usage.time > self.progress.get().0 {
            self.progress.set((usage.time, Instant::now()));
        }
        Sample { busy: self.progress.get().1.elapsed() < LONGEST_TURN, ..usage }
    }

    /// Only a confined process has a limit on its files.
    pub(crate) fn has_filled_folder(&self) -> bool {
        false
    }

    pub(crate) fn kill(&mut self) {
        self.job.terminate();
    }

    pub(crate) fn reap(&mut self) -> io::Result<(Option<Crash>, Sample)> {
        let crash = match self.child.wait()?.code().unwrap_or_default() {
            0 => None,
            // The codes of the system's own errors start with C.
            code if code.cast_unsigned() >> 28 == 0xC => {
                Some(Crash::Exception(code.cast_unsigned()))
            }
            code => Some(Crash::ExitCode(code)),
        };
        Ok((crash, self.job.usage(&self.child)))
    }

    fn ends_within(&self, patience: Duration) -> bool {
        let milliseconds = patience.as_micros().div_ceil(1000) as u32;
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.child.as_raw_handle(), milliseconds) == WAIT_OBJECT_0 }
    }
}

/// False also once every writer has closed it.
fn has_bytes(pipe: &File) -> bool {
    let handle = pipe.as_raw_handle();
    let mut count = 0;
    // SAFETY: the handle is open, `count` is writable, and the other pointers may be null.
    let is_open =
        unsafe { PeekNamedPipe(handle, null_mut(), 0, null_mut(), &mut count, null_mut()) };
    is_open != 0 && count > 0
}

/// Nothing removes a scratch folder here if the judge is killed.
#[derive(Debug)]
pub(crate) struct Leftover;

impl Leftover {
    pub(crate) fn folder(_: &Path) -> Self {
        Self
    }
}
