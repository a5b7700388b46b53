use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

/// It is read many times a second, so a longer gap means that the judge was suspended.
const LONGEST_GAP: Duration = Duration::from_secs(2);

/// Leaves out the time between Ctrl-Z and `fg`.
pub(crate) struct Stopwatch {
    start: Instant,
    /// In microseconds, as is `counted`.
    last_read: AtomicU64,
    counted: AtomicU64,
}

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self { start: Instant::now(), last_read: AtomicU64::new(0), counted: AtomicU64::new(0) }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.read_at(self.start.elapsed())
    }

    fn read_at(&self, clock: Duration) -> Duration {
        let now = clock.as_micros() as u64;
        let gap = now.saturating_sub(self.last_read.fetch_max(now, Relaxed));
        let gap = gap.min(LONGEST_GAP.as_micros() as u64);
        Duration::from_micros(self.counted.fetch_add(gap, Relaxed) + gap)
    }
}

#[test]
fn a_long_gap_counts_little() {
    let stopwatch = Stopwatch::start();
    let readings =
        [1, 2, 3600, 3601].map(|it| stopwatch.read_at(Duration::from_secs(it)).as_secs());
    assert_eq!(readings, [1, 2, 4, 5]);
}
