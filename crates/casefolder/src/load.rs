//! Loads case files into a set.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use judge2048_casefile::{CaseSet, Error};

use crate::{
    read::open_input,
    walk::{files_in, has_case_file_name},
};

/// Adds each case file, and each `.toml` file in a folder. The ids start with `id_prefix`.
pub fn add_paths(set: &mut CaseSet, paths: &[impl AsRef<Path>], id_prefix: &str) {
    // A file may be named twice: by itself, and through its folder.
    let mut seen = HashSet::new();
    for path in paths {
        let files = case_files(path.as_ref()).unwrap_or_else(|error| {
            set.add_error(error);
            Vec::new()
        });
        for file in files {
            let real_path = file.canonicalize().unwrap_or_else(|_| file.clone());
            if !seen.insert(real_path) {
                continue;
            }
            match open_input(&file) {
                Ok(input) => set.add_input(&input, id_prefix),
                Err(error) => set.add_error(error),
            }
        }
    }
}

fn case_files(path: &Path) -> Result<Vec<PathBuf>, Error> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = files_in(path)?;
    files.retain(|file| has_case_file_name(file));
    Ok(files)
}
