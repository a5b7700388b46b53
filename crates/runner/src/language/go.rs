use super::BuiltIn;
use crate::{
    Warning,
    source::{Source, code},
};

pub(super) const GO: BuiltIn = BuiltIn {
    settings: r#"
[language.go]
extensions = ["go"]
tool = "go"
identify = "{tool} version"
build = "{tool} build -o program {source}"
build_time_limit = 120 # The first build compiles the standard library.
run = "{dir}/program"
time_limit = 3
memory_limit = 1024
install = "Go (on Debian or Ubuntu: sudo apt install golang-go)"
"#,
    out_of_memory: &["out of memory"],
    file_openers: &["Open", "ReadFile"],
    adapt: rename_package,
    ..BuiltIn::PLAIN
};

/// Only the package `main` builds to an executable.
fn rename_package(source: &mut Source) {
    for (index, line) in source.code.lines().enumerate() {
        let ["package", name, ..] = code::tokens(line)[..] else { continue };
        if name != "main" {
            let mut lines: Vec<String> = source.text.lines().map(String::from).collect();
            lines[index] = lines[index].replacen(&format!(" {name}"), " main", 1);
            source.text = lines.join("\n");
            source.warnings.push(Warning::GoPackage { name: name.into() });
        }
        return;
    }
}
