//! How far a process is kept from the rest of the machine.

use std::{
    env,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use judge2048_host::Refusal;
use serde::Serialize;

use crate::{system::Confinement, tool::Tool};

/// What a confined process may have in its folder.
pub(crate) const MOST_FOLDER_BYTES: u64 = 64 << 20;

/// What a toolchain has beside its `bin`. Nothing else there is readable, as the folder may be
/// somebody's home.
const TOOLCHAIN_PARTS: &str = "bin include lib lib32 lib64 libexec sbin \
    pyvenv.cfg lib-python lib_pypy \
    conf/jaxp.properties conf/logging.properties conf/security jre release build.txt";

/// How runtimes put the errors that confinement gives, in small letters.
const SIGNS_OF_REFUSAL: [(Refusal, &[&str]); 4] = [
    (Refusal::SharedMemory, &["_multiprocessing.semlock", "/dev/shm"]),
    (Refusal::File, &["permission denied", "eacces", "accessdeniedexception"]),
    (
        Refusal::Network,
        &["network is down", "enetdown", "gaierror", "getaddrinfo", "unknownhostexception"],
    ),
    (Refusal::Call, &["operation not permitted", " eperm"]),
];

/// Why this machine cannot confine a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum NoConfinement {
    /// It is not Linux on x86-64 or 64-bit Arm.
    System,
    /// The kernel has no Landlock, or it is switched off.
    Landlock,
    Seccomp,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Isolation {
    /// For the user's own command, or a tool that is only asked about itself.
    #[default]
    None,
    /// It gets few variables, but can do all that the user can.
    Variables,
    Confined(Fence),
}

/// What a confined process can reach, besides its own folder and the system's libraries.
#[derive(Clone, Debug)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux confines"))]
pub(crate) struct Fence {
    pub(crate) confinement: Confinement,
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) writable: Vec<PathBuf>,
    /// The user's `PATH`, less the folders that it could not run anything from.
    pub(crate) search_path: OsString,
}

impl Fence {
    fn lets_read(&self, path: &Path) -> bool {
        let mut folders = self.confinement.system_paths().iter().chain(&self.readable);
        fs::canonicalize(path).is_ok_and(|real| folders.any(|folder| real.starts_with(folder)))
    }
}

impl Isolation {
    /// For a process that needs a tool, other commands, and some more paths.
    pub(crate) fn new(
        confinement: Option<&Confinement>,
        tool: &Tool,
        commands: &[PathBuf],
        paths: &[PathBuf],
    ) -> Self {
        let Some(confinement) = confinement.cloned() else { return Self::Variables };
        let mut wanted = [&tool.folders, paths].concat();
        for command in commands.iter().map(PathBuf::as_path).chain([tool.path.as_ref()]) {
            wanted.extend(toolchain_of(command));
            // A link in one toolchain may lead into another, as from a venv to its Python.
            wanted.extend(fs::canonicalize(command).iter().flat_map(|real| toolchain_of(real)));
        }
        let mut fence = Fence {
            confinement,
            readable: Vec::new(),
            writable: Vec::new(),
            search_path: OsString::new(),
        };
        for path in wanted {
            if !fence.lets_read(&path) {
                fence.readable.extend(fs::canonicalize(path));
            }
        }

        let mut folders =
            Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
        // The real tool takes the place of a version manager's wrapper.
        if let Some(own) = Path::new(&tool.path).parent()
            && !folders.iter().any(|folder| folder == own)
        {
            folders.insert(0, own.into());
        }
        folders.retain(|folder| fence.lets_read(folder));
        fence.search_path = env::join_paths(folders).unwrap_or_default();
        Self::Confined(fence)
    }

    pub(crate) fn lets_read(&self, path: &Path) -> bool {
        if let Self::Confined(fence) = self { fence.lets_read(path) } else { true }
    }

    #[must_use]
    pub(crate) fn reading(mut self, path: &Path) -> Self {
        if let Self::Confined(fence) = &mut self {
            fence.readable.push(path.into());
        }
        self
    }

    #[must_use]
    pub(crate) fn writing(mut self, folder: &Path) -> Self {
        if let Self::Confined(fence) = &mut self {
            fence.writable.push(folder.into());
        }
        self
    }

    pub(crate) fn is_confined(&self) -> bool {
        matches!(self, Self::Confined(_))
    }

    /// What a process says that it was refused. The kernel tells only the process itself.
    pub(crate) fn refusal_in(&self, stderr: &str) -> Option<Refusal> {
        if !self.is_confined() {
            return None;
        }
        let stderr = stderr.to_lowercase();
        let is_told = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
        SIGNS_OF_REFUSAL.into_iter().find(|(_, signs)| is_told(signs)).map(|(refusal, _)| refusal)
    }
}

/// A command, and if it lies in a `bin`, the toolchain around that.
fn toolchain_of(command: &Path) -> Vec<PathBuf> {
    let bin = command.parent().filter(|folder| folder.ends_with("bin"));
    let mut paths = bin.and_then(Path::parent).map(toolchain_parts).unwrap_or_default();
    paths.push(command.into());
    paths
}

/// Some may not exist.
pub(crate) fn toolchain_parts(prefix: &Path) -> Vec<PathBuf> {
    let mut parts = Vec::from_iter(TOOLCHAIN_PARTS.split(' ').map(|part| prefix.join(part)));
    // GCC keeps a system's headers and libraries in a folder such as `x86_64-conda-linux-gnu`.
    for entry in fs::read_dir(prefix).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(env::consts::ARCH) && name.contains("-linux") {
            parts.push(entry.path());
        }
    }
    parts
}
