//! A system on which no process can be started.

use std::{io, time::Duration};

use super::Usage;
use crate::{Crash, capture::Output, supervisor::Job};

pub(crate) enum Process {}

impl Process {
    pub(crate) fn start(_: &Job<'_>) -> io::Result<Self> {
        Err(io::Error::other("this needs Linux or macOS; on Windows, use WSL"))
    }

    pub(crate) fn read(&mut self, _: &mut Output, _: Duration) -> io::Result<bool> {
        match *self {}
    }

    pub(crate) fn request(&mut self, _: &[u8], _: &[u8]) -> io::Result<()> {
        match *self {}
    }

    pub(crate) fn ending(&self) -> io::Result<Option<bool>> {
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
