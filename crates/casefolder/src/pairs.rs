//! How the file with a test's output is named after the file with its input.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

const INPUT_WORDS: [&str; 3] = ["in", "input", "inputs"];
const OUTPUT_WORDS: [&str; 7] =
    ["out", "output", "outputs", "ans", "answer", "answers", "expected"];

/// `a.in` may go with `a.out`, `input1.txt` with `output1.txt`, and `in/1.txt` with `out/1.txt`.
pub(crate) fn output_names(input: &Path) -> BTreeSet<PathBuf> {
    let folder = input.parent().unwrap_or(input);
    let mut names = BTreeSet::new();
    for folder in with_output_word(folder) {
        names.extend(with_output_word(&folder.join(input.file_name().unwrap_or_default())));
    }
    names.remove(input);
    names
}

/// The path itself, and each that has a word for output in place of its last word for input.
fn with_output_word(path: &Path) -> Vec<PathBuf> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut paths = vec![path.to_owned()];
    if let Some((before, after)) = around_input_word(&name) {
        for word in OUTPUT_WORDS {
            let capitalised = word[..1].to_uppercase() + &word[1..];
            for word in [word, &capitalised, &word.to_uppercase()] {
                paths.push(path.with_file_name(format!("{before}{word}{after}")));
            }
        }
    }
    paths
}

/// The text before and after the last word for input.
fn around_input_word(name: &str) -> Option<(&str, &str)> {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    let lower = name.to_ascii_lowercase();
    let places = INPUT_WORDS.iter().flat_map(|word| lower.match_indices(word));
    places
        .map(|(start, word)| (&name[..start], &name[start + word.len()..]))
        .filter(|(before, after)| !before.ends_with(is_letter) && !after.starts_with(is_letter))
        .max_by_key(|(before, _)| before.len())
}

/// The stem of the file. If that says only "input", the name of its folder.
pub(crate) fn name(input: &Path) -> String {
    let stem = input.file_stem().unwrap_or_default();
    let says_nothing = INPUT_WORDS.iter().any(|word| stem.eq_ignore_ascii_case(word));
    match input.parent().and_then(Path::file_name) {
        Some(folder) if says_nothing => folder.to_string_lossy().into(),
        _ => stem.to_string_lossy().into(),
    }
}
