use super::BuiltIn;

pub(super) const RUST: BuiltIn = BuiltIn {
    settings: r#"
[language.rust]
extensions = ["rs"]
tool = "rustc"
identify = "{tool} --version"
build = "{tool} -O --edition 2021 {source} -o program"
run = "{dir}/program"
time_limit = 1
memory_limit = 528
install = "Rust (https://rustup.rs)"
"#,
    out_of_memory: &["memory allocation of"],
    file_openers: &["open", "read_to_string"],
    ..BuiltIn::PLAIN
};
