use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

/// It is read many times a second, so a longer gap means that the judge was suspended.
const LONGEST_GAP: Duration = Duration::from_secs(2);

/// Tells the time since some fixed moment.
pub(crate) type Clock<'a> = &'a (dyn Fn() -> Duration + Sync);

/// Measures a wait, and leaves out the time between Ctrl-Z and `fg`.
pub struct Stopwatch<'a> {
    clock: Clock<'a>,
    /// In microseconds, as is `counted`.
    last_read: AtomicU64,
    counted: AtomicU64,
}

impl<'a> Stopwatch<'a> {
    pub fn start(clock: Clock<'a>) -> Self {
        Self { clock, last_read: AtomicU64::new(micros(clock())), counted: AtomicU64::new(0) }
    }

    pub fn elapsed(&self) -> Duration {
        let now = micros((self.clock)());
        let gap = now.saturating_sub(self.last_read.fetch_max(now, Relaxed));
        let gap = gap.min(micros(LONGEST_GAP));
        Duration::from_micros(self.counted.fetch_add(gap, Relaxed) + gap)
    }
}

fn micros(time: Duration) -> u64 {
    time.as_micros() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_gap_counts_little() {
        let now = AtomicU64::new(100);
        let clock = || Duration::from_secs(now.load(Relaxed));
        let stopwatch = Stopwatch::start(&clock);
        let readings = [101, 102, 3600, 3601].map(|seconds| {
            now.store(seconds, Relaxed);
            stopwatch.elapsed().as_secs()
        });
        assert_eq!(readings, [1, 2, 4, 5]);
    }
}
