//! Starts a process that confines itself, and then becomes the program.
//!
//! Only the child can name its own `/proc/self`, which sanitizers and runtimes read. The standard
//! library would run such a step after a `fork`, which doubles the cost of a short run. So the child
//! borrows the judge's memory until it execs, as it does inside `posix_spawn`.

use std::{
    ffi::{CString, NulError, OsString, c_char},
    io,
    os::{
        fd::{IntoRawFd, OwnedFd},
        unix::ffi::{OsStrExt, OsStringExt},
    },
    path::PathBuf,
    ptr,
    sync::mpsc::{self, Sender},
    thread,
};

use landlock::{PathBeneath, RulesetCreated, RulesetCreatedAttr};
use nix::{
    sched::{self, CloneFlags},
    sys::signal::{self, SigHandler, SigSet},
};
use rustix::{
    fs::{Mode, OFlags},
    process::{self, Pid, Resource, Rlimit, Signal, WaitOptions},
    stdio,
    thread::CapabilitySet,
};
use seccompiler::BpfProgram;

use super::{calls, files};
use crate::environment::Environment;

const CHILD_STACK_BYTES: usize = 256 << 10;

pub(super) struct Launch {
    pub(super) words: Vec<OsString>,
    pub(super) environment: Environment,
    pub(super) folder: PathBuf,
    /// Standard input, output and error.
    pub(super) streams: [OwnedFd; 3],
    /// The program may raise these.
    pub(super) soft_limits: [(Resource, u64); 2],
    pub(super) hard_limits: [(Resource, u64); 2],
    pub(super) ruleset: RulesetCreated,
    pub(super) filter: BpfProgram,
}

/// A launch, and where its result goes.
type Order = (Launch, Sender<io::Result<Pid>>);

thread_local! {
    /// A filter cannot be taken off, so each thread has a filtered one to start its children.
    static LAUNCHER: io::Result<Sender<Order>> = start_launcher();
}

fn start_launcher() -> io::Result<Sender<Order>> {
    let (sender, orders) = mpsc::channel::<Order>();
    thread::Builder::new().spawn(move || {
        // A child must not run the judge's signal handlers.
        let _ = SigSet::all().thread_block();
        let filtered = calls::filter_this_thread();
        let mut stack = vec![0; CHILD_STACK_BYTES];
        for (launch, reply) in orders {
            let _ = reply.send(match &filtered {
                Ok(()) => launch.start_child(&mut stack),
                Err(error) => Err(io::Error::other(error.to_string())),
            });
        }
    })?;
    Ok(sender)
}

impl Launch {
    pub(super) fn start(self) -> io::Result<Pid> {
        let (reply, result) = mpsc::channel();
        LAUNCHER.with(|launcher| match launcher {
            Ok(launcher) => launcher.send((self, reply)).or(Err(io::ErrorKind::BrokenPipe)),
            Err(error) => Err(error.kind()),
        })?;
        result.recv().map_err(io::Error::other)?
    }

    fn start_child(mut self, stack: &mut [u8]) -> io::Result<Pid> {
        let assignment =
            |(name, value): (&OsString, &OsString)| [name.as_bytes(), value.as_bytes()].join(&b'=');
        let words = CStrings::new(self.words.drain(..).map(OsString::into_vec))?;
        let variables = CStrings::new(self.environment.iter().map(assignment))?;
        let folder = CString::new(self.folder.as_os_str().as_bytes())?;

        let mut failure = None;
        let child = Box::new(|| {
            let prepared = self.take_place(&folder).and_then(|()| self.give_up_rights());
            failure = Some(prepared.err().unwrap_or_else(|| exec(&words, &variables)));
            1
        });
        let flags = CloneFlags::CLONE_VM | CloneFlags::CLONE_VFORK;
        // SAFETY: this thread sleeps until the child has execed or ended, so nothing else uses the
        // stack or what the child borrows. The child only makes system calls, and takes no lock.
        let id = unsafe { sched::clone(child, stack, flags, Some(libc::SIGCHLD)) }?;
        let id = Pid::from_raw(id.as_raw()).ok_or(io::ErrorKind::InvalidData)?;
        let Some(error) = failure else { return Ok(id) };
        let _ = process::waitpid(Some(id), WaitOptions::empty());
        Err(error)
    }

    /// In the child: its group, streams, folder and limits.
    fn take_place(&self, folder: &CString) -> io::Result<()> {
        process::setpgid(None, None)?;
        // This discards a Ctrl-Z that came while it was in the judge's group.
        process::kill_process(process::getpid(), Signal::CONT)?;
        // Orphans stay below it, where what they use is counted.
        process::set_child_subreaper(Some(Pid::INIT))?;
        process::chdir(folder)?;

        let [input, output, errors] = &self.streams;
        stdio::dup2_stdin(input)?;
        stdio::dup2_stdout(output)?;
        stdio::dup2_stderr(errors)?;
        // SAFETY: the call takes only numbers. It keeps files that the judge inherited from the program.
        if unsafe { libc::syscall(libc::SYS_close_range, 3, !0_u32, libc::CLOSE_RANGE_CLOEXEC) } < 0
        {
            return Err(io::Error::last_os_error());
        }

        for (resource, wanted) in self.soft_limits {
            let maximum = process::getrlimit(resource).maximum;
            process::setrlimit(resource, Rlimit { current: Some(wanted), maximum })?;
        }
        for (resource, wanted) in self.hard_limits {
            let limit = Some(wanted.min(process::getrlimit(resource).current.unwrap_or(u64::MAX)));
            process::setrlimit(resource, Rlimit { current: limit, maximum: limit })?;
        }
        Ok(())
    }

    /// In the child.
    fn give_up_rights(&mut self) -> io::Result<()> {
        let refused = |_| io::Error::last_os_error();
        // Root keeps only its right to pass file permissions, which is no right to pass Landlock.
        let mut rights = rustix::thread::capabilities(None)?;
        rights.permitted &= CapabilitySet::DAC_OVERRIDE;
        rights.effective &= CapabilitySet::DAC_OVERRIDE;
        rights.inheritable = CapabilitySet::empty();
        rustix::thread::set_capabilities(None, rights)?;

        let mut ruleset = self.ruleset.try_clone()?;
        if let Ok(own_state) = rustix::fs::open(c"/proc/self", OFlags::PATH, Mode::empty()) {
            ruleset = ruleset
                .add_rule(PathBeneath::new(&own_state, files::reading()))
                .map_err(refused)?;
            // It stays open, or the kernel might forget the folder that the rule names.
            let _ = own_state.into_raw_fd();
        }
        ruleset.restrict_self().map_err(refused)?;

        calls::fill_in_own_id(&mut self.filter, process::getpid().as_raw_pid());
        seccompiler::apply_filter(&self.filter).map_err(|_| io::Error::last_os_error())
    }
}

/// In the child. It returns only if it fails.
fn exec(words: &CStrings, variables: &CStrings) -> io::Error {
    // SAFETY: this sets no handler. It undoes that Rust ignores the signal.
    let _ = unsafe { signal::signal(signal::SIGPIPE, SigHandler::SigDfl) };
    let _ = SigSet::empty().thread_set_mask();
    // SAFETY: each list has live C strings, and then a null. There is at least one word.
    unsafe {
        libc::execve(words.pointers[0], words.pointers.as_ptr(), variables.pointers.as_ptr())
    };
    io::Error::last_os_error()
}

/// A list of strings as C wants it.
struct CStrings {
    _strings: Vec<CString>,
    pointers: Vec<*const c_char>,
}

impl CStrings {
    fn new(texts: impl Iterator<Item = Vec<u8>>) -> Result<Self, NulError> {
        let strings = texts.map(CString::new).collect::<Result<Vec<_>, _>>()?;
        let pointers = strings.iter().map(|text| text.as_ptr()).chain([ptr::null()]).collect();
        Ok(Self { _strings: strings, pointers })
    }
}
