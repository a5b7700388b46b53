//! A unified diff, as `git apply` takes it.

use std::path::{Component, Path};

use similar::TextDiff;

/// A path that leads out of the current folder is cut to the file's name, since Git refuses it.
pub fn of_text(path: &Path, old: &str, new: &str) -> String {
    header(path) + &hunks(old, new)
}

/// The same for a file in any encoding.
pub fn of_bytes(path: &Path, old: &[u8], new: &[u8]) -> Vec<u8> {
    // Each byte passes through as the character with its number.
    let text = |bytes: &[u8]| String::from_iter(bytes.iter().map(|&byte| char::from(byte)));
    let hunks = hunks(&text(old), &text(new));
    header(path).bytes().chain(hunks.chars().map(|character| character as u8)).collect()
}

fn header(path: &Path) -> String {
    let mut names = Vec::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => names.push(name.to_string_lossy()),
            Component::CurDir => {}
            Component::ParentDir | Component::RootDir | Component::Prefix(_) => {
                names = Vec::from_iter(path.file_name().map(|name| name.to_string_lossy()));
                break;
            }
        }
    }
    let name = names.join("/");
    // A tab ends a name with spaces.
    let end = if name.contains(' ') { "\t" } else { "" };
    format!("--- a/{name}{end}\n+++ b/{name}{end}\n")
}

fn hunks(old: &str, new: &str) -> String {
    // To Git, only a line feed ends a line.
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    TextDiff::configure()
        .newline_terminated(true)
        .diff_slices(&old, &new)
        .unified_diff()
        .to_string()
}
