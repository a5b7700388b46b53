//! Finds the line that opens a file of the author's own machine.

use super::code;

const OPENERS: [&str; 13] = [
    "freopen",
    "fopen",
    "open",
    "Open",
    "File",
    "FileReader",
    "FileInputStream",
    "FileWriter",
    "PrintStream",
    "readFileSync",
    "createReadStream",
    "read_to_string",
    "ReadFile",
];

/// The first such line that no `#if`, `if` or `try` guards.
pub(super) fn find(code: &str) -> Option<(usize, String)> {
    let (mut open_conditions, mut guard_above) = (0_usize, false);
    for (number, line) in
        (1..).zip(code.lines()).filter(|(_, line)| !matches!(line.trim(), "" | "{"))
    {
        let tokens = code::tokens(line);
        let has_guard = tokens.iter().any(|token| matches!(*token, "if" | "try"));
        let is_guarded = open_conditions > 0 || has_guard || guard_above;
        match tokens.as_slice() {
            ["#", "if" | "ifdef" | "ifndef", ..] => open_conditions += 1,
            ["#", "endif", ..] => open_conditions = open_conditions.saturating_sub(1),
            tokens if !is_guarded && opens_file(tokens) && !line.contains("/dev/std") => {
                return Some((number, line.trim().into()));
            }
            _ => {}
        }
        guard_above = has_guard && !line.contains("__name__");
    }
    None
}

fn opens_file(tokens: &[&str]) -> bool {
    (0..tokens.len()).any(|start| match tokens[start..] {
        ["ifstream" | "ofstream" | "fstream", _, "(", path, ..] => is_quoted(path),
        [name, "(", "r", path, ..] | [name, "(", path, ..] => {
            OPENERS.contains(&name) && is_quoted(path)
        }
        _ => false,
    })
}

fn is_quoted(token: &str) -> bool {
    token.starts_with(['"', '\'', '`'])
}
