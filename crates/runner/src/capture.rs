//! Keeps a process's output without filling memory.

/// The part of a long output that is kept.
#[derive(Clone, Copy)]
pub(crate) enum Keep {
    Start,
    End,
}

pub(crate) struct Capture {
    kept: Vec<u8>,
    capacity: usize,
    keep: Keep,
    pub(crate) overflowed: bool,
}

impl Capture {
    pub(crate) fn new(capacity: usize, keep: Keep) -> Self {
        Self { kept: Vec::new(), capacity, keep, overflowed: false }
    }

    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix can run a job"))]
    pub(crate) fn push(&mut self, bytes: &[u8]) {
        self.kept.extend_from_slice(bytes);
        if self.kept.len() > self.capacity {
            self.overflowed = true;
            match self.keep {
                Keep::Start => self.kept.truncate(self.capacity),
                Keep::End => drop(self.kept.drain(..self.kept.len() - self.capacity)),
            }
        }
    }

    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.kept).into()
    }
}
