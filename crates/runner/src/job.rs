//! One process to start.

use std::{ffi::OsString, path::Path, process::Command};

use crate::{
    environment::{self, Environment},
    isolation::Isolation,
    language::Limits,
};

/// A name and a value for the environment.
pub(crate) type Variable = (&'static str, OsString);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Build,
    Run,
}

pub(crate) struct Job<'a> {
    /// Never empty.
    pub(crate) words: Vec<OsString>,
    pub(crate) folder: &'a Path,
    /// For temporary files: its folder, or one inside that.
    pub(crate) temporary: &'a Path,
    pub(crate) isolation: &'a Isolation,
    pub(crate) limits: Limits,
    pub(crate) purpose: Purpose,
    /// Added to the environment.
    pub(crate) variables: Vec<Variable>,
    pub(crate) input: &'a [u8],
    /// For a warm process, the folder to make its named pipes in.
    pub(crate) channel: Option<&'a Path>,
}

impl<'a> Job<'a> {
    /// A run of a program, with no input yet.
    pub(crate) fn new(
        words: Vec<OsString>,
        folder: &'a Path,
        isolation: &'a Isolation,
        limits: Limits,
    ) -> Self {
        Self {
            words,
            folder,
            temporary: folder,
            isolation,
            limits,
            purpose: Purpose::Run,
            variables: Vec::new(),
            input: &[],
            channel: None,
        }
    }

    pub(crate) fn environment(&self) -> Environment {
        let mut variables = environment::of(self.isolation, self.temporary);
        variables.extend(self.variables.iter().map(|(name, value)| (name.into(), value.clone())));
        variables
    }

    /// For a job that is not confined.
    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(self.folder);
        command.env_clear().envs(self.environment());
        command
    }
}
