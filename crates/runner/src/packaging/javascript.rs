//! Tells a JavaScript module from a script.

/// Whether the code has something that only a module may have.
pub(super) fn is_module(tokens: &[&str]) -> bool {
    // A script may await in an arrow function that has no braces. A module cannot `require`.
    let may_await = !tokens.contains(&"require");
    let mut open_braces = 0_usize;
    for start in 0..tokens.len() {
        match tokens[start..] {
            ["{", ..] => open_braces += 1,
            ["}", ..] => open_braces = open_braces.saturating_sub(1),
            ["import", ".", "meta", ..] => return true,
            ["import" | "export", next, ..] if open_braces == 0 && next != "(" => return true,
            ["await", ..] if open_braces == 0 && may_await => return true,
            _ => {}
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use judge2048_syntax::lexer::tokens;

    use super::*;

    #[test]
    fn a_module_is_known_by_its_tokens() {
        for (expected, code) in [
            (true, "import{readFileSync}from'fs'"),
            (true, "'use strict'; import fs from 'fs'"),
            (true, "const fs = await import('fs')"),
            (true, "for await (const part of process.stdin) {}"),
            (true, "function here() { return import.meta.url }"),
            (false, "import('fs').then(solve)"),
            (false, "(async () => { for await (const part of process.stdin) {} })()"),
            (false, "const read = async () => await require('fs').promises.readFile('a')"),
            (false, "console.log('import a', { import: 1 })"),
        ] {
            assert_eq!(is_module(&tokens(code)), expected, "{code}");
        }
    }
}
