use super::BuiltIn;
use crate::{
    Warning,
    source::{Source, code},
    system::by_system,
};

pub(super) const GO: BuiltIn = BuiltIn {
    name: "go",
    settings: r#"
extensions = ["go"]
tool = "go"
identify = "{tool} version"
build = "{tool} build -trimpath -o program {source}"
build_time_limit = 120 # The first build compiles the standard library.
run = "{dir}/program"
time_limit = 3
memory_limit = 1024
"#,
    local_settings: by_system(
        r#"install = "Go (Debian, Ubuntu: sudo apt install golang-go)""#,
        r#"install = "Go (brew install go)""#,
        r#"
install = "Go (winget install GoLang.Go)"
build = "{tool} build -trimpath -o program.exe {source}"
"#,
    ),
    companions: own_module,
    canary: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }",
    launchers: &["go"],
    unsettling: &["GO111MODULE", "GOARCH", "GODEBUG", "GOFLAGS", "GOGC", "GOMEMLIMIT", "GOOS"],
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

/// Go would otherwise obey any `go.mod` above the cache. `version` is as `go version go1.22.3 …`.
fn own_module(version: &str) -> Vec<(&'static str, String)> {
    let minor = version
        .split_once("go1.")
        .and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_digit()).next());
    Vec::from_iter(minor.map(|minor| ("go.mod", format!("module program\ngo 1.{minor}\n"))))
}
