//! Reports for a post or a pull request.

use judge2048_judge::commands::{Comparison, Verdicts};

use super::draw::Palette;
use crate::{
    block::Table,
    words::{comparison, roster},
};

pub fn verdicts(verdicts: &Verdicts) -> String {
    aligned(&roster::table(&roster::rows(verdicts)), "---|--:|--:|--:|---|--:|---|")
}

pub fn comparison(found: &Comparison) -> String {
    let mut parts: Vec<String> =
        comparison::notes(found).iter().map(|it| escaped(it) + "\n").collect();
    for (title, blocks) in comparison::problems(found) {
        // Nothing can end an indented code block early, as three backticks could end a fenced one.
        let details = textwrap::indent(&Palette::PLAIN.draw(&blocks), "    ");
        parts.push(format!("### {}\n\n{details}", escaped(&title)));
    }
    parts.extend(comparison::tables(found).iter().map(table));
    parts.join("\n")
}

fn table(table: &Table) -> String {
    aligned(table, &"--:|".repeat(table.rows[0].len() - 1))
}

/// `rule` aligns the columns after the first.
fn aligned(Table { title, rows }: &Table, rule: &str) -> String {
    let line = |cells: &Vec<String>| {
        format!("| {} |\n", cells.iter().map(|cell| escaped(cell)).collect::<Vec<_>>().join(" | "))
    };
    let body = rows[1..].iter().map(line);
    format!("### {title}\n\n{}|---|{rule}\n{}", line(&rows[0]), body.collect::<String>())
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        _ if r"\`*_[]|~#$".contains(c) => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
