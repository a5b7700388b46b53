//! Writes files, and loses nothing that was there without being told to.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use judge2048_casefile::{Error, ErrorKind};

use crate::error::failed;

/// Windows refuses a rename while anybody, such as a virus scanner, is looking at the old file.
const RENAME_RETRIES: usize = if cfg!(windows) { 50 } else { 0 };
const PAUSE_BEFORE_RETRY: Duration = Duration::from_millis(20);

/// What to do about a file that is there already, with other content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Report it, and write nothing at all.
    Refuse,
    Replace,
}

/// Writes each text to its path, and makes the folders. A file that has its text already is left.
pub fn write_files(
    mut files: Vec<(PathBuf, String)>,
    existing: Existing,
) -> Result<(), Vec<Error>> {
    files.retain(|(path, text)| !holds(path, text));

    let mut conflicts = Vec::new();
    for (path, _) in &files {
        if existing == Existing::Refuse && is_taken(path) {
            conflicts.push(Error::new(path, ErrorKind::Exists));
        }
    }
    if !conflicts.is_empty() {
        return Err(conflicts);
    }

    for (path, text) in &files {
        let folder = folder_of(path);
        fs::create_dir_all(folder).map_err(failed(folder, ErrorKind::CannotMakeFolder))?;
        let written = if existing == Existing::Replace && is_taken(path) {
            replace(path, text.as_bytes())
        } else {
            File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()))
        };
        written.map_err(failed(path, ErrorKind::CannotWrite))?;
    }
    Ok(())
}

/// Writes a hidden file beside `path`, then renames it. Whatever happens, the old file stays whole.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // `File::create_new` gives a new file the usual permissions, not those of a private one.
    let mut draft =
        tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;

    let mut retries_left = RENAME_RETRIES;
    while let Err(refusal) = draft.persist(path) {
        if retries_left == 0 {
            return Err(refusal.error);
        }
        retries_left -= 1;
        draft = refusal.file;
        thread::sleep(PAUSE_BEFORE_RETRY);
    }
    Ok(())
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

fn holds(path: &Path, text: &str) -> bool {
    let same_length = fs::metadata(path).is_ok_and(|file| file.len() == text.len() as u64);
    same_length && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// A link counts too, even a broken one: writing through it could leave the folder.
fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
