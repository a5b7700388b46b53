use super::BuiltIn;

pub(super) const CPP: BuiltIn = BuiltIn {
    settings: r#"
[language.cpp]
extensions = ["cpp", "cc", "cxx", "c++"]
tool = "g++"
identify = "{tool} --version"
build = "{tool} -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ {source} -o program"
run = "{dir}/program"
time_limit = 1
memory_limit = 512
install = "G++ (on Debian or Ubuntu: sudo apt install g++)"
"#,
    out_of_memory: &["std::bad_alloc"],
    file_openers: &["ifstream", "ofstream", "fstream"],
    ..BuiltIn::PLAIN
};
