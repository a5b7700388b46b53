//! Reads what compilers, runtimes and sanitizers print.

use std::cmp::Reverse;

use judge2048_host::Source;
use judge2048_syntax::Dialect;

const ERRORS: [&str; 5] = ["error", "Error:", "Exception", "panic:", "undefined reference"];
/// What comes before one of these on its line is only the place of the error.
const ERROR_STARTS: [&str; 3] = ["panic:", "error:", "undefined reference"];
const EXCEPTIONS: [&str; 3] = ["Exception", "Error", "panicked"];
const MISSING_FILE: [&str; 6] = [
    "o such file",
    "FileNotFound",
    "NoSuchFile",
    "Could not find or load",
    "ENOENT",
    "Cannot find module",
];
const MISSING_IMPORT: [&str; 5] = [
    ".h: No such file",
    ".hpp: No such file",
    "' file not found",
    "ModuleNotFoundError",
    "Cannot find module",
];
const ENDLESS_RECURSION: [&str; 4] =
    ["RecursionError", "StackOverflow", "call stack size", "stack-overflow"];

/// What stands between a file's name and a line number: `main.c:3` and `"main.py", line 3`.
const COLON: &str = ":";
const PYTHON_LINE: &str = "\", line ";

#[derive(Clone, Debug)]
pub struct Summary {
    pub text: String,
    /// The line of the source that the message names.
    pub line: Option<usize>,
}

/// The first error in a message, or else its last line. `file_name` has no folders.
pub fn summary(message: &str, file_name: &str) -> Summary {
    let error = message.lines().find(|line| names_an_error(line));
    let error = error.or(message.lines().last()).unwrap_or_default();
    let start = ERROR_STARTS.iter().find_map(|word| error.find(word)).unwrap_or(0);
    let line_in = |text| line_numbers(text, file_name, &[COLON, PYTHON_LINE]).first().copied();
    Summary { text: error[start..].into(), line: line_in(error).or_else(|| line_in(message)) }
}

/// Whether [`summary`] finds an error, and does not just give the last line.
pub fn names_an_error(message: &str) -> bool {
    has_any(message, &ERRORS)
}

/// Whether there was an exception. One in a second thread, or a caught one, leaves the exit code at 0.
pub fn tells_of_exception(message: &str) -> bool {
    has_any(message, &EXCEPTIONS)
}

/// Whether a runtime misses a file.
pub fn tells_of_missing_file(message: &str) -> bool {
    has_any(message, &MISSING_FILE)
}

/// Whether a compiler or a runtime misses a header or a module.
pub fn tells_of_missing_import(message: &str) -> bool {
    has_any(message, &MISSING_IMPORT)
}

/// The user's lines in a stack trace, the innermost first.
pub(crate) fn stack_lines(stderr: &str, dialect: Dialect, source: &Source) -> Vec<usize> {
    let (file_name, separator) = match dialect {
        Dialect::Python => (&source.name, PYTHON_LINE),
        Dialect::JavaScript => (&source.name, COLON),
        Dialect::C | Dialect::Cpp | Dialect::Java => (&source.copy_name, COLON),
    };
    let mut lines = line_numbers(stderr, file_name, &[separator]);
    let line_count = source.text.lines().count();
    lines.retain(|line| (1..=line_count).contains(line));
    if dialect == Dialect::Python {
        lines.reverse();
    }

    // In a recursion that does not end, the call that repeats tells more than the last one.
    if has_any(stderr, &ENDLESS_RECURSION) {
        let (before_repeat, _) = stderr.rsplit_once("[Previous line repeated").unwrap_or_default();
        let repeated = line_numbers(before_repeat, file_name, &[separator]).pop();
        let all = lines.clone();
        let count = |line: usize| all.iter().filter(|&&other| other == line).count();
        lines.sort_by_cached_key(|&line| (Some(line) != repeated, Reverse(count(line))));
    }
    lines
}

/// What the runtime of a language other than C and C++ says went wrong.
pub(crate) fn exception(stderr: &str, dialect: Dialect) -> Option<&str> {
    let is_exception =
        |line: &&str| !line.starts_with([' ', '\t']) && has_any(line, &["Error", "Exception"]);
    if dialect == Dialect::Python {
        return stderr.lines().rfind(|line| !line.trim().is_empty());
    }
    // The first lines of a very long stack trace are not kept.
    Some(stderr.lines().find(is_exception).unwrap_or(""))
}

/// Each number that follows the file's name and one of the separators.
fn line_numbers(text: &str, file_name: &str, separators: &[&str]) -> Vec<usize> {
    let number = |after_name: &str| {
        let rest = separators.iter().find_map(|separator| after_name.strip_prefix(separator))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    text.split(file_name).skip(1).filter_map(number).collect()
}

fn has_any(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    const GCC: &str = "mine.c: In function 'main':
mine.c:3:5: error: 'n' undeclared (first use in this function)";
    const GCC_HEADER: &str = "mine.cpp:1:10: fatal error: conio.h: No such file or directory";
    const CLANG_HEADER: &str = "mine.cpp:1:10: fatal error: 'conio.h' file not found";
    const LINKER: &str = "/usr/bin/ld: main.c:(.text+0xa): undefined reference to `solve'
collect2: error: ld returned 1 exit status";
    const JAVAC: &str = "Main.java:7: error: ';' expected\n        int n\n             ^\n1 error";
    const KOTLINC: &str = "mine.kt:2:13: error: unresolved reference 'n'.";
    const RUSTC: &str = "error[E0425]: cannot find value `n` in this scope\n --> mine.rs:2:5";
    const GO_BUILD: &str = "# command-line-arguments\n./mine.go:6:2: undefined: n";
    const GO_PANIC: &str = "panic: runtime error: index out of range [4] with length 4

goroutine 1 [running]:
main.main()
\tmine.go:9 +0x1d";
    const RUST_PANIC: &str = "thread 'main' panicked at mine.rs:4:5:
index out of bounds: the len is 4 but the index is 4";
    const PYTHON: &str = r#"Traceback (most recent call last):
  File "mine.py", line 6, in <module>
    f(0)
  File "mine.py", line 3, in f
    f(d + 1)
  [Previous line repeated 995 more times]
  File "mine.py", line 2, in f
    g()
RecursionError: maximum recursion depth exceeded
"#;
    const JAVA: &str = "\
Exception in thread \"main\" java.lang.NullPointerException
\tat java.base/java.util.Objects.requireNonNull(Objects.java:209)
\tat Main.move(Main.java:8)
\tat Main.main(Main.java:3)";
    const NODE: &str = "mine.js:2
  return b[4][0];
             ^

TypeError: Cannot read properties of undefined (reading '0')
    at f (mine.js:2:14)
    at Object.<anonymous> (mine.js:4:1)
    at Module._compile (node:internal/modules/cjs/loader:1521:14)";
    const ADDRESS_SANITIZER: &str = "\
==41==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000020
    #0 0x55d0c1 in move main.c:5
    #1 0x55d0f2 in main main.c:9
    #2 0x55d0f3 in _start main.c:99
SUMMARY: AddressSanitizer: heap-buffer-overflow main.c:5 in move";

    #[test]
    fn a_summary_has_the_first_error_and_its_line() {
        for (message, file_name, text, line) in [
            (GCC, "mine.c", "error: 'n' undeclared (first use in this function)", Some(3)),
            (LINKER, "mine.c", "undefined reference to `solve'", None),
            (JAVAC, "Main.java", "error: ';' expected", Some(7)),
            (KOTLINC, "mine.kt", "error: unresolved reference 'n'.", Some(2)),
            (RUSTC, "mine.rs", "error[E0425]: cannot find value `n` in this scope", Some(2)),
            (GO_BUILD, "mine.go", "./mine.go:6:2: undefined: n", Some(6)),
            (GO_PANIC, "mine.go", GO_PANIC.lines().next().unwrap(), Some(9)),
            (PYTHON, "mine.py", "RecursionError: maximum recursion depth exceeded", Some(6)),
            (
                NODE,
                "mine.js",
                "TypeError: Cannot read properties of undefined (reading '0')",
                Some(2),
            ),
            ("", "mine.c", "", None),
        ] {
            let summary = summary(message, file_name);
            assert_eq!(summary.text, text);
            assert_eq!(summary.line, line, "{message}");
        }
        assert!(names_an_error(JAVA));
        assert!(!names_an_error(GO_BUILD));
    }

    #[test]
    fn exceptions_and_missing_things_are_known_by_their_words() {
        for message in [PYTHON, JAVA, NODE, RUST_PANIC] {
            assert!(tells_of_exception(message), "{message}");
            assert!(
                !tells_of_missing_file(message) && !tells_of_missing_import(message),
                "{message}"
            );
        }
        assert!(!tells_of_exception("depth 5, best 16"));
        for message in [
            "open in.txt: no such file or directory",
            "FileNotFoundError: [Errno 2] No such file or directory: 'in.txt'",
            "Exception in thread \"main\" java.nio.file.NoSuchFileException: in.txt",
            "Error: ENOENT: no such file or directory, open 'in.txt'",
        ] {
            assert!(
                tells_of_missing_file(message) && !tells_of_missing_import(message),
                "{message}"
            );
        }
        for message in [
            GCC_HEADER,
            CLANG_HEADER,
            "ModuleNotFoundError: No module named 'numpy'",
            "Error: Cannot find module 'lodash'",
        ] {
            assert!(tells_of_missing_import(message), "{message}");
        }
    }

    #[test]
    fn a_stack_has_the_users_lines_with_the_likeliest_first() {
        let not_endless = PYTHON.replace("RecursionError", "IndexError");
        for (stderr, dialect, name, copy_name, lines) in [
            (PYTHON, Dialect::Python, "mine.py", "main.py", [3, 2, 6].as_slice()),
            (&not_endless, Dialect::Python, "mine.py", "main.py", &[2, 3, 6]),
            (JAVA, Dialect::Java, "Mine.java", "Main.java", &[8, 3]),
            (NODE, Dialect::JavaScript, "mine.js", "main.js", &[2, 2, 4]),
            (ADDRESS_SANITIZER, Dialect::C, "mine.c", "main.c", &[5, 9, 5]),
        ] {
            let source = Source {
                name: name.into(),
                copy_name: copy_name.into(),
                text: "\n".repeat(10),
                ..Source::default()
            };
            assert_eq!(stack_lines(stderr, dialect, &source), lines, "{stderr}");
        }
    }

    #[test]
    fn an_exception_is_one_line() {
        for (stderr, dialect, expected) in [
            (PYTHON, Dialect::Python, PYTHON.lines().last()),
            (JAVA, Dialect::Java, JAVA.lines().next()),
            (NODE, Dialect::JavaScript, NODE.lines().nth(4)),
        ] {
            assert_eq!(exception(stderr, dialect), expected);
        }
    }
}
