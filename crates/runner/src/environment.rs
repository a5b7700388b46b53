//! The variables that a program gets: the user's, less those that change how a runtime starts or
//! prints.

use std::{env, ffi::OsString, process::Command};

use crate::{language::BUILT_IN, supervisor::Job};

const UNSETTLING: [&str; 3] = ["CLICOLOR_FORCE", "FORCE_COLOR", "LANGUAGE"];
/// These only say where libraries are.
const KEPT: [&str; 3] = ["NODE_PATH", "PYTHONPATH", "PYTHONUSERBASE"];
/// Java writes a class with a Hangul name only under a UTF-8 locale.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

pub(crate) fn command(job: &Job<'_>) -> Command {
    let mut command = Command::new(&job.command[0]);
    command.args(&job.command[1..]).current_dir(job.folder);
    for (name, _) in env::vars_os().filter(|(name, _)| is_unsettling(name)) {
        command.env_remove(name);
    }
    command.envs([("LC_ALL", LOCALE), ("PYTHONUTF8", "1"), ("GOWORK", "off")]);
    command.env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, job.folder);
    command.envs(job.variables.iter().cloned());
    command
}

/// A command may be in any language, so the variables of all are taken out.
fn is_unsettling(name: &OsString) -> bool {
    let name = name.to_string_lossy().to_ascii_uppercase();
    let fits = |pattern: &&str| match pattern.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == *pattern,
    };
    let mut patterns = BUILT_IN.iter().flat_map(|language| language.unsettling).chain(&UNSETTLING);
    patterns.any(fits) && !KEPT.contains(&name.as_str())
}
