//! One process to start, and the variables that it gets: the user's, less those that change how a
//! runtime starts or prints.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::Path,
    process::Command,
};

use crate::{built_in::BUILT_IN, capture::Keep, language::Limits};

const REMOVED: [&str; 3] = ["CLICOLOR_FORCE", "FORCE_COLOR", "LANGUAGE"];
/// These only say where libraries are.
const KEPT: [&str; 3] = ["NODE_PATH", "PYTHONPATH", "PYTHONUSERBASE"];
/// Java writes a class with a Hangul name only under a UTF-8 locale.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// A name and a value for the environment.
pub(crate) type Variable = (&'static str, OsString);

pub(crate) struct Job<'a> {
    /// Never empty.
    pub(crate) words: Vec<OsString>,
    pub(crate) folder: &'a Path,
    /// Added to the environment.
    pub(crate) variables: Vec<Variable>,
    pub(crate) input: &'a [u8],
    pub(crate) limits: Limits,
    #[cfg_attr(windows, allow(dead_code, reason = "there the executable sets its stack"))]
    pub(crate) stack_bytes: u64,
    /// A compiler's first error matters most; a program's last words do.
    pub(crate) keep_stderr: Keep,
    /// For a warm process, the folder to make its named pipes in.
    pub(crate) channel: Option<&'a Path>,
}

impl<'a> Job<'a> {
    /// A run of a program, with no input yet.
    pub(crate) fn new(words: Vec<OsString>, folder: &'a Path, limits: Limits) -> Self {
        Self {
            words,
            folder,
            variables: Vec::new(),
            input: &[],
            limits,
            stack_bytes: limits.stack_bytes(),
            keep_stderr: Keep::End,
            channel: None,
        }
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(self.folder);
        for (name, _) in env::vars_os().filter(|(name, _)| is_removed(name)) {
            command.env_remove(name);
        }
        command.envs([("LC_ALL", LOCALE), ("PYTHONUTF8", "1"), ("GOWORK", "off")]);
        command.env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, self.folder);
        command.envs(self.variables.iter().cloned());
        command
    }
}

/// A command may be in any language, so the variables of all are taken out.
fn is_removed(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_ascii_uppercase();
    let fits = |pattern: &str| match pattern.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == pattern,
    };
    let of_languages = BUILT_IN.values().flat_map(|language| &language.removed_variables);
    of_languages.map(String::as_str).chain(REMOVED).any(fits) && !KEPT.contains(&name.as_str())
}
