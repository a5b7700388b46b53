//! A pointer is as large as an `int` in WebAssembly, and twice as large on Linux. So a program that
//! takes one for the other would pass here, with every check, and crash on a judge.

use judge2048_host::Source;
use judge2048_syntax::lexer;

/// The line of the first allocation like `int **rows = malloc(n * sizeof(int))`.
pub(crate) fn undersized_array(source: &Source) -> Option<usize> {
    let code = lexer::without_comments(source);
    let tokens = lexer::tokens(&code);
    let call = tokens.split(|token| [";", "{", "}"].contains(token)).find_map(|statement| {
        let call = statement.iter().position(|token| ["malloc", "calloc"].contains(token))?;
        let (target, size) = statement.split_at(call);
        let counts_ints = has(size, &["sizeof", "(", "int", ")"]) && !has(size, &["*", ")"]);
        (counts_ints && holds_pointers(target, &tokens)).then_some(size[0])
    })?;
    Some(code[..lexer::offset(&code, call)].matches('\n').count() + 1)
}

/// `target` is what stands before the call in its statement.
fn holds_pointers(target: &[&str], all: &[&str]) -> bool {
    match *target {
        [.., "*", "*", ")"] | [.., "int", "*", "*", _, "="] => true,
        [.., "*", _, "="] => false,
        // Two functions may use one name for different things.
        [.., name, "="] => has(all, &["*", "*", name]) && !has(all, &["int", "*", name]),
        _ => false,
    }
}

fn has(tokens: &[&str], run: &[&str]) -> bool {
    tokens.windows(run.len()).any(|window| window == run)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    fn line(text: &str) -> Option<usize> {
        undersized_array(&Language::C.source(text))
    }

    #[test]
    fn pointers_that_are_counted_as_ints_are_found() {
        assert_eq!(line("int **rows = malloc(n * sizeof(int));"), Some(1));
        assert_eq!(line("/* rows\n */\nreturn (int**)calloc(n, sizeof(int));"), Some(3));
        assert_eq!(line("int n, **rows;\nvoid f() { rows = malloc(sizeof (int) * n); }"), Some(2));
    }

    #[test]
    fn a_right_size_is_left_alone() {
        for text in [
            "int **rows = malloc(n * sizeof(int *)); rows[0] = malloc(n * sizeof(int));",
            "int **rows = malloc(n * sizeof(int *) + n * n * sizeof(int));",
            "void f(int **out) { *out = malloc(n * sizeof(int)); }",
            "void f(int ***out) { **out = malloc(n * sizeof(int)); }",
            "void f(int **a) {} void g() { int *a; a = malloc(n * sizeof(int)); }",
        ] {
            assert_eq!(line(text), None, "{text}");
        }
    }
}
