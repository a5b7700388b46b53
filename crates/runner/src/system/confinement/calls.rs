//! The system calls that a confined process can make, as seccomp filters.
//!
//! Only listed calls pass, so one that a later kernel adds opens no door. Landlock checks the paths.
//! It does not see a change of a file's mode, owner or times, so those calls do nothing.

use std::{collections::BTreeMap, env::consts::ARCH, io};

use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Files that are open, or that Landlock has a say on.
    SYS_chdir, SYS_close, SYS_close_range, SYS_copy_file_range, SYS_dup, SYS_dup3, SYS_faccessat,
    SYS_faccessat2, SYS_fchdir, SYS_fdatasync, SYS_flock, SYS_fstat, SYS_fstatfs, SYS_fsync,
    SYS_ftruncate, SYS_getcwd, SYS_getdents64, SYS_linkat, SYS_lseek, SYS_memfd_create, SYS_mkdirat,
    SYS_mknodat, SYS_newfstatat, SYS_pipe2, SYS_pread64, SYS_preadv, SYS_preadv2, SYS_pwrite64,
    SYS_pwritev, SYS_pwritev2, SYS_read, SYS_readlinkat, SYS_readv, SYS_renameat, SYS_renameat2,
    SYS_sendfile, SYS_splice, SYS_statfs, SYS_statx, SYS_symlinkat, SYS_umask, SYS_unlinkat,
    SYS_write, SYS_writev,
    // The two ends of a `socketpair`, without which javac crashes and rustc cannot start a linker.
    SYS_getpeername, SYS_getsockname, SYS_getsockopt, SYS_recvfrom, SYS_recvmsg, SYS_sendmsg,
    SYS_sendto, SYS_setsockopt, SYS_shutdown,
    // Its memory.
    SYS_brk, SYS_get_mempolicy, SYS_madvise, SYS_membarrier, SYS_mincore, SYS_mlock, SYS_mmap,
    SYS_mprotect, SYS_mremap, SYS_msync, SYS_munlock, SYS_munmap, SYS_personality, SYS_pkey_mprotect,
    // Its threads and children.
    SYS_execve, SYS_execveat, SYS_exit, SYS_exit_group, SYS_futex, SYS_rseq, SYS_sched_yield,
    SYS_set_robust_list, SYS_set_tid_address, SYS_wait4, SYS_waitid,
    // Signals and waiting. See `group_filter` for who can get a signal.
    SYS_clock_nanosleep, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_getitimer, SYS_kill, SYS_nanosleep, SYS_ppoll, SYS_pselect6, SYS_restart_syscall,
    SYS_rt_sigaction, SYS_rt_sigpending, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_setitimer, SYS_sigaltstack, SYS_signalfd4, SYS_tgkill, SYS_timer_create,
    SYS_timer_delete, SYS_timer_gettime, SYS_timer_settime, SYS_timerfd_create, SYS_timerfd_gettime,
    SYS_timerfd_settime, SYS_tkill,
    // Questions.
    SYS_capget, SYS_clock_getres, SYS_clock_gettime, SYS_getcpu, SYS_getegid, SYS_geteuid, SYS_getgid,
    SYS_getgroups, SYS_getpgid, SYS_getpid, SYS_getppid, SYS_getpriority, SYS_getrandom,
    SYS_getresgid, SYS_getresuid, SYS_getrlimit, SYS_getrusage, SYS_getsid, SYS_gettid,
    SYS_gettimeofday, SYS_getuid, SYS_sched_get_priority_max, SYS_sched_get_priority_min,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sysinfo, SYS_times,
    SYS_uname,
    // Giving up rights, as a child does on its way to the program.
    SYS_capset, SYS_landlock_add_rule, SYS_landlock_create_ruleset, SYS_landlock_restrict_self,
    SYS_seccomp, SYS_setgid, SYS_setpgid, SYS_setresgid, SYS_setresuid, SYS_setrlimit, SYS_setuid,
];

/// The older names of some of those. Later processors do without them.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const HARMLESS_AND_OLD: &[c_long] = &[
    SYS_access, SYS_alarm, SYS_arch_prctl, SYS_creat, SYS_dup2, SYS_epoll_create, SYS_epoll_wait,
    SYS_eventfd, SYS_fork, SYS_getdents, SYS_getpgrp, SYS_link, SYS_lstat, SYS_mkdir, SYS_mknod,
    SYS_pause, SYS_pipe, SYS_poll, SYS_readlink, SYS_rename, SYS_rmdir, SYS_select, SYS_stat,
    SYS_symlink, SYS_time, SYS_unlink, SYS_vfork,
];
#[cfg(not(target_arch = "x86_64"))]
const HARMLESS_AND_OLD: &[c_long] = &[];

/// Copying a file makes these calls, so they report no error. The cache makes a build executable.
#[rustfmt::skip]
const IGNORED: &[c_long] = &[
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
    #[cfg(target_arch = "x86_64")] SYS_chown,
];
/// Libraries do without these where a file system lacks them. The first could take gigabytes at once.
const UNSUPPORTED: [c_long; 4] = [SYS_fallocate, SYS_flistxattr, SYS_listxattr, SYS_llistxattr];

/// The calls of Linux 5.1 and later. A library that is told that one does not exist uses an older one.
const RECENT: std::ops::Range<c_long> = 424..512;
/// It stands for the id of the process, which `launch` fills in. No real id is as large.
const OWN_ID: i32 = 0x2048_2048;

/// A test of the argument with this index.
type Condition = (u8, SeccompCmpOp, c_int);
/// A call matches if it meets all conditions of any one of its lists.
type Calls = BTreeMap<c_long, Vec<Vec<Condition>>>;

/// Filters that every child of this thread inherits. Loading them takes longer than a short run.
pub(super) fn filter_this_thread() -> io::Result<()> {
    let allowed = allowed();
    let missing = RECENT.filter(|call| !allowed.contains_key(call));
    // Of two filters that refuse a call, the later one chooses the error.
    let filters = [
        filter(allowed.clone(), SeccompAction::Allow, refusal(EPERM))?,
        refusing(always(missing), ENOSYS)?,
        refusing(always(IGNORED.iter().copied()), 0)?,
        refusing(always(UNSUPPORTED), EOPNOTSUPP)?,
        refusing(always([SYS_socket]), ENETDOWN)?,
    ];
    filters
        .iter()
        .try_for_each(|filter| seccompiler::apply_filter(filter).map_err(io::Error::other))
}

pub(super) fn try_on_this_thread() -> io::Result<()> {
    seccompiler::apply_filter(&group_filter(true)?).map_err(io::Error::other)
}

/// Keeps all descendants in the process group, so that one signal ends them all. Where Landlock does
/// not keep signals inside, they can go only to the first process or to the whole group.
pub(super) fn group_filter(landlock_has_signals: bool) -> io::Result<BpfProgram> {
    let is_not = |id| (0, SeccompCmpOp::Ne, id);
    let mut refused = always([SYS_setpgid]);
    if !landlock_has_signals {
        refused.insert(SYS_kill, vec![vec![is_not(OWN_ID), is_not(-OWN_ID), is_not(0)]]);
        refused.insert(SYS_tgkill, vec![vec![is_not(OWN_ID)]]);
        refused.insert(SYS_tkill, vec![vec![is_not(OWN_ID)]]);
    }
    refusing(refused, EPERM)
}

pub(super) fn fill_in_own_id(filter: &mut BpfProgram, id: i32) {
    for instruction in filter {
        let value = instruction.k.cast_signed();
        if value == OWN_ID || value == -OWN_ID {
            instruction.k = (value.signum() * id).cast_unsigned();
        }
    }
}

fn allowed() -> Calls {
    let is = |index, value| (index, SeccompCmpOp::Eq, value);
    let has = |index, mask: c_int, value| (index, SeccompCmpOp::MaskedEq(mask as u64), value);
    let one_of =
        |index, values: &[c_int]| values.iter().map(|&value| vec![is(index, value)]).collect();
    // Before its version 3, Landlock lets `O_TRUNC` empty a file that is not opened for writing.
    let opening = |flags| {
        let tests = [(O_TRUNC, 0), (O_ACCMODE, O_WRONLY), (O_ACCMODE, O_RDWR)];
        tests.map(|(mask, value)| vec![has(flags, mask, value)]).to_vec()
    };

    let mut calls = always(HARMLESS.iter().chain(HARMLESS_AND_OLD).copied());
    calls.insert(SYS_openat, opening(2));
    #[cfg(target_arch = "x86_64")]
    calls.insert(SYS_open, opening(1));
    calls.insert(SYS_clone, vec![vec![has(0, CLONE_NEWUSER | CLONE_PARENT, 0)]]);
    // A pair for datagrams could also send to a named socket.
    let pairs = [SOCK_STREAM, SOCK_SEQPACKET].map(|kind| vec![is(0, AF_UNIX), has(1, 0xf, kind)]);
    calls.insert(SYS_socketpair, pairs.into());

    // These take a process, where 0 is the caller.
    calls.insert(SYS_prlimit64, one_of(0, &[0]));
    calls.insert(SYS_sched_setaffinity, one_of(0, &[0]));
    calls.insert(SYS_setpriority, vec![vec![is(0, PRIO_PROCESS as c_int), is(1, 0)]]);

    // Other commands of these two can change a file's flags, or have a signal sent to anybody.
    let of_streams = [FIOCLEX, FIONBIO, FIONCLEX, FIONREAD, TCGETS, TIOCGPGRP, TIOCGWINSZ];
    calls.insert(SYS_ioctl, one_of(1, &of_streams.map(|command| command as c_int)));
    let of_descriptors = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_GETFL, F_SETFD, F_SETFL];
    let of_locks_and_pipes = [F_GETLK, F_SETLK, F_SETLKW, F_GETPIPE_SZ, F_SETPIPE_SZ];
    calls.insert(SYS_fcntl, one_of(1, &[&of_descriptors[..], &of_locks_and_pipes].concat()));

    // With these two options, a process could hide what it or its orphans use.
    let hides_nothing =
        [PR_SET_DUMPABLE, PR_SET_CHILD_SUBREAPER].map(|option| (0, SeccompCmpOp::Ne, option));
    let adopts_orphans = vec![is(0, PR_SET_CHILD_SUBREAPER), is(1, 1)];
    calls.insert(SYS_prctl, vec![hides_nothing.into(), adopts_orphans]);
    calls
}

/// These calls, whatever their arguments.
fn always(calls: impl IntoIterator<Item = c_long>) -> Calls {
    calls.into_iter().map(|call| (call, Vec::new())).collect()
}

fn refusal(error: c_int) -> SeccompAction {
    SeccompAction::Errno(error.cast_unsigned())
}

fn refusing(calls: Calls, error: c_int) -> io::Result<BpfProgram> {
    filter(calls, refusal(error), SeccompAction::Allow)
}

fn filter(
    calls: Calls,
    on_match: SeccompAction,
    otherwise: SeccompAction,
) -> io::Result<BpfProgram> {
    let condition = |(index, test, value): Condition| {
        SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value.cast_unsigned().into())
    };
    let rule = |conditions: Vec<Condition>| {
        SeccompRule::new(conditions.into_iter().map(condition).collect::<Result<_, _>>()?)
    };
    let compile = || {
        let mut rules = BTreeMap::new();
        for (call, lists) in calls {
            rules.insert(call, lists.into_iter().map(rule).collect::<Result<_, _>>()?);
        }
        SeccompFilter::new(rules, otherwise, on_match, ARCH.try_into()?)?.try_into()
    };
    compile().map_err(io::Error::other)
}
