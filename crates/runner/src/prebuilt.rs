//! Confines an executable that the user has built, or a script with a `#!` line.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use judge2048_host::Error;

use crate::{
    cache, executable::Executable, isolation::Isolation, scratch::Scratch, system::Confinement,
    tool::Tool,
};

/// Linux reads no more of a script's first line.
const MOST_BYTES_OF_A_FIRST_LINE: u64 = 256;

/// The command that a script names after `#!`. For `#!/usr/bin/env python3` it is `python3`.
pub(crate) fn interpreter(script: &Path) -> Option<PathBuf> {
    let mut start = Vec::new();
    File::open(script).ok()?.take(MOST_BYTES_OF_A_FIRST_LINE).read_to_end(&mut start).ok()?;
    let start = String::from_utf8_lossy(&start);
    let mut words = start.strip_prefix("#!")?.lines().next()?.split_whitespace();
    words.find(|word| !word.ends_with("/env") && !word.starts_with('-')).map(PathBuf::from)
}

/// A copy of the file, which may use `tool` and lasts as long as the [`Scratch`]. The file itself
/// may lie where Landlock grants nothing, as on the Windows drives of WSL.
pub(crate) fn confined(
    file: &Path,
    confinement: &Confinement,
    tool: &Tool,
    cache: &Path,
) -> Result<(Executable, Scratch), Error> {
    let isolation = Isolation::new(Some(confinement), tool, &[], &[]);
    if let Some(needed) = interpreter(file)
        && needed.is_absolute()
        && needed.exists()
        && !isolation.lets_read(&needed)
    {
        return Err(Error::ForeignInterpreter(needed.display().to_string()));
    }

    let scratch = fs::create_dir_all(cache)
        .and_then(|()| cache::draft(cache))
        .map_err(cache::unwritable(cache))?;
    let copy = scratch.path().join(file.file_name().unwrap_or_default());
    fs::copy(file, &copy).map_err(cache::unwritable(cache))?;

    let isolation = isolation.reading(scratch.path());
    let folder = scratch.path().into();
    Ok((
        Executable { words: vec![copy.into()], isolation, folder, ..Executable::default() },
        scratch,
    ))
}
