//! A folder that is removed afterwards, whatever a program does in it and however the judge ends.

use std::{
    env, fs, io,
    path::{self, Path, PathBuf},
};

use crate::{Action, Trouble, system::Leftover};

#[doc(hidden)]
#[derive(Debug)]
pub struct Scratch {
    path: PathBuf,
    _leftover: Leftover,
}

impl Scratch {
    pub fn new() -> Result<Self, Trouble> {
        Self::inside(&env::temp_dir(), "judge2048-").map_err(Action::MakeScratchFolder.failed())
    }

    pub(crate) fn inside(parent: &Path, prefix: &str) -> io::Result<Self> {
        let path = tempfile::TempDir::with_prefix_in(prefix, path::absolute(parent)?)?.keep();
        Ok(Self { _leftover: Leftover::folder(&path), path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if fs::remove_dir_all(&self.path).is_err() {
            unlock(&self.path);
            let _ = fs::remove_dir_all(&self.path);
        }
    }
}

/// Makes a folder and those in it writable. Links are not followed.
fn unlock(path: &Path) {
    let Some(folder) = path.symlink_metadata().ok().filter(|it| it.is_dir()) else { return };
    let mut permissions = folder.permissions();
    #[cfg(unix)]
    std::os::unix::fs::PermissionsExt::set_mode(&mut permissions, 0o700);
    #[cfg(windows)]
    #[allow(clippy::permissions_set_readonly_false, reason = "on Windows it grants nothing")]
    permissions.set_readonly(false);
    let _ = fs::set_permissions(path, permissions);
    fs::read_dir(path).into_iter().flatten().flatten().for_each(|entry| unlock(&entry.path()));
}
