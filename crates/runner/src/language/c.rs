use super::BuiltIn;
use crate::system::by_system;

pub(super) const C: BuiltIn = BuiltIn {
    name: "c",
    settings: r#"
extensions = ["c"]
tool = "gcc"
identify = "{tool} --version"
build = "{tool} -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ {source} -o program -lm"
run = "{dir}/program"
time_limit = 1
memory_limit = 512
"#,
    local_settings: by_system(
        r#"install = "GCC (Debian, Ubuntu: sudo apt install gcc)""#,
        r#"
install = "Clang (xcode-select --install)"
build = """{tool} -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ {source} -o program -lm \
    -Wl,-stack_size,0x10000000"""
"#,
        r#"
install = "MinGW-w64 (winget install BrechtSanders.WinLibs.POSIX.UCRT)"
build = """{tool} -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ {source} -o program.exe -lm \
    -static -Wl,--stack,268435456"""
"#,
    ),
    // GCC 14 and Clang 16 refuse what the site's compiler only warned of.
    attempts: |_| {
        &[
            "",
            "-fpermissive -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
         -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type",
        ]
    },
    canary: "#include <stdio.h>\nint main(void) { puts(\"1\"); }",
    unsettling: &["ASAN_OPTIONS", "GCC_COLORS", "GLIBC_TUNABLES", "LD_DEBUG", "MALLOC_*"],
    missing_file: &["o such file"],
    missing_import: &[".h: No such file", ".hpp: No such file", "' file not found"],
    file_openers: &["freopen", "fopen"],
    ..BuiltIn::PLAIN
};
