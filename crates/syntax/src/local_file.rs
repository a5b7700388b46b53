//! Finds the line that opens a file of the author's own machine.

use judge2048_host::Source;

use crate::lexer::{tokens, without_comments};

/// The functions and types that take the name of a file to open. Languages borrow each other's.
const FILE_OPENERS: [&str; 16] = [
    "fopen",
    "freopen",
    "fstream",
    "ifstream",
    "ofstream",
    "File",
    "FileInputStream",
    "FileReader",
    "FileWriter",
    "PrintStream",
    "createReadStream",
    "readFileSync",
    "Open",
    "ReadFile",
    "open",
    "read_to_string",
];

/// The number and code of the first line that opens a file, and that no `#if`, `if` or `try` guards.
///
/// This is a guess from the source, so it is only worth showing for a program that never works.
pub fn local_file_line(source: &Source) -> Option<(usize, String)> {
    let code = without_comments(source);
    let mut open_conditions = 0_usize;
    let mut has_guard_above = false;
    for (index, line) in code.lines().map(str::trim).enumerate() {
        if line.is_empty() || line == "{" {
            continue;
        }
        let tokens = tokens(line);
        let has_guard = tokens.contains(&"if") || tokens.contains(&"try");
        let is_guarded = open_conditions > 0 || has_guard || has_guard_above;
        if let ["#", "if" | "ifdef" | "ifndef", ..] = tokens[..] {
            open_conditions += 1;
        } else if let ["#", "endif", ..] = tokens[..] {
            open_conditions = open_conditions.saturating_sub(1);
        } else if !is_guarded && opens_file(&tokens) && !line.contains("/dev/std") {
            return Some((index + 1, line.into()));
        }
        has_guard_above = has_guard && !line.contains("__name__");
    }
    None
}

/// Looks for `open("…"`, `open(r"…"` and `ifstream name("…"`.
fn opens_file(tokens: &[&str]) -> bool {
    (0..tokens.len()).any(|start| match tokens[start..] {
        [name, "(", "r", path, ..] | [name, "(", path, ..] | [name, _, "(", path, ..] => {
            FILE_OPENERS.contains(&name) && path.starts_with(['"', '\'', '`'])
        }
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(extension: &str, text: &str) -> Option<(usize, String)> {
        let copy_name = format!("main.{extension}");
        let source = Source { copy_name, text: text.into(), ..Source::default() };
        local_file_line(&source)
    }

    #[test]
    fn each_language_has_its_way_to_open_a_file() {
        for (extension, line) in [
            ("c", r#"freopen("in.txt", "r", stdin);"#),
            ("cpp", r#"ifstream input("in.txt");"#),
            ("go", "file, _ := os.Open(`in.txt`)"),
            ("java", r#"System.setIn(new FileInputStream("in.txt"));"#),
            ("js", "fs.readFileSync('in.txt')"),
            ("kt", r#"File("in.txt").readLines()"#),
            ("py", r#"sys.stdin = open(r"C:\in.txt")"#),
            ("rs", r#"fs::read_to_string("in.txt")"#),
        ] {
            assert_eq!(find(extension, &format!("\n  {line}\n")), Some((2, line.into())));
        }
    }

    #[test]
    fn guards_comments_and_standard_input_do_not_count() {
        for (extension, text) in [
            ("c", "#ifdef LOCAL\nint a;\nfopen(\"in\");\n#endif"),
            ("c", "if (is_local)\n{\nfopen(\"in\");\n}"),
            ("c", "// fopen(\"in\");"),
            ("js", "fs.readFileSync('/dev/stdin')"),
            ("py", "try:\n    open('in')"),
            ("py", "open(0) # open('in')"),
        ] {
            assert_eq!(find(extension, text), None, "{text}");
        }
    }

    #[test]
    fn a_closed_condition_and_a_test_for_main_guard_nothing() {
        assert_eq!(find("c", "#if A\n#endif\nfopen(\"in\");").unwrap().0, 3);
        assert_eq!(find("py", "if __name__ == '__main__':\n    open('in')").unwrap().0, 2);
    }
}
