//! Numbers, columns and paragraphs as plain text.

use std::{path::Path, time::Duration};

use judge2048_engine::Board;
use judge2048_text::visible;
use judge2048_trace::Rows;
use textwrap::{Options, WordSplitter, core::display_width};

pub(crate) const LINE_WIDTH: usize = 80;
/// For somebody's output, and for output that the user has asked to see.
const MOST_LINES: usize = 12;
const MOST_LINES_ASKED_FOR: usize = 200;
const MOST_COMPILER_LINES: usize = 30;
const MOST_COLUMNS: usize = 200;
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
    }
    // A tab would not survive being copied from a terminal.
    if one_line(word) != word {
        let escape = |byte: u8| match byte {
            b'.' | b'/' | b' ' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => {
                char::from(byte).to_string()
            }
            _ => format!("\\{byte:03o}"),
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

/// `1,398,100`
pub(crate) fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `3-5, 9`, for numbers in rising order.
pub(crate) fn ranges(numbers: impl IntoIterator<Item = usize>) -> String {
    let numbers = Vec::from_iter(numbers);
    let range = |run: &[usize]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => Vec::from_iter(run.iter().map(usize::to_string)).join(", "),
    };
    Vec::from_iter(numbers.chunk_by(|one, next| one + 1 == *next).map(range)).join(", ")
}

/// The rows that a text takes on a terminal.
pub(crate) fn height(text: &str) -> usize {
    text.lines().map(|line| display_width(line).div_ceil(LINE_WIDTH).max(1)).sum()
}

/// A board in the form of those that a program holds.
pub(crate) fn signed(board: &Board) -> Rows {
    let row = |row: Vec<u64>| row.into_iter().map(u64::cast_signed).collect();
    board.to_rows().into_iter().map(row).collect()
}

/// The number alone.
pub(crate) fn megabytes(bytes: u64) -> String {
    format!("{:.1}", bytes as f64 / f64::from(1 << 20))
}

/// `.c .cpp`
pub(crate) fn dotted(extensions: &[String]) -> String {
    extensions.iter().map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(" ")
}

/// The start of a compiler's message. The first errors matter most; later ones often follow from them.
pub(crate) fn first_lines(message: &str) -> String {
    let mut lines: Vec<String> = message.lines().map(shortened).collect();
    if lines.len() > MOST_COMPILER_LINES {
        lines.splice(MOST_COMPILER_LINES.., ["...".into()]);
    }
    lines.join("\n")
}

/// The start and the end of somebody's output.
pub(crate) fn excerpt(text: &str) -> String {
    both_ends(text, MOST_LINES)
}

/// The same for output that the user has asked to see.
pub(crate) fn long_excerpt(text: &str) -> String {
    both_ends(text, MOST_LINES_ASKED_FOR)
}

fn both_ends(text: &str, most: usize) -> String {
    let mut lines: Vec<String> = text.trim().lines().map(shortened).collect();
    if lines.len() > most + 1 {
        lines.splice(most / 2..lines.len() - most / 2, ["...".into()]);
    }
    lines.join("\n")
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(MOST_COLUMNS) {
        Some((cut, _)) => visible(&line[..cut]) + " ...",
        None => visible(line.trim_end()),
    }
}

/// A paragraph after a label, with its later lines under the first.
pub(crate) fn wrapped(label: &str, text: &str) -> String {
    let indent = " ".repeat(display_width(label));
    let options = Options::new(LINE_WIDTH)
        .initial_indent(label)
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    // Code in backticks stays on one line.
    let mut parts: Vec<String> = text.split('`').map(String::from).collect();
    for code in parts.iter_mut().skip(1).step_by(2).filter(|code| code.len() < LINE_WIDTH / 2) {
        *code = code.replace(' ', GLUE);
    }
    textwrap::fill(&parts.join("`"), options).replace(GLUE, " ") + "\n"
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
        if display_width(&line) <= LINE_WIDTH {
            return line + "\n";
        }
        format!("{}\n{}", row[..2].join("  "), wrapped("  ", &row[2..].join("  ")))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_has_three_digits_in_a_unit_that_suits_it() {
        let times = [7, 1_500, 57_900_000, 230_000_000_000].map(Duration::from_nanos);
        assert_eq!(times.map(time), ["7 ns", "1.50 µs", "57.9 ms", "230 s"]);
    }

    #[test]
    fn numbers_come_in_groups_and_ranges() {
        assert_eq!([999, 1000, 1_398_010].map(grouped), ["999", "1,000", "1,398,010"]);
        assert_eq!(ranges([3, 4, 5, 9, 11, 12]), "3-5, 9, 11, 12");
    }

    #[test]
    fn a_paragraph_hangs_under_its_label_and_keeps_code_whole() {
        let start = "word ".repeat(14);
        let expected = format!("해결: {}\n      `2 2 4` stays.\n", start.trim_end());
        assert_eq!(wrapped("해결: ", &format!("{start}`2 2 4` stays.")), expected);
    }

    #[test]
    fn hangul_takes_two_columns_and_a_colour_none() {
        let rows =
            [["김", "a"], ["\x1b[1mkim\x1b[0m", "b"]].map(|row| row.map(String::from).into());
        assert_eq!(columns(&rows), "김   a\n\x1b[1mkim\x1b[0m  b\n");
    }

    #[test]
    fn an_excerpt_keeps_both_ends_and_cannot_steer_a_terminal() {
        let output: String = (1..=100).map(|number| format!("{number}\n")).collect();
        let shown = excerpt(&(output + "\x1b[2J"));
        assert_eq!(shown.replace('\n', " "), r"1 2 3 4 5 6 ... 96 97 98 99 100 \u{1b}[2J");
    }

    #[test]
    #[cfg(unix)]
    fn a_quoted_path_is_one_word_and_no_option() {
        assert_eq!(quoted_path(Path::new("my file.py")), "'my file.py'");
        assert_eq!(quoted_path(Path::new("-p")), "./-p");
        assert_eq!(quoted("a\tb"), r#""$(printf 'a\011b')""#);
    }
}
