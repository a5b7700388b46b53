use super::BuiltIn;
use crate::{source::Source, system::by_system, warm::Harness};

pub(super) const JAVASCRIPT: BuiltIn = BuiltIn {
    name: "javascript",
    settings: r#"
extensions = ["js", "cjs", "mjs"]
tool = "node"
locate = "{tool} -p process.execPath"
identify = "{tool} --version"
build = "{tool} --check {source}"
run = """{tool} --stack-size=65536 --max-old-space-size={memory} \
    --require {dir}/as-on-linux.cjs {source}"""
time_limit = 5
memory_limit = 1024
"#,
    // Only on Linux is the real stack sure to be larger than 8 MB.
    local_settings: by_system(
        r#"install = "Node.js (Debian, Ubuntu: sudo apt install nodejs)""#,
        r#"
install = "Node.js (brew install node)"
run = """{tool} --stack-size=7000 --max-old-space-size={memory} \
    --require {dir}/as-on-linux.cjs {source}"""
"#,
        r#"
install = "Node.js (winget install OpenJS.NodeJS.LTS)"
run = """{tool} --stack-size=7000 --max-old-space-size={memory} \
    --require {dir}/as-on-linux.cjs {source}"""
"#,
    ),
    // Node.js would otherwise obey any `package.json` above the cache.
    companions: |_| {
        vec![
            ("package.json", "{}".into()),
            ("as-on-linux.cjs", include_str!("../../harnesses/as-on-linux.cjs").into()),
        ]
    },
    canary: "console.log(1)",
    launchers: &["node", "nodejs"],
    unsettling: &["NODE_*"],
    out_of_memory: &["out of memory"],
    missing_file: &["ENOENT", "Cannot find module"],
    missing_import: &["Cannot find module"],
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
