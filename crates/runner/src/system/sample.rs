use std::time::Duration;

/// What a process and its descendants use.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sample {
    pub(crate) time: Duration,
    /// The part of `time` that the system spent for them, as on page faults. Known only at the end.
    pub(crate) system_time: Duration,
    /// The larger of: the sum of what they hold now, and the peak of any one of them.
    pub(crate) memory: u64,
    /// Some thread is running, or would be if a core were free.
    pub(crate) busy: bool,
}
