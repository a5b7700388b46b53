//! Reads a file, within the limit on its size.

use std::{fs::File, io::Read, path::Path};

use judge2048_casefile::{Error, ErrorKind, Input};

use crate::error::{cannot_open, failed};

/// Reads a file of up to 64 MiB.
pub fn open_input(path: &Path) -> Result<Input, Error> {
    let file = File::open(path).map_err(|cause| cannot_open(path, &cause))?;
    read_input(path, file)
}

/// Reads a stream of up to 64 MiB, such as standard input.
pub fn read_input(name: impl AsRef<Path>, reader: impl Read) -> Result<Input, Error> {
    let bytes = read_bytes(name.as_ref(), reader)?;
    Ok(Input::from_bytes(name, &bytes))
}

pub(crate) fn read_bytes(name: &Path, reader: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let mut limited = reader.take(Input::MAX_BYTES as u64 + 1);
    limited.read_to_end(&mut bytes).map_err(failed(name, ErrorKind::CannotRead))?;
    if bytes.len() > Input::MAX_BYTES {
        return Err(Error::new(name, ErrorKind::TooLarge));
    }
    Ok(bytes)
}
