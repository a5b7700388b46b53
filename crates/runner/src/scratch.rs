//! A folder that is removed afterwards, whatever a program does in it and however the judge ends.

#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
use std::{
    env,
    fs::{self, Metadata},
    io,
    path::{self, Path, PathBuf},
};

use judge2048_host::{Action, Error};
use walkdir::WalkDir;

use crate::system::Leftover;

#[derive(Debug)]
pub(crate) struct Scratch {
    path: PathBuf,
    _leftover: Leftover,
}

impl Scratch {
    pub(crate) fn new() -> Result<Self, Error> {
        Self::inside(&env::temp_dir(), "judge2048-").map_err(Action::MakeScratchFolder.failed())
    }

    pub(crate) fn inside(parent: &Path, prefix: &str) -> io::Result<Self> {
        let path = tempfile::TempDir::with_prefix_in(prefix, path::absolute(parent)?)?.keep();
        Ok(Self { _leftover: Leftover::folder(&path), path })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // A locked folder hides those inside it, so each round may find more.
        while fs::remove_dir_all(&self.path).is_err() && unlock_folders(&self.path) {}
    }
}

/// Makes a folder and those in it writable, without following links. False if none needed it.
fn unlock_folders(root: &Path) -> bool {
    let mut has_unlocked = false;
    for entry in WalkDir::new(root).follow_root_links(false).into_iter().flatten() {
        let Some(folder) = entry.metadata().ok().filter(Metadata::is_dir) else { continue };
        let mut permissions = folder.permissions();
        #[cfg(unix)]
        permissions.set_mode(permissions.mode() | 0o700);
        #[cfg(windows)]
        #[allow(clippy::permissions_set_readonly_false, reason = "on Windows it grants nothing")]
        permissions.set_readonly(false);
        if permissions != folder.permissions() {
            let _ = fs::set_permissions(entry.path(), permissions.clone());
            // Some file systems accept the change and ignore it.
            has_unlocked |= entry.metadata().is_ok_and(|now| now.permissions() == permissions);
        }
    }
    has_unlocked
}
