//! A few lines of code for each step toward a faster search.

use toml::Table;

/// `None` if the step has no code in this language.
pub(super) fn of(step: &str, language: &str) -> Option<String> {
    let all: Table = include_str!("../../snippets.toml").parse().expect("a test reads this file");
    let languages = all.get(step)?;
    // Where C has no lines of its own, those for C++ are C too.
    let code = languages.get(language).or(languages.get("cpp").filter(|_| language == "c"))?;
    Some(code.as_str()?.into())
}
