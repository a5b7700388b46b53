//! A system on which no process can be started.

use std::{io, time::Duration};

use super::Usage;
use crate::{Crash, capture::Capture, supervisor::Job};

pub(crate) enum Process {}

impl Process {
    pub(crate) fn start(_: &Job<'_>) -> io::Result<Self> {
        Err(io::Error::other("this needs Linux or macOS; on Windows, use WSL"))
    }

    pub(crate) fn read(&mut self, _: &mut [Capture; 2], _: Duration) -> io::Result<bool> {
        match *self {}
    }

    pub(crate) fn has_ended(&self) -> io::Result<bool> {
        match *self {}
    }

    pub(crate) fn measure(&self) -> Usage {
        match *self {}
    }

    pub(crate) fn kill(&mut self) {}

    pub(crate) fn reap(&mut self) -> io::Result<(Option<Crash>, Usage)> {
        match *self {}
    }
}
