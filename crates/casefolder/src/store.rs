//! Stores cases in a case file.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

use judge2048_casefile::{Appended, Error, ErrorKind, NewCase, Stored, append};

use crate::{
    error::{cannot_open, failed},
    read::read_bytes,
    walk::has_case_file_name,
    write::{folder_of, replace},
};

/// Adds the cases that the file does not have yet, and makes the file if it is missing.
///
/// Either all of them land, or the file is untouched. Processes that store at once take turns.
pub fn store(path: &Path, cases: &[NewCase]) -> Result<Vec<Stored>, Vec<Error>> {
    check_name(path)?;
    fs::create_dir_all(folder_of(path)).map_err(failed(path, ErrorKind::CannotMakeFolder))?;
    // A link stays a link: it is the file behind it that is replaced.
    let real_path = if path.is_symlink() {
        path.canonicalize().map_err(|cause| cannot_open(path, &cause))?
    } else {
        path.into()
    };
    let _lock = lock(folder_of(&real_path)).map_err(failed(path, ErrorKind::CannotLock))?;

    let Appended { bytes, stored } = read_and_append(path, cases)?;
    if stored.iter().any(|case| case.is_new) {
        if fs::metadata(&real_path).is_ok_and(|file| file.permissions().readonly()) {
            return Err(Error::new(path, ErrorKind::ReadOnly).into());
        }
        replace(&real_path, &bytes).map_err(failed(path, ErrorKind::CannotWrite))?;
    }
    Ok(stored)
}

/// What [`store`] would do. Nothing is written.
pub fn preview(path: &Path, cases: &[NewCase]) -> Result<Vec<Stored>, Vec<Error>> {
    check_name(path)?;
    Ok(read_and_append(path, cases)?.stored)
}

fn check_name(path: &Path) -> Result<(), Error> {
    if !has_case_file_name(path) || path.is_dir() {
        return Err(Error::new(path, ErrorKind::TargetName));
    }
    Ok(())
}

/// The file itself is replaced by each write, so the lock is on its folder. It ends with the process.
fn lock(folder: &Path) -> io::Result<File> {
    let lock = if cfg!(unix) {
        File::open(folder)?
    } else {
        File::create(folder.join(".judge2048.lock"))?
    };
    lock.lock()?;
    Ok(lock)
}

fn read_and_append(path: &Path, cases: &[NewCase]) -> Result<Appended, Vec<Error>> {
    let old_bytes = match File::open(path) {
        Ok(file) => Some(read_bytes(path, file)?),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
        Err(cause) => return Err(cannot_open(path, &cause).into()),
    };
    append(path, old_bytes, cases)
}
