//! The variables that a process gets.

use std::{collections::BTreeMap, env, ffi::OsString, path::Path, sync::LazyLock};

use crate::isolation::Isolation;

pub(crate) type Environment = BTreeMap<OsString, OsString>;

/// What a confined program gets of the user's variables. A toolchain may need them to start.
const FOR_ALL: &str = "CONDA_PREFIX LD_LIBRARY_PATH PYTHONUSERBASE";
/// Any other program also gets these, by which tools find their system.
const FOR_UNCONFINED: &str = "HOME JAVA_HOME PATH \
    DEVELOPER_DIR SDKROOT \
    APPDATA COMSPEC INCLUDE LIB LOCALAPPDATA PATHEXT PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) \
    SYSTEMDRIVE SYSTEMROOT USERPROFILE WINDIR";
/// The user's own command gets all but these, which change how a runtime starts or prints.
const DISTURBING: &str = "ASAN_OPTIONS CLICOLOR_FORCE FORCE_COLOR GOFLAGS JAVA_TOOL_OPTIONS \
    JDK_JAVA_OPTIONS NODE_OPTIONS PYTHONHOME PYTHONINSPECT PYTHONIOENCODING _JAVA_OPTIONS";

const FIXED: [(&str, &str); 4] = [
    // Java writes a class with a Hangul name only under a UTF-8 locale.
    ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("PYTHONUTF8", "1"),
    ("GOWORK", "off"),
    // On some systems `gcc` is ccache, which would share its files between programs.
    ("CCACHE_DISABLE", "1"),
];

static CONFINED: LazyLock<Environment> = LazyLock::new(|| {
    let mut variables = of_user(|name| is_in(FOR_ALL, name));
    // Its home is its own folder, but what `pip install --user` has added is part of its Python.
    if let Some(home) = env::home_dir() {
        variables.entry("PYTHONUSERBASE".into()).or_insert(home.join(".local").into());
    }
    // It cannot look its user up.
    variables.insert("USER".into(), "judge".into());
    // Node.js does not start if it cannot read this file.
    variables.insert("OPENSSL_CONF".into(), "/dev/null".into());
    variables
});

/// For a process whose temporary files go into `folder`.
pub(crate) fn of(isolation: &Isolation, folder: &Path) -> Environment {
    let mut variables = match isolation {
        Isolation::None => of_user(|name| !is_in(DISTURBING, name)),
        Isolation::Variables => of_user(|name| is_in(FOR_ALL, name) || is_in(FOR_UNCONFINED, name)),
        Isolation::Confined(fence) => {
            let mut variables = CONFINED.clone();
            variables.insert("HOME".into(), folder.into());
            variables.insert("PATH".into(), fence.search_path.clone());
            variables
        }
    };
    variables.extend(FIXED.map(|(name, value)| (name.into(), value.into())));
    let temporary: &[&str] = if cfg!(windows) { &["TEMP", "TMP"] } else { &["TMPDIR"] };
    variables.extend(temporary.iter().map(|name| (name.into(), folder.into())));
    variables
}

fn of_user(is_wanted: impl Fn(&str) -> bool) -> Environment {
    let mut variables = Environment::new();
    for (mut name, value) in env::vars_os() {
        if cfg!(windows) {
            name.make_ascii_uppercase();
        }
        if is_wanted(&name.to_string_lossy()) {
            variables.insert(name, value);
        }
    }
    variables
}

fn is_in(names: &str, name: &str) -> bool {
    names.split(' ').any(|listed| listed == name)
}
