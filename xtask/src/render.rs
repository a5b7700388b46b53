//! Turns reports into text. Nothing here decides anything.

pub(crate) mod board;
pub(crate) mod chart;
pub(crate) mod comparison;
mod failure;
mod finding;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod junit;
pub(crate) mod text;

use std::time::Duration;

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};
use judge2048_engine::Direction;
use unicode_width::UnicodeWidthStr;

const LINE_WIDTH: usize = 80;

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const NOTICE: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const STRONG: Style = Style::new().bold();

/// Escapes control characters, so that somebody's text cannot steer the terminal.
pub(crate) fn visible(text: &str) -> String {
    let mut shown = String::new();
    for c in text.replace("\r\n", "\n").chars() {
        let changes_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let never_shown = matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}');
        if c.is_control() && c != '\n' && c != '\t' || changes_direction || never_shown {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Like [`visible`], for a name that must stay on its line.
pub(crate) fn one_line(text: &str) -> String {
    visible(text).replace('\n', "\\n").replace('\t', "\\t")
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn sequence(moves: &[Direction]) -> String {
    moves.iter().map(Direction::to_string).collect::<Vec<_>>().join(", ")
}

pub(crate) fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

/// A time with about three digits, in a unit that suits it.
pub(crate) fn time(duration: Duration) -> String {
    let nanoseconds = duration.as_secs_f64() * 1e9;
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let (size, unit) =
        units.into_iter().find(|&(size, _)| nanoseconds >= size).unwrap_or((1.0, "ns"));
    let value = nanoseconds / size;
    let decimals =
        if size > 1.0 { usize::from(value < 100.0) + usize::from(value < 10.0) } else { 0 };
    format!("{value:.decimals$} {unit}")
}

pub(crate) fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

/// "left", "left and up", or "left, up and down".
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// A paragraph after a label, broken at spaces, with its later lines under the first.
pub(crate) fn wrapped(label: &str, text: &str) -> String {
    let mut lines = vec![label.to_owned()];
    for word in text.split(' ') {
        if lines.last().is_some_and(|line| line.width() + word.width() > LINE_WIDTH) {
            lines.push(" ".repeat(label.width()));
        }
        lines.last_mut().into_iter().for_each(|line| line.extend([word, " "]));
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

pub(crate) fn indented(text: &str, spaces: usize) -> String {
    let indent =
        |line: &str| if line.is_empty() { "\n".into() } else { format!("{:spaces$}{line}\n", "") };
    text.lines().map(indent).collect()
}

/// Lines the cells up in columns. Hangul is two columns wide, and a colour has no width.
pub(crate) fn table(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let width = |cell: &String| strip_str(cell).to_string().width();
    let rows: Vec<Vec<String>> = rows.into_iter().collect();
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(width).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns).map(widest).collect();

    let line = |row: &Vec<String>| {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, full)| cell.clone() + &" ".repeat(full + 2 - width(cell)));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// A word as a shell needs it.
pub(crate) fn quoted(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.into(), Into::into)
}
