//! Gathers boards from files and folders.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use judge2048_casefile::{Error, ErrorKind, Imported, is_bare_board};

use crate::{
    pairs,
    read::open_input,
    walk::{files_where, has_extension, is_hidden},
};

/// How a file came to be imported. One that the user named must hold a board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Named,
    InFolder,
}

/// Everything in these files and folders, in order. The error is for a named path that cannot be read.
pub fn import(paths: &[PathBuf]) -> Result<Vec<Imported>, Error> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            for file in files_where(path, is_wanted)? {
                files.push((file, Origin::InFolder));
            }
        } else {
            files.push((path.clone(), Origin::Named));
        }
    }
    let given: HashSet<&PathBuf> = files.iter().map(|(file, _)| file).collect();
    let outputs: HashSet<PathBuf> =
        given.iter().flat_map(|file| outputs_of(file, &given)).collect();

    let mut all = Vec::new();
    for (file, origin) in &files {
        if !outputs.contains(file) {
            all.extend(import_file(file, *origin, &outputs_of(file, &given))?);
        }
    }
    Ok(all)
}

/// The editor extension cph keeps its tests under hidden names.
fn is_wanted(path: &Path) -> bool {
    !is_hidden(path) || path.file_name() == Some(".cph".as_ref()) || has_extension(path, "prob")
}

/// Beside a lone `input.txt`, `output.txt` may well be what a wrong program wrote. So an output
/// must be given too, unless its input ends in `.in`.
fn outputs_of(input: &Path, given: &HashSet<&PathBuf>) -> Vec<PathBuf> {
    let mut outputs = Vec::new();
    for output in pairs::output_names(input) {
        if given.contains(&output) || (has_extension(input, "in") && output.is_file()) {
            outputs.push(output);
        }
    }
    outputs
}

fn import_file(file: &Path, origin: Origin, outputs: &[PathBuf]) -> Result<Vec<Imported>, Error> {
    let input = open_input(file);
    if has_extension(file, "toml") && !input.as_ref().is_ok_and(is_bare_board) {
        return Ok(vec![match origin {
            Origin::Named => Imported::Error(Error::new(file, ErrorKind::CaseFileAlready)),
            Origin::InFolder => Imported::Nothing(file.into()),
        }]);
    }
    let input = match input {
        Ok(input) => input,
        Err(error) if origin == Origin::Named => return Err(error),
        Err(error) => return Ok(vec![Imported::Error(error)]),
    };
    if has_extension(file, "in") || !outputs.is_empty() {
        let outputs = outputs.iter().map(|output| open_input(output));
        return Ok(Imported::with_outputs(&input, &pairs::name(file), outputs));
    }
    if origin == Origin::Named {
        return Ok(Imported::from_input(&input));
    }
    let mut all = if input.is_binary() { Vec::new() } else { Imported::search(&input) };
    if all.is_empty() {
        all.push(Imported::Nothing(file.into()));
    }
    Ok(all)
}
