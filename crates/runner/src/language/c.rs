use super::BuiltIn;

pub(super) const C: BuiltIn = BuiltIn {
    settings: r#"
[language.c]
extensions = ["c"]
tool = "gcc"
identify = "{tool} --version"
build = "{tool} -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ {source} -o program -lm"
run = "{dir}/program"
time_limit = 1
memory_limit = 512
install = "GCC (on Debian or Ubuntu: sudo apt install gcc)"
"#,
    missing_file: &["o such file"],
    file_openers: &["freopen", "fopen"],
    ..BuiltIn::PLAIN
};
