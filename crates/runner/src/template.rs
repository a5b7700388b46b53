//! Commands with placeholders. No shell is involved, so a path with spaces stays one word.

use std::ffi::{OsStr, OsString};

use crate::{LanguageFault, Trouble};

const PLACEHOLDERS: [&str; 5] = ["{tool}", "{source}", "{dir}", "{class}", "{memory}"];

/// The words of a command, split as a shell would split them. There is at least one.
pub(crate) fn words(command: &str) -> Result<Vec<String>, Trouble> {
    // On Windows a backslash belongs to a path.
    let escaped = if cfg!(windows) { &command.replace('\\', r"\\") } else { command };
    let words = shlex::split(escaped).filter(|words| !words.is_empty());
    words.ok_or_else(|| Trouble::Command(command.into()))
}

pub(crate) fn check(command: &str) -> Result<(), LanguageFault> {
    words(command).map_err(|_| LanguageFault::Command { command: command.into() })?;
    for after_brace in command.split('{').skip(1) {
        let Some((word, _)) = after_brace.split_once('}') else { continue };
        let is_name = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
        let name = format!("{{{word}}}");
        if is_name && !PLACEHOLDERS.contains(&name.as_str()) {
            return Err(LanguageFault::Placeholder { name, known: PLACEHOLDERS.join(", ") });
        }
    }
    Ok(())
}

/// The words of a command, with each placeholder in `values` replaced.
pub(crate) fn fill(command: &str, values: &[(&str, &OsStr)]) -> Result<Vec<OsString>, Trouble> {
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
