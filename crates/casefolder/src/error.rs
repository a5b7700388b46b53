//! Turns what the system refused into an error of a file.

use std::{io, path::Path};

use judge2048_casefile::{Error, ErrorKind};

/// For `map_err`.
pub(crate) fn failed(file: &Path, kind: fn(String) -> ErrorKind) -> impl Fn(io::Error) -> Error {
    move |cause| Error::new(file, kind(cause.to_string()))
}

/// The system speaks only English, so its commonest reason gets a kind of its own.
pub(crate) fn cannot_open(file: &Path, cause: &io::Error) -> Error {
    let kind = match cause.kind() {
        io::ErrorKind::NotFound => ErrorKind::NoSuchFile,
        _ => ErrorKind::CannotOpen(cause.to_string()),
    };
    Error::new(file, kind)
}
