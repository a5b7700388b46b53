//! Reads a child's two output streams without blocking and without filling memory.

use std::{
    fs::File,
    io::{self, Read},
    os::fd::OwnedFd,
    thread,
    time::Duration,
};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::run::Keep;

pub(super) struct Pipe {
    /// `None` once every writer has closed it.
    file: Option<File>,
    kept: Vec<u8>,
    capacity: usize,
    keep: Keep,
    pub(super) overflowed: bool,
}

impl Pipe {
    pub(super) fn new(end: Option<impl Into<OwnedFd>>, capacity: usize, keep: Keep) -> Self {
        let file = end.map(|end| File::from(end.into()));
        Self { file, kept: Vec::new(), capacity, keep, overflowed: false }
    }

    pub(super) fn text(&self) -> String {
        String::from_utf8_lossy(&self.kept).into()
    }

    fn read_once(&mut self) -> io::Result<()> {
        let mut buffer = [0; 16 << 10];
        match self.file.as_ref().map_or(Ok(0), |mut file| file.read(&mut buffer))? {
            0 => self.file = None,
            count => self.kept.extend_from_slice(&buffer[..count]),
        }
        if self.kept.len() > self.capacity {
            self.overflowed = true;
            match self.keep {
                Keep::Start => self.kept.truncate(self.capacity),
                Keep::End => drop(self.kept.drain(..self.kept.len() - self.capacity)),
            }
        }
        Ok(())
    }
}

/// Waits up to `patience` for output, and reads some. False if there was none.
pub(super) fn read_some(pipes: &mut [Pipe], patience: Duration) -> io::Result<bool> {
    let open = pipes.iter().filter_map(|pipe| pipe.file.as_ref());
    let mut polled: Vec<PollFd<'_>> = open.map(|file| PollFd::new(file, PollFlags::IN)).collect();
    if polled.is_empty() {
        // A process closes its pipes a moment before it has ended.
        thread::sleep(patience / 16);
        return Ok(false);
    }
    let timeout = Timespec::try_from(patience).map_err(io::Error::other)?;
    rustix::io::retry_on_intr(|| poll(&mut polled, Some(&timeout)))?;

    let ready: Vec<bool> = polled.iter().map(|pipe| !pipe.revents().is_empty()).collect();
    let open = pipes.iter_mut().filter(|pipe| pipe.file.is_some());
    for (pipe, _) in open.zip(&ready).filter(|(_, ready)| **ready) {
        pipe.read_once()?;
    }
    Ok(ready.contains(&true))
}
