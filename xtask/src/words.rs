//! The language that this process speaks.

use std::{env, ffi::OsString, sync::LazyLock};

use judge2048_report::{Language, Words};

use crate::checkout::command_name;

/// It is global here, since clap's parsers of values can be given nothing.
pub(crate) static WORDS: LazyLock<Words> = LazyLock::new(|| Words::new(language(), command_name()));

/// [`judge2048_report::say`], in that language.
macro_rules! say {
    ($($arguments:tt)*) => { judge2048_report::say!($crate::words::WORDS, $($arguments)*) };
}
pub(crate) use say;

/// The help needs it, so it is read before the other arguments are.
fn language() -> Language {
    let arguments: Vec<OsString> = env::args_os().take_while(|word| word != "--").collect();
    let mut asked = env::var("JUDGE2048_LANG").ok().filter(|name| !name.is_empty());
    for pair in arguments.windows(2) {
        let word = pair[1].to_string_lossy();
        let value = if pair[0] == "--lang" { Some(&*word) } else { word.strip_prefix("--lang=") };
        asked = value.map(String::from).or(asked);
    }
    match asked.or_else(sys_locale::get_locale) {
        Some(name) if name.split(['-', '_', '.']).next() == Some("ko") => Language::Korean,
        _ => Language::English,
    }
}
