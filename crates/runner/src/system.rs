//! Everything that depends on the operating system: a [`Process`] can be started, read, measured,
//! killed and reaped. Nothing here decides how a run ended.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Duration;

#[cfg(unix)]
pub(crate) use self::unix::{Leftover, Process};
#[cfg(windows)]
pub(crate) use self::windows::{Leftover, Process};

/// What a process and its descendants use.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) time: Duration,
    /// The part of `time` that the system spent for them, as on page faults. Known only at the end.
    pub(crate) system_time: Duration,
    /// The larger of: the sum of what they hold now, and the peak of any one of them.
    pub(crate) memory: u64,
    /// Some thread is running, or would be if a core were free.
    pub(crate) busy: bool,
}

/// The most stack that this machine allows. Outside Linux, an executable brings its own.
pub(crate) fn stack_limit() -> Option<u64> {
    #[cfg(target_os = "linux")]
    return Some(unix::stack_limit());
    #[cfg(not(target_os = "linux"))]
    None
}

/// The one of three texts that is for this system.
pub(crate) const fn by_system(
    linux: &'static str,
    macos: &'static str,
    windows: &'static str,
) -> &'static str {
    match (cfg!(target_os = "macos"), cfg!(windows)) {
        (true, _) => macos,
        (_, true) => windows,
        _ => linux,
    }
}
