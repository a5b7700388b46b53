//! Numbers, columns and paragraphs as plain text.

use std::{path::Path, time::Duration};

use judge2048_casefile::visible;
use judge2048_engine::Board;
use textwrap::{Options, WordSplitter, core::display_width};

pub(crate) const LINE_WIDTH: usize = 80;
/// Stands for a space that no line ends at. Unicode gives it to no character.
const GLUE: &str = "\u{fdd0}";

/// Like [`visible`], for a name that must stay on its line.
pub fn one_line(text: &str) -> String {
    visible(text).replace('\n', "\\n").replace('\t', "\\t")
}

/// A word as this system's shell needs it, on one line.
pub fn quoted(word: &str) -> String {
    if cfg!(windows) {
        let is_plain = word.chars().all(|c| c.is_alphanumeric() || r"\/._-:".contains(c));
        return if is_plain { word.into() } else { format!("\"{word}\"") };
    } else if one_line(word) != word {
        // A tab would not survive being copied from a terminal.
        let escape = |byte: u8| match byte.is_ascii_alphanumeric() || b"./ ".contains(&byte) {
            true => char::from(byte).to_string(),
            false => format!("\\{byte:03o}"),
        };
        return format!("\"$(printf '{}')\"", word.bytes().map(escape).collect::<String>());
    }
    shlex::try_quote(word).map_or_else(|_| word.into(), Into::into)
}

/// The same for a path, which must not pass for an option.
pub fn quoted_path(path: &Path) -> String {
    let path = path.to_string_lossy();
    quoted(&if path.starts_with('-') { format!("./{path}") } else { path.into() })
}

/// A time with about three digits, in a unit that suits it.
pub(crate) fn time(duration: Duration) -> String {
    for (size, unit) in [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")] {
        let value = duration.div_duration_f64(Duration::from_secs_f64(size));
        if value >= 1.0 {
            let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
            return format!("{value:.decimals$} {unit}");
        }
    }
    format!("{} ns", duration.as_nanos())
}

pub(crate) fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

/// A paragraph after a label, with its later lines under the first.
pub(crate) fn wrapped(label: &str, text: &str) -> String {
    let indent = " ".repeat(display_width(label));
    let options = Options::new(LINE_WIDTH).initial_indent(label).subsequent_indent(&indent);
    // Code in backticks stays on one line.
    let is_code = |index: usize, part: &str| index % 2 == 1 && part.len() < LINE_WIDTH / 2;
    let glued = text.split('`').enumerate().map(|(index, part)| match is_code(index, part) {
        true => part.replace(' ', GLUE),
        false => part.into(),
    });
    let options = options.break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(&glued.collect::<Vec<_>>().join("`"), options).replace(GLUE, " ") + "\n"
}

pub(crate) fn indented(text: &str) -> String {
    textwrap::indent(&format!("{}\n", text.trim_end()), "  ")
}

/// Lines the cells up in columns. Hangul is two columns wide, and a colour has no width.
pub(crate) fn columns(rows: &[Vec<String>]) -> String {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for (column, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        widths[column] = display_width(cell).max(widths[column]);
    }
    let mut text = String::new();
    for row in rows {
        let pad = |(cell, width): (&String, &usize)| {
            format!("{cell}{}", " ".repeat(width + 2 - display_width(cell)))
        };
        text.extend([row.iter().zip(&widths).map(pad).collect::<String>().trim_end(), "\n"]);
    }
    text
}

/// Like [`columns`], but a row that is too wide goes on below its first two cells.
pub(crate) fn folded_columns(rows: &[Vec<String>]) -> String {
    let table = columns(rows);
    if table.lines().all(|line| display_width(line) <= LINE_WIDTH) {
        return table;
    }
    let fold = |row: &Vec<String>| {
        let line = row.join("  ");
        match display_width(&line) <= LINE_WIDTH {
            true => line + "\n",
            false => format!("{}\n{}", row[..2].join("  "), wrapped("  ", &row[2..].join("  "))),
        }
    };
    rows.iter().map(fold).collect()
}

pub(crate) fn cell_width(board: &Board) -> usize {
    board.largest_tile().to_string().len()
}

pub(crate) fn rows(board: &Board, width: usize, empty: &str) -> Vec<String> {
    let cell = |&value: &u64| match value {
        0 => format!("{empty:>width$}"),
        _ => format!("{value:>width$}"),
    };
    board.to_rows().iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ")).collect()
}
