//! What every host tells a compiler of C or C++, and makes of its answers.

use crate::{error::ToolError, source::Warning};

/// The flags of [`BuildMode::Unoptimised`](crate::BuildMode::Unoptimised).
pub const UNOPTIMISED: [&str; 2] = ["-O0", "-w"];
/// The flags of [`BuildMode::Strict`](crate::BuildMode::Strict).
pub const STRICT: [&str; 7] = [
    "-Werror=main",
    "-Werror=return-type",
    "-Werror=uninitialized",
    "-Werror=array-bounds",
    "-Werror=aggressive-loop-optimizations",
    "-Werror=sequence-point",
    "-Werror=format",
];

/// The path and the text of a file that stands in for GCC's header, where a compiler has none.
pub fn all_cpp_headers() -> (&'static str, String) {
    let names = "algorithm array bit bitset cassert cctype cfloat chrono climits cmath complex cstdint \
        cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip iostream iterator \
        limits list map memory numeric optional queue random ranges set span sstream stack string \
        string_view tuple unordered_map unordered_set utility valarray variant vector";
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    ("gcc/bits/stdc++.h", names.split(' ').map(include).collect())
}

/// Of the errors of several attempts, the one of the attempt that the author had in mind: it got to
/// the source and through its headers, and found the fewest faults there.
pub fn closest_error(errors: Vec<ToolError>, source_name: &str) -> Option<ToolError> {
    errors.into_iter().min_by_key(|error| {
        let message = error.message().unwrap_or_default();
        let ended_early = (!message.contains(source_name), message.contains("fatal error"));
        (ended_early, message.matches("error").count())
    })
}

/// For a source that was built with the flags `used`, after the `usual` ones had given this message.
pub fn other_flags(usual: &str, used: &str, message: &str) -> Option<Warning> {
    let is_error = |line: &&str| line.starts_with("error") || line.contains(" error:");
    let error = message.lines().find(is_error)?.trim_start_matches(['.', '/', '\\']);
    let is_telling = |flag: &&str| !usual.contains(flag) && !flag.starts_with("-Wno");
    let flags = Vec::from_iter(used.split_whitespace().filter(is_telling));
    Some(Warning::OtherFlags { flags: flags.join(" "), error: error.into() })
}
