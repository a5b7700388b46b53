//! Writes answer cases as `.in` and `.out` files, for other judges.

use std::{fs, path::Path};

use judge2048_casefile::{Case, Error, ErrorKind, UniqueNames};

use crate::{
    error::failed,
    write::{Existing, write_files},
};

/// File systems allow 255 bytes in a name. This leaves room for a number and an extension.
const MOST_STEM_BYTES: usize = 160;

/// Writes a pair of files into `folder` for each answer case. Play cases are left out.
pub fn export(folder: &Path, cases: &[&Case], existing: Existing) -> Result<(), Vec<Error>> {
    let mut names = UniqueNames::default();
    let mut files = Vec::new();
    for case in cases {
        if let Some((_, tile)) = case.answer() {
            let stem = names.claim(&file_stem(&case.id));
            files.push((folder.join(format!("{stem}.in")), case.board.to_string()));
            files.push((folder.join(format!("{stem}.out")), format!("{tile}\n")));
        }
    }
    write_files(files, existing)?;
    fs::create_dir_all(folder).map_err(failed(folder, ErrorKind::CannotMakeFolder))?;
    Ok(())
}

/// A file name for an id. Only letters, digits, `-` and `_` are left, so it names no other folder.
pub fn file_stem(id: &str) -> String {
    let mut stem = String::new();
    for character in id[..id.floor_char_boundary(MOST_STEM_BYTES)].chars() {
        if character.is_alphanumeric() {
            stem.push(character);
        } else if matches!(character, '/' | '-') {
            stem.push('-');
        } else {
            stem.push('_');
        }
    }
    stem
}
