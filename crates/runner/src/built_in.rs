//! What is known of the built-in languages. The data is in `languages.toml`.

use std::{collections::BTreeMap, env, sync::LazyLock};

use serde::Deserialize;
use toml::Table;

/// Each language by its name.
pub(crate) static BUILT_IN: LazyLock<BTreeMap<String, BuiltIn>> = LazyLock::new(|| {
    toml::from_str(include_str!("../languages.toml")).expect("a test reads this file")
});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BuiltIn {
    /// The keys that a user's settings file can change, as they are on Linux.
    settings: Table,
    /// Those that differ on another system.
    systems: BTreeMap<String, Table>,
    /// Flags to add to the build, tried in turn until it works. If the build has the first of
    /// them already, that one and its value go.
    attempts: Vec<String>,
    /// Flags to add to each of those, if the tool's version holds this text.
    flags_by_version: BTreeMap<String, String>,
    /// A program that prints 1. If even that fails, the machine is at fault.
    pub(crate) canary: String,
    /// The commands that run a program in it, without their version numbers.
    pub(crate) launchers: Vec<String>,
    /// Other commands that its tool starts.
    pub(crate) helpers: Vec<String>,
    /// What its runtime says when it gives up for lack of memory, before the limit catches it.
    pub(crate) out_of_memory: Vec<String>,
}

impl BuiltIn {
    /// The settings for this system.
    pub(crate) fn settings(&self) -> Table {
        let mut settings = self.settings.clone();
        settings.extend(self.systems.get(env::consts::OS).cloned().unwrap_or_default());
        settings
    }

    /// The further flags of each attempt to build. There is at least one.
    pub(crate) fn attempts(&self, tool_version: &str) -> Vec<String> {
        let for_version =
            self.flags_by_version.iter().find(|(sign, _)| tool_version.contains(*sign));
        let for_version = for_version.map_or("", |(_, flags)| flags);
        if self.attempts.is_empty() {
            return vec![for_version.into()];
        }
        self.attempts.iter().map(|flags| format!("{flags} {for_version}")).collect()
    }
}
