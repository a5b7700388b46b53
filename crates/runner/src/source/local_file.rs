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

/// The first such line outside `#if` blocks, where people keep the harmless ones.
pub(super) fn find(code: &str) -> Option<(usize, String)> {
    let mut open_conditions: usize = 0;
    for (number, line) in (1..).zip(code.lines()) {
        match code::tokens(line).as_slice() {
            ["#", "if" | "ifdef" | "ifndef", ..] => open_conditions += 1,
            ["#", "endif", ..] => open_conditions = open_conditions.saturating_sub(1),
            tokens if open_conditions == 0 && opens_file(tokens) && !line.contains("/dev/std") => {
                return Some((number, line.trim().into()));
            }
            _ => {}
        }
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
