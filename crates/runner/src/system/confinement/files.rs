//! The files that a confined process can open, as rules for Landlock.

use std::{
    fs,
    path::{Path, PathBuf},
};

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset,
    RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetError, Scope,
};

use crate::{
    isolation::{Fence, toolchain_parts},
    job::{Job, Purpose},
};

/// Of these only the toolchain's parts are readable: a class may well lie in `/usr/src`.
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const SYSTEM_PATHS: [&str; 12] = [
    "/usr/share",
    "/usr/local/share",
    "/gnu/store",
    "/nix/store",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/home/linuxbrew/.linuxbrew/lib",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
];
/// How the names start of what runtimes read in `/etc`.
const SETTINGS_OF_RUNTIMES: [&str; 8] =
    ["clang", "crypto-policies", "java", "ld-musl", "ld.so", "localtime", "pypy", "python"];

#[derive(Debug)]
pub(super) struct FileRules {
    abi: ABI,
    system_paths: Vec<PathBuf>,
    /// The same, opened once, since every run needs them.
    system_rules: Vec<Rule>,
}

type Rule = (PathFd, BitFlags<AccessFs>);

impl FileRules {
    pub(super) fn new(abi: ABI) -> Self {
        let mut paths = Vec::from(SYSTEM_PATHS.map(PathBuf::from));
        for prefix in SYSTEM_PREFIXES {
            paths.extend(toolchain_parts(Path::new(prefix)));
        }
        for entry in fs::read_dir("/etc").into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if SETTINGS_OF_RUNTIMES.iter().any(|start| name.starts_with(start)) {
                paths.push(entry.path());
            }
        }
        let mut system_paths = Vec::from_iter(paths.iter().flat_map(fs::canonicalize));
        system_paths.sort();
        system_paths.dedup_by(|inner, outer| inner.starts_with(outer));

        let mut rules = Self { abi, system_paths, system_rules: Vec::new() };
        let readable = rules.system_paths.iter().map(|path| rules.rule(path, reading()));
        let null = rules.rule(Path::new("/dev/null"), AccessFs::from_file(abi));
        rules.system_rules = readable.chain([null]).flatten().collect();
        rules
    }

    pub(super) fn system_paths(&self) -> &[PathBuf] {
        &self.system_paths
    }

    pub(super) fn try_on_this_thread(&self) -> Result<(), RulesetError> {
        self.refusing_all()?.restrict_self().map(drop)
    }

    pub(super) fn ruleset(
        &self,
        job: &Job<'_>,
        fence: &Fence,
    ) -> Result<RulesetCreated, RulesetError> {
        let mut writing =
            AccessFs::from_all(self.abi) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
        if job.purpose == Purpose::Build {
            // The judge works on in a build's folder, and must not be led out of it or kept waiting.
            writing &= !(AccessFs::MakeSym | AccessFs::MakeFifo);
        }
        let mut own = Vec::from_iter(self.rule(job.folder, writing));
        own.extend(fence.writable.iter().filter_map(|folder| self.rule(folder, writing)));
        own.extend(fence.readable.iter().filter_map(|path| self.rule(path, reading())));
        if let Some(channel) = job.channel {
            own.extend(self.rule(channel, AccessFs::from_file(self.abi)));
        }

        let mut ruleset = self.refusing_all()?;
        for (path, access) in self.system_rules.iter().chain(&own) {
            ruleset = ruleset.add_rule(PathBeneath::new(path, *access))?;
        }
        Ok(ruleset)
    }

    fn refusing_all(&self) -> Result<RulesetCreated, RulesetError> {
        let mut ruleset = Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(self.abi))?;
        if self.abi >= ABI::V6 {
            ruleset = ruleset.scope(Scope::Signal)?;
        }
        ruleset.create()
    }

    /// `None` for a path that does not exist.
    fn rule(&self, path: &Path, mut access: BitFlags<AccessFs>) -> Option<Rule> {
        if !path.is_dir() {
            access &= AccessFs::from_file(self.abi);
        }
        Some((PathFd::new(path).ok()?, access))
    }
}

pub(super) fn reading() -> BitFlags<AccessFs> {
    AccessFs::Execute | AccessFs::ReadFile | AccessFs::ReadDir
}
