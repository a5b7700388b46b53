//! Finds the files in a folder, and tells them apart by name.

use std::path::{Path, PathBuf};

use judge2048_casefile::{Error, ErrorKind};
use walkdir::WalkDir;

/// The files in a folder and the folders below it, in order. Hidden names are left out.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    files_where(folder, |path| !is_hidden(path))
}

/// The same, leaving out the files and folders that are not wanted.
pub(crate) fn files_where(
    folder: &Path,
    is_wanted: fn(&Path) -> bool,
) -> Result<Vec<PathBuf>, Error> {
    // A link to a folder is not followed: it could lead in a circle.
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| is_wanted(entry.path())) {
        let path = entry.map_err(|error| cannot_read(folder, &error))?.into_path();
        // A broken link is kept, so that it is reported.
        if path.is_file() || !path.exists() {
            files.push(path);
        }
    }
    Ok(files)
}

fn cannot_read(folder: &Path, error: &walkdir::Error) -> Error {
    let reason = error.io_error().map(ToString::to_string).unwrap_or_default();
    Error::new(error.path().unwrap_or(folder), ErrorKind::CannotRead(reason))
}

pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}

pub(crate) fn has_case_file_name(path: &Path) -> bool {
    has_extension(path, "toml") && !path.ends_with("Cargo.toml")
}
