//! What kind of thing a file is, by its name and its content.

use std::{
    fs::File,
    io::Read,
    path::{self, Path},
};

/// No solution is this large.
const MOST_BYTES: u64 = 1 << 20;
/// How executables start: on Linux, on macOS, on Windows, and as a script.
const EXECUTABLE_STARTS: [&[u8]; 4] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"MZ", b"#!"];
const SIGNS_OF_CODE: [&str; 4] = ["#include", "main(", "print(", "console.log("];
/// The extensions of what people hand in that cannot be judged as it is.
const PACKED_OR_FOREIGN: &str = "7z alz cs egg gz ipynb php rar rb swift tar tgz ts zip";
const DOCUMENTS: &str = "doc docx hwp hwpx pdf rtf";
/// These are somebody's only if they have that person's name.
const BY_PRODUCTS: &str = "class exe jar jpeg jpg png txt";
/// The extensions of files that may hold code, and yet are no submission.
const QUOTING_CODE: &str = "csv h hpp html json md toml xml";

/// Tells whether a file's name ends as those of a known language do.
pub type IsSource<'a> = &'a dyn Fn(&Path) -> bool;

pub(crate) fn is_program(file: &Path, is_source: IsSource<'_>) -> bool {
    // Windows drives mark every file as executable, so the mark alone proves nothing.
    is_source(file) || (starts_like_executable(file) && is_marked_executable(file))
}

/// `main.cpp.txt`, or any text that reads like a program.
pub(crate) fn looks_like_code(file: &Path, is_source: IsSource<'_>) -> bool {
    if has_extension_in(file, QUOTING_CODE) {
        return false;
    }
    if is_source(&file.with_extension("")) {
        return true;
    }
    let bytes = contents(file).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    !text.contains('\0') && SIGNS_OF_CODE.iter().any(|sign| text.contains(sign))
}

/// An archive, a document, or a source in a language that is not built in.
pub(crate) fn is_unsupported(file: &Path) -> bool {
    has_extension_in(file, PACKED_OR_FOREIGN) || has_extension_in(file, DOCUMENTS)
}

/// A picture, a note or a built program.
pub(crate) fn is_by_product(file: &Path) -> bool {
    has_extension_in(file, BY_PRODUCTS)
}

/// Whether it may hold a person's whole work: a folder, an archive, or a foreign source.
pub(crate) fn may_hold_a_program(path: &Path) -> bool {
    path.is_dir() || has_extension_in(path, PACKED_OR_FOREIGN)
}

/// `None` for a file that is too large to be a solution, or is no plain file.
pub(crate) fn contents(file: &Path) -> Option<Vec<u8>> {
    if !file.is_file() {
        return None;
    }
    let mut bytes = Vec::new();
    let size = File::open(file).ok()?.take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
    if (size as u64) < MOST_BYTES { Some(bytes) } else { None }
}

fn starts_like_executable(file: &Path) -> bool {
    let mut start = [0; 4];
    let read = File::open(file).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && EXECUTABLE_STARTS.iter().any(|known| start.starts_with(known))
}

fn is_marked_executable(file: &Path) -> bool {
    path::absolute(file).is_ok_and(|file| which::which(file).is_ok())
}

fn has_extension_in(file: &Path, extensions: &str) -> bool {
    let actual = file.extension().unwrap_or_default();
    extensions.split(' ').any(|extension| actual.eq_ignore_ascii_case(extension))
}
