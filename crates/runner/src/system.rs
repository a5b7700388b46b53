//! Everything that depends on the operating system: a [`Process`] can be started, read, measured,
//! killed and reaped. Nothing here decides how a run ended.

#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod unsupported;

use std::time::Duration;

#[cfg(unix)]
pub(crate) use self::unix::Process;
#[cfg(not(unix))]
pub(crate) use self::unsupported::Process;

/// What a process and its descendants use.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) time: Duration,
    /// The larger of: the sum of what they hold now, and the peak of any one of them.
    pub(crate) memory: u64,
    /// Some thread is running, or would be if a core were free.
    pub(crate) busy: bool,
}
