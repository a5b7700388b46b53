use super::BuiltIn;
use crate::{source::Source, warm::Harness};

pub(super) const JAVASCRIPT: BuiltIn = BuiltIn {
    settings: r#"
[language.javascript]
extensions = ["js", "cjs", "mjs"]
tool = "node"
locate = "{tool} -p process.execPath"
identify = "{tool} --version"
build = "{tool} --check {source}"
run = "{tool} --stack-size=65536 --max-old-space-size={memory} {source}"
time_limit = 5
memory_limit = 1024
install = "Node.js (on Debian or Ubuntu: sudo apt install nodejs)"
"#,
    out_of_memory: &["out of memory"],
    missing_file: &["ENOENT", "Cannot find module"],
    file_openers: &["readFileSync", "createReadStream"],
    adapt: mark_module,
    harness: Some(&Harness {
        file: ("warm.cjs", include_str!("../../harnesses/warm.cjs")),
        build: "",
        run: "{tool} --stack-size=65536 --max-old-space-size={memory} {source}",
        arguments: "{source}",
        unsuited: &["chdir", "import", "openSync", "unref", "watch"],
        random: &[],
    }),
    ..BuiltIn::PLAIN
};

/// Node.js checks the syntax of a module only under this ending.
fn mark_module(source: &mut Source) {
    if source.file_name == "main.js" && source.code.lines().any(|line| line.starts_with("import "))
    {
        source.file_name = "main.mjs".into();
    }
}
