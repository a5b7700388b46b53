//! Reading the headers is nine tenths of a C++ build here, and a report needs several builds. So those
//! at the top of a source are compiled once.

use judge2048_host::Source;
use judge2048_syntax::lexer;

/// The lines that include a library's header before any line could change its meaning. Empty if all
/// are headers of C, which take no time.
pub(crate) fn leading(source: &Source) -> String {
    let code = lexer::without_comments(source);
    let mut includes = Vec::new();
    for line in code.lines() {
        match lexer::tokens(line)[..] {
            ["#", "include", "<", .., ">"] => includes.push(line.trim()),
            // Those who use Visual Studio start with these.
            [] | ["#", "pragma", "warning", ..] | ["#", "define", "_CRT_SECURE_NO_WARNINGS"] => {}
            _ => break,
        }
    }
    let is_of_cpp = |line: &&str| !line.ends_with(".h>") || line.contains("bits/");
    if includes.iter().any(is_of_cpp) { includes.join("\n") } else { String::new() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn only_the_headers_before_any_code_or_macro_are_taken() {
        let leading = |text| leading(&Language::Cpp.source(text));
        let text =
            "/* 답 */\n#include<map> // a\n\n#include <stdio.h>\n#define int long\n#include <set>";
        assert_eq!(leading(text), "#include<map>\n#include <stdio.h>");
        assert_eq!(leading("#include <stdio.h>\nint n;\n#include <set>"), "");
    }
}
