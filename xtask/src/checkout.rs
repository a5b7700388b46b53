//! Whether this is `cargo xtask` in the checkout, or an installed `judge2048`.

use std::{
    env,
    path::{Path, PathBuf},
};

/// The checkout's `cases` folder. Cargo sets this variable from `.cargo/config.toml`, so no path is
/// compiled in.
pub(crate) fn checkout_cases() -> Option<PathBuf> {
    env::var_os("JUDGE2048_CHECKOUT_CASES").map(PathBuf::from)
}

/// What the user typed to start this program.
pub(crate) fn command_name() -> &'static str {
    if checkout_cases().is_some() { "cargo xtask" } else { "judge2048" }
}

/// The folder for the user's own cases.
pub(crate) fn own_cases() -> PathBuf {
    let Some(folder) = checkout_cases() else { return "cases".into() };
    let relative =
        env::current_dir().ok().and_then(|here| Some(folder.strip_prefix(here).ok()?.to_owned()));
    relative.filter(|path| path != Path::new("")).unwrap_or(folder)
}
