//! Stands in for `confinement.rs` on a system where nothing can be confined.

use std::path::PathBuf;

use crate::isolation::NoConfinement;

/// This machine's means to confine a process. It has none, so the type has no value.
#[derive(Clone, Debug)]
pub enum Confinement {}

impl Confinement {
    pub fn of_machine() -> Result<Self, NoConfinement> {
        Err(NoConfinement::System)
    }

    pub fn lets_signals_reach_children(&self) -> bool {
        match *self {}
    }

    pub(crate) fn system_paths(&self) -> &[PathBuf] {
        match *self {}
    }

    #[cfg(unix)]
    pub(crate) fn spawn(
        &self,
        _: &crate::job::Job<'_>,
        _: &crate::isolation::Fence,
        _: [std::os::fd::OwnedFd; 3],
    ) -> std::io::Result<rustix::process::Pid> {
        match *self {}
    }
}

#[cfg(unix)]
pub(super) fn is_full(_: &std::path::Path, _: Option<rustix::process::Pid>) -> bool {
    false
}
