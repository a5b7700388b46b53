//! Reports for a post or a pull request.

use judge2048_compare::Comparison;
use judge2048_judge::Verdicts;

use crate::{
    block::Table,
    catalogue::Words,
    describe::{comparison, roster},
    draw::Pen,
};

/// One row for each submission.
pub fn verdicts(words: &Words, verdicts: &Verdicts) -> String {
    aligned(&roster::table(words, verdicts), "---|--:|--:|--:|---|--:|---|")
}

pub fn comparison(words: &Words, found: &Comparison) -> String {
    let mut parts: Vec<String> =
        comparison::notes(words, found).iter().map(|note| escaped(note) + "\n").collect();
    for (title, blocks) in comparison::problems(words, found) {
        // Nothing can end an indented code block early, as three backticks could end a fenced one.
        let details = textwrap::indent(&Pen::plain(words).draw(&blocks), "    ");
        parts.push(format!("### {}\n\n{details}", escaped(&title)));
    }
    for table in comparison::tables(words, found) {
        parts.push(aligned(&table, &"--:|".repeat(table.rows[0].len() - 1)));
    }
    parts.join("\n")
}

/// `rule` aligns the columns after the first.
fn aligned(Table { title, rows }: &Table, rule: &str) -> String {
    let line = |cells: &Vec<String>| {
        format!("| {} |\n", cells.iter().map(|cell| escaped(cell)).collect::<Vec<_>>().join(" | "))
    };
    let body: String = rows[1..].iter().map(line).collect();
    format!("### {title}\n\n{}|---|{rule}\n{body}", line(&rows[0]))
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
