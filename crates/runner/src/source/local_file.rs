//! Finds the line that opens a file of the author's own machine.

use super::code;
use crate::language::BUILT_IN;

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

/// Looks for `open("…"`, `open(r"…"` and `ifstream name("…"`.
/// Languages borrow each other's openers.
fn opens_file(tokens: &[&str]) -> bool {
    (0..tokens.len()).any(|start| match tokens[start..] {
        [name, "(", "r", path, ..] | [name, "(", path, ..] | [name, _, "(", path, ..] => {
            let is_opener = BUILT_IN.iter().any(|language| language.file_openers.contains(&name));
            is_opener && path.starts_with(['"', '\'', '`'])
        }
        _ => false,
    })
}
