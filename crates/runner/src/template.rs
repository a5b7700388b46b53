//! Commands with placeholders. No shell is involved, so a path with spaces stays one word.

use std::ffi::{OsStr, OsString};

use judge2048_host::Error;

pub(crate) const PLACEHOLDERS: [&str; 5] = ["{tool}", "{source}", "{dir}", "{class}", "{memory}"];

/// The words of a command, split as a shell would split them. There is at least one.
pub(crate) fn words(command: &str) -> Result<Vec<String>, Error> {
    // On Windows a backslash belongs to a path.
    let escaped = if cfg!(windows) { &command.replace('\\', r"\\") } else { command };
    let words = shlex::split(escaped).filter(|words| !words.is_empty());
    words.ok_or_else(|| Error::Command(command.into()))
}

/// The first lower-case word in braces that is no placeholder.
pub(crate) fn unknown_placeholder(command: &str) -> Option<String> {
    for after_brace in command.split('{').skip(1) {
        let Some((word, _)) = after_brace.split_once('}') else { continue };
        let is_name = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
        let name = format!("{{{word}}}");
        if is_name && !PLACEHOLDERS.contains(&name.as_str()) {
            return Some(name);
        }
    }
    None
}

/// The words of a command, with each placeholder in `values` replaced.
pub(crate) fn fill(command: &str, values: &[(&str, &OsStr)]) -> Result<Vec<OsString>, Error> {
    Ok(words(command)?.iter().map(|word| fill_word(word, values)).collect())
}

/// It goes from left to right, so a value that looks like a placeholder stays as it is.
fn fill_word(word: &str, values: &[(&str, &OsStr)]) -> OsString {
    let mut filled = OsString::new();
    let mut rest = word;
    while let Some((start, (name, value))) =
        values.iter().filter_map(|pair| Some((rest.find(pair.0)?, pair))).min()
    {
        filled.push(&rest[..start]);
        filled.push(value);
        rest = &rest[start + name.len()..];
    }
    filled.push(rest);
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_stays_one_word_and_is_not_filled_again() {
        let values = [("{dir}", OsStr::new("my {class}")), ("{class}", OsStr::new("Main"))];
        let words = fill("java -cp {dir}/lib {class} {memory}", &values).unwrap();
        assert_eq!(words, ["java", "-cp", "my {class}/lib", "Main", "{memory}"]);
    }

    #[test]
    fn only_a_name_in_braces_is_a_placeholder() {
        assert_eq!(unknown_placeholder("{tool} {sorce}").as_deref(), Some("{sorce}"));
        assert_eq!(unknown_placeholder("awk '{ print $1 }' {source} {}"), None);
    }
}
