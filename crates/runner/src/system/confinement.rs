//! Confines a process on Linux, with no root and no set-up.
//!
//! Landlock decides which `files` it can open. A seccomp filter refuses the system `calls` that
//! Landlock does not see. `launch` puts both on a new process before that runs any of the program.
//! Neither limits the `space` that its files take, so that is measured as it runs.
#![allow(unsafe_code, reason = "no safe wrapper asks for Landlock's version, or starts a child so")]

mod calls;
mod files;
mod launch;
mod space;

use std::{fs, io, os::fd::OwnedFd, path::PathBuf, ptr, sync::Arc, thread};

use landlock::ABI;
use rustix::process::{Pid, Resource};

pub(super) use self::space::is_full;
use self::{files::FileRules, launch::Launch};
use crate::{
    isolation::{Fence, MOST_FOLDER_BYTES, NoConfinement},
    job::Job,
};

/// Later versions of Landlock add nothing that the filter leaves open.
const NEWEST_ABI: i32 = 6;
/// How many more processes and threads than now the user may have. It stops a fork bomb.
const MORE_TASKS: u64 = 4096;

/// This machine's means to confine a process.
#[derive(Clone, Debug)]
pub struct Confinement {
    abi: ABI,
    files: Arc<FileRules>,
    most_tasks: u64,
}

impl Confinement {
    pub fn of_machine() -> Result<Self, NoConfinement> {
        Self::up_to_abi(NEWEST_ABI)
    }

    /// As on a kernel that has no later version of Landlock than this one.
    pub fn up_to_abi(most: i32) -> Result<Self, NoConfinement> {
        let abi = ABI::from(kernel_abi().min(most));
        if abi == ABI::Unsupported {
            return Err(NoConfinement::Landlock);
        }
        let files = Arc::new(FileRules::new(abi));
        // A container may forbid what its kernel has, so a thread of no further use tries both.
        let try_both = || {
            files.try_on_this_thread().map_err(|_| NoConfinement::Landlock)?;
            calls::try_on_this_thread().map_err(|_| NoConfinement::Seccomp)
        };
        thread::scope(|scope| scope.spawn(try_both).join().unwrap_or(Err(NoConfinement::Seccomp)))?;
        let most_tasks = tasks_now().map_or(u64::MAX, |tasks| tasks + MORE_TASKS);
        Ok(Self { abi, files, most_tasks })
    }

    /// Whether a program may signal its own children. Otherwise it can signal only itself.
    pub fn lets_signals_reach_children(&self) -> bool {
        self.abi >= ABI::V6
    }

    /// What every confined process may read.
    pub(crate) fn system_paths(&self) -> &[PathBuf] {
        self.files.system_paths()
    }

    /// Starts the job as the leader of a process group that no descendant can leave.
    pub(crate) fn spawn(
        &self,
        job: &Job<'_>,
        fence: &Fence,
        streams: [OwnedFd; 3],
    ) -> io::Result<Pid> {
        let launch = Launch {
            words: job.words.clone(),
            environment: job.environment(),
            folder: job.folder.into(),
            streams,
            soft_limits: [(Resource::Stack, super::unix::stack_for(job)), (Resource::Core, 0)],
            hard_limits: [(Resource::Fsize, MOST_FOLDER_BYTES), (Resource::Nproc, self.most_tasks)],
            ruleset: self.files.ruleset(job, fence).map_err(io::Error::other)?,
            filter: calls::group_filter(self.lets_signals_reach_children())?,
        };
        launch.start()
    }
}

/// Negative if the kernel has no Landlock. WSL2 has it and lists no security modules, so we ask.
fn kernel_abi() -> i32 {
    const ASK_FOR_VERSION: libc::c_ulong = 1;
    let (no_rules, no_size) = (ptr::null::<u8>(), 0_usize);
    // SAFETY: with this flag, the call reads and writes no memory.
    unsafe {
        libc::syscall(libc::SYS_landlock_create_ruleset, no_rules, no_size, ASK_FOR_VERSION) as i32
    }
}

/// The file reads as `0.20 0.18 0.12 1/80 11206`, where 80 is the number of tasks.
fn tasks_now() -> Option<u64> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    load.split(['/', ' ']).nth(4)?.parse().ok()
}
