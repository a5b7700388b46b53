//! How a submission is known from one run to the next.

use std::{
    ffi::OsStr,
    fs,
    path::{Component, Path, PathBuf},
};

use judge2048_casefolder::file_stem;
use judge2048_text::decode_path;
use serde::{Deserialize, Serialize};

const MOST_BYTES_OF_A_PATH: usize = 100;

/// The name of its page, without `.html`. It follows from the path alone, and two paths that read
/// alike get different checksums.
pub(super) fn stem(path: &Path) -> String {
    let path: PathBuf = path.components().filter(|&part| part != Component::CurDir).collect();
    let name = decode_path(&path);
    // The end of a path tells more than its start. The prefix keeps `index` and `con` away.
    let ending = &name[name.ceil_char_boundary(name.len().saturating_sub(MOST_BYTES_OF_A_PATH))..];
    let readable = file_stem(ending);
    format!("for-{}-{:08x}", readable.trim_start_matches(['-', '_']), checksum(&path))
}

/// Whose a page is.
#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Owner {
    /// The submission's whole path, or the name of a solver or a command.
    place: String,
    /// The way to it from the folder of feedback, which stays when both are moved together.
    way: String,
}

impl Owner {
    pub(super) fn named(name: &str) -> Self {
        Self { place: name.into(), way: name.into() }
    }

    pub(super) fn at(path: &Path, folder: &Path) -> Self {
        // Only folders are resolved: two links to one file are two submissions.
        let real =
            |folder: &Path| fs::canonicalize(Path::new(".").join(folder)).unwrap_or(folder.into());
        let path = match (path.parent(), path.file_name()) {
            (Some(parent), Some(name)) => real(parent).join(name),
            _ => real(path),
        };
        let folder = real(folder);
        let shared = path.iter().zip(&folder).take_while(|(one, other)| one == other).count();
        let upward = folder.iter().skip(shared).map(|_| OsStr::new(".."));
        let way = PathBuf::from_iter(upward.chain(path.iter().skip(shared)));
        Self { place: as_text(&path), way: as_text(&way) }
    }

    pub(super) fn is_now(&self, other: &Self) -> bool {
        let has_moved = || self.way == other.way && !Path::new(&self.place).exists();
        self.place == other.place || has_moved()
    }
}

/// Names in two encodings may read alike, so one that is not UTF-8 keeps its bytes.
fn as_text(path: &Path) -> String {
    let escaped = || path.as_os_str().as_encoded_bytes().escape_ascii().to_string();
    path.to_str().map_or_else(escaped, String::from)
}

/// FNV-1a. It is written out, as it must stay the same in every release.
fn checksum(path: &Path) -> u32 {
    let step = |sum: u32, &byte: &u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    path.as_os_str().as_encoded_bytes().iter().fold(0x811c_9dc5, step)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_the_same_in_every_release_however_the_path_is_typed() {
        assert_eq!(stem("a".as_ref()), "for-a-e40c292c");
        assert_eq!(stem("./class//김 a.py".as_ref()), stem("class/김 a.py".as_ref()));
        assert_ne!(stem("class/김+a.py".as_ref()), stem("class/김 a.py".as_ref()));
    }
}
