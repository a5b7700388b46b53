//! Reports for a post or a pull request.

use judge2048_compare::Comparison;
use judge2048_judge::Verdicts;

use crate::{
    block::Table,
    catalogue::Words,
    describe::{
        class::{self, Entry, FAULT},
        comparison, roster,
    },
    draw::Pen,
    say,
};

/// The summary of a class, and one row for each submission.
pub fn verdicts(words: &Words, verdicts: &Verdicts, class: &[&Entry]) -> String {
    let mut rows = vec![roster::headings(words)];
    for entry in class {
        let mut cells = entry.cells.clone();
        let fault = Some(cells[FAULT].clone()).filter(|fault| !fault.is_empty());
        cells[FAULT] = Vec::from_iter(fault.into_iter().chain(entry.notes(words))).join(" · ");
        rows.push(cells);
    }
    rows.extend(roster::faulty_cases(words, verdicts).map(|row| roster::cells(words, row)));
    let table = Table { title: say!(words, "page.verdicts"), rows };
    let table = aligned(&table, "---|--:|--:|--:|---|--:|---|");
    if class::is_class(verdicts) { overview(words, class) + "\n" + &table } else { table }
}

fn overview(words: &Words, class: &[&Entry]) -> String {
    let mut text =
        format!("### {}\n\n{}\n", say!(words, "class.summary"), class::counts(words, class));
    for group in class::groups(words, class) {
        let names = Vec::from_iter(group.members.iter().map(|&index| class[index].cell(0)));
        text += &format!("\n- **{}** {}\n", escaped(&group.title), escaped(&names.join(", ")));
        if let Some((caption, example)) = group.example {
            let board = example.on_one_line().map(|board| format!("`{board}`"));
            let board = board.unwrap_or_else(|| say!(words, "class.large"));
            text += &format!("  - {} {board}\n", escaped(&caption));
        }
    }
    text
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
