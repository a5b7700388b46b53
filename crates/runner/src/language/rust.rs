use super::BuiltIn;
use crate::system::by_system;

pub(super) const RUST: BuiltIn = BuiltIn {
    name: "rust",
    settings: r#"
extensions = ["rs"]
tool = "rustc"
identify = "{tool} --version --verbose"
build = "{tool} -O --edition 2021 {source} -o program"
run = "{dir}/program"
time_limit = 1
memory_limit = 528
install = "Rust (https://rustup.rs)"
"#,
    local_settings: by_system(
        "",
        "",
        r#"build = "{tool} -O --edition 2021 {source} -o program.exe""#,
    ),
    attempts: |version| match (version.contains("-windows-msvc"), version.contains("-windows-gnu"))
    {
        (true, _) => &["-Clink-arg=/STACK:268435456"],
        (_, true) => &["-Clink-arg=-Wl,--stack,268435456"],
        _ => &[""],
    },
    canary: "fn main() { println!(\"1\") }",
    unsettling: &["RUST_BACKTRACE", "RUST_MIN_STACK"],
    out_of_memory: &["memory allocation of"],
    file_openers: &["open", "read_to_string"],
    ..BuiltIn::PLAIN
};
