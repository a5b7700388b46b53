//! Gets text out of files, whatever they were saved with.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use crate::{Fault, Problem, encoding::Encoding};

pub(crate) const MAX_BYTES: u64 = 64 << 20;

/// A decoded text, with the name that messages call it by.
#[derive(Clone, Debug)]
pub struct Input {
    pub(crate) name: PathBuf,
    /// Every line end is `\n`.
    pub(crate) text: String,
}

impl Input {
    /// Reads a file of up to 64 MiB.
    pub fn open(path: &Path) -> Result<Self, Fault> {
        let file = File::open(path).map_err(Fault::io(path, Problem::CannotOpen))?;
        Self::read(path, file)
    }

    /// Reads a stream of up to 64 MiB, such as standard input.
    pub fn read(name: impl AsRef<Path>, reader: impl Read) -> Result<Self, Fault> {
        Ok(Self::from_bytes(name.as_ref(), &read_limited(name.as_ref(), reader)?))
    }

    /// Decodes UTF-8, UTF-16, UTF-32, CP949 or Windows-1252, with any line ends.
    pub fn from_bytes(name: impl AsRef<Path>, bytes: &[u8]) -> Self {
        let text = Encoding::detect(bytes).decode(bytes);
        // Old editors end a file with Ctrl-Z or pad it with zeros.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\x1a', '\0']);
        let text = match text.contains('\r') {
            true => text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"),
            false => text.to_owned(),
        };
        Self { name: name.as_ref().into(), text }
    }
}

pub(crate) fn read_limited(name: &Path, reader: impl Read) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    reader
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(Fault::io(name, Problem::CannotRead))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Fault::new(name, Problem::TooLarge));
    }
    Ok(bytes)
}

/// The files in a folder and the folders below it, in order. Hidden names are left out.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Fault> {
    files_where(folder, &|path| !is_hidden(path))
}

/// The same, leaving out the files and folders that are not wanted.
pub(crate) fn files_where(
    folder: &Path,
    is_wanted: &dyn Fn(&Path) -> bool,
) -> Result<Vec<PathBuf>, Fault> {
    let unreadable = &Fault::io(folder, Problem::CannotRead);
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let path = entry.path();
        if !is_wanted(&path) {
            continue;
        }
        // A link to a folder is not followed: it could lead in a circle. A broken link is kept, so
        // that it is reported.
        if entry.file_type().map_err(unreadable)?.is_dir() {
            files.extend(files_where(&path, is_wanted)?);
        } else if path.is_file() || !path.exists() {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}
