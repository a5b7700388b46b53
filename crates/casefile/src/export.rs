//! Writes answer cases as `.in` and `.out` files, for other judges.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::{Case, Fault, Problem, names::Names, write};

/// What to do about a file that is there already, with other content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Existing {
    /// Report it, and write nothing at all.
    Refuse,
    /// Write over it.
    Replace,
}

/// Writes a pair of files into `folder` for each answer case. Play cases are left out.
pub fn export(folder: &Path, cases: &[&Case], existing: Existing) -> Result<(), Vec<Fault>> {
    let mut names = Names::default();
    let mut files: Vec<(PathBuf, String)> = Vec::new();
    for case in cases {
        if let Some((_, tile)) = case.answer() {
            let stem = names.claim(&file_stem(&case.id));
            files.push((folder.join(format!("{stem}.in")), case.board.to_string()));
            files.push((folder.join(format!("{stem}.out")), format!("{tile}\n")));
        }
    }
    write_files(files, existing)?;
    Ok(fs::create_dir_all(folder).map_err(Fault::io(folder, Problem::CannotMakeFolder))?)
}

/// Writes each text to its path, and makes the folders. A file that has its text already is left.
#[doc(hidden)]
pub fn write_files(
    mut files: Vec<(PathBuf, String)>,
    existing: Existing,
) -> Result<(), Vec<Fault>> {
    files.retain(|(path, text)| !holds(path, text));

    // A link counts too, even a broken one: writing through it could leave the folder.
    let is_taken = |path: &Path| path.symlink_metadata().is_ok();
    let taken = files.iter().filter(|(path, _)| is_taken(path));
    let conflicts: Vec<Fault> = taken.map(|(path, _)| Fault::new(path, Problem::Exists)).collect();
    if existing == Existing::Refuse && !conflicts.is_empty() {
        return Err(conflicts);
    }

    for (path, text) in &files {
        let folder = write::folder_of(path);
        fs::create_dir_all(folder).map_err(Fault::io(folder, Problem::CannotMakeFolder))?;
        let written = if existing == Existing::Replace && is_taken(path) {
            write::replace(path, text.as_bytes())
        } else {
            create(path, text)
        };
        written.map_err(Fault::io(path, Problem::CannotWrite))?;
    }
    Ok(())
}

/// Only letters, digits, `-` and `_` are left, so no id can name another folder.
#[doc(hidden)]
pub fn file_stem(id: &str) -> String {
    let safe = |c: char| match c {
        '/' | '-' => '-',
        _ if c.is_alphanumeric() => c,
        _ => '_',
    };
    id[..id.floor_char_boundary(160)].chars().map(safe).collect()
}

fn holds(path: &Path, text: &str) -> bool {
    let same_length = fs::metadata(path).is_ok_and(|file| file.len() == text.len() as u64);
    same_length && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes())
}
