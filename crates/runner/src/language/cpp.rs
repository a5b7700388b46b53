use super::BuiltIn;
use crate::system::by_system;

pub(super) const CPP: BuiltIn = BuiltIn {
    name: "cpp",
    settings: r#"
extensions = ["cpp", "cc", "cxx", "c++"]
tool = "g++"
identify = "{tool} --version"
build = "{tool} -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ {source} -o program"
run = "{dir}/program"
time_limit = 1
memory_limit = 512
"#,
    local_settings: by_system(
        r#"install = "G++ (Debian, Ubuntu: sudo apt install g++)""#,
        r#"
install = "Clang (xcode-select --install)"
build = """{tool} -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ {source} -o program \
    -Wl,-stack_size,0x10000000"""
"#,
        r#"
install = "MinGW-w64 (winget install BrechtSanders.WinLibs.POSIX.UCRT)"
build = """{tool} -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ {source} -o program.exe \
    -static -Wl,--stack,268435456"""
"#,
    ),
    // The site offered each of these standards, and none takes all that the others do.
    attempts: |_| &["-idirafter gcc", "-idirafter gcc -std=gnu++2a", "-idirafter gcc -std=gnu++14"],
    companions: |_| vec![("gcc/bits/stdc++.h", all_headers())],
    canary: "#include <iostream>\nint main() { std::cout << 1; }",
    out_of_memory: &["std::bad_alloc"],
    file_openers: &["ifstream", "ofstream", "fstream"],
    ..BuiltIn::PLAIN
};

/// Stands in for GCC's header where a compiler has none, as Apple's.
fn all_headers() -> String {
    let names = "algorithm array bit bitset cassert cctype cfloat chrono climits cmath complex cstdint \
        cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream iterator \
        limits list map memory numeric optional queue random ranges set span sstream stack string \
        string_view tuple unordered_map unordered_set utility valarray variant vector";
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    names.split(' ').map(include).collect()
}
