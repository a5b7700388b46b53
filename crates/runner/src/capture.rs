//! Keeps a process's output without filling memory.

use judge2048_host::Run;

use crate::job::Purpose;

const MOST_STDOUT: usize = 4 << 20;
const MOST_STDERR: usize = 16 << 10;

/// The part of a long output that is kept.
#[derive(Clone, Copy)]
enum Keep {
    Start,
    End,
}

pub(crate) struct Output {
    pub(crate) stdout: Capture,
    pub(crate) stderr: Capture,
    /// What a warm process says when a run is over.
    pub(crate) reply: Capture,
}

impl Output {
    pub(crate) fn new(purpose: Purpose) -> Self {
        // A compiler's first error matters most, and a program's last words.
        let keep_stderr = if purpose == Purpose::Build { Keep::Start } else { Keep::End };
        Self {
            stdout: Capture::new(MOST_STDOUT, Keep::Start),
            stderr: Capture::new(MOST_STDERR, keep_stderr),
            reply: Capture::new(MOST_STDERR, Keep::Start),
        }
    }

    /// A run that ended well with this output.
    pub(crate) fn into_run(self) -> Run {
        Run { stdout: self.stdout.text(), stderr: self.stderr.text(), ..Run::default() }
    }
}

pub(crate) struct Capture {
    kept: Vec<u8>,
    capacity: usize,
    keep: Keep,
    pub(crate) overflowed: bool,
}

impl Capture {
    fn new(capacity: usize, keep: Keep) -> Self {
        Self { kept: Vec::new(), capacity, keep, overflowed: false }
    }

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

    pub(crate) fn has_line(&self) -> bool {
        self.kept.ends_with(b"\n")
    }

    pub(crate) fn text(&self) -> String {
        if cfg!(windows) {
            // Tools there write in the system's code page.
            return judge2048_text::decode(&self.kept).0.replace("\r\n", "\n");
        }
        String::from_utf8_lossy(&self.kept).into()
    }
}
