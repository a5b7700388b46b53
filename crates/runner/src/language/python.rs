use super::BuiltIn;
use crate::{source::Source, system::by_system, warm::Harness};

pub(super) const PYTHON: BuiltIn = BuiltIn {
    name: "python",
    settings: r#"
extensions = ["py"]
tool = "python3"
locate = "{tool} -c 'import sys; print(sys.executable)'"
identify = "{tool} --version"
build = "{tool} -m py_compile {source}"
run = "{tool} {source}"
time_limit = 5
memory_limit = 1056
"#,
    local_settings: by_system(
        r#"install = "Python 3 (Debian, Ubuntu: sudo apt install python3)""#,
        r#"install = "Python 3 (brew install python)""#,
        r#"
install = "Python 3 (winget install Python.Python.3.13)"
tool = "py"
"#,
    ),
    canary: "print(1)",
    launchers: &["py", "pypy", "python"],
    unsettling: &["PYTHON*"],
    out_of_memory: &["MemoryError"],
    missing_file: &["FileNotFound"],
    missing_import: &["ModuleNotFoundError"],
    file_openers: &["open"],
    comments: &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
    adapt: keep_declared_encoding,
    harness: Some(&Harness {
        file: ("warm.py", include_str!("../../harnesses/warm.py")),
        build: "",
        run: "{tool} {source}",
        arguments: "{source}",
        unsuited: &[
            "concurrent",
            "fork",
            "multiprocessing",
            "popen",
            "spawn",
            "subprocess",
            "system",
        ],
        // The order of a set of strings.
        random: &["set(\"", "set('", "set([\"", "set(['", "{\"", "{'", "hash("],
    }),
    ..BuiltIn::PLAIN
};

/// Python reads a file in the encoding that its first two lines declare.
fn keep_declared_encoding(source: &mut Source) {
    let declares = |line: &str| {
        let has_coding = line.contains("coding:") || line.contains("coding=");
        line.starts_with('#') && has_coding && !line.to_lowercase().contains("utf")
    };
    if source.text.lines().take(2).any(declares) {
        source.keep_encoding();
    }
}
