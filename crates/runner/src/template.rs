//! Commands with placeholders. No shell is involved, so a path with spaces stays one word.

use std::ffi::{OsStr, OsString};

use crate::Error;

const PLACEHOLDERS: [&str; 5] = ["{tool}", "{source}", "{dir}", "{class}", "{memory}"];

/// The words of a command, split as a shell would split them. There is at least one.
pub(crate) fn words(command: &str) -> Result<Vec<String>, Error> {
    shlex::split(command)
        .filter(|words| !words.is_empty())
        .ok_or_else(|| Error::Command(command.into()))
}

pub(crate) fn check(command: &str) -> Result<(), String> {
    words(command).map_err(|error| error.to_string())?;
    let braced = command
        .match_indices('{')
        .filter_map(|(start, _)| command[start..].split_inclusive('}').next());
    let is_name = |text: &&str| {
        text.len() > 2 && text.trim_matches(['{', '}']).bytes().all(|b| b.is_ascii_lowercase())
    };
    match braced.filter(is_name).find(|name| !PLACEHOLDERS.contains(name)) {
        Some(name) => Err(format!("{name} is not one of {}", PLACEHOLDERS.join(", "))),
        None => Ok(()),
    }
}

/// The words of a command, with each placeholder in `values` replaced.
pub(crate) fn fill(command: &str, values: &[(&str, &OsStr)]) -> Result<Vec<OsString>, Error> {
    let fill_word = |word: &String| {
        let (mut filled, mut rest) = (OsString::new(), word.as_str());
        while let Some((start, (name, value))) =
            values.iter().filter_map(|pair| Some((rest.find(pair.0)?, pair))).min()
        {
            filled.extend([OsStr::new(&rest[..start]), value]);
            rest = &rest[start + name.len()..];
        }
        filled.push(rest);
        filled
    };
    Ok(words(command)?.iter().map(fill_word).collect())
}
