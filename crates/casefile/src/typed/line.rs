//! Turns each line, however it was typed, into plain words.

use super::{Flaw, brackets, label};

/// The word that stands for nothing between two commas.
pub(super) const EMPTY_CELL: &str = "(empty)";
/// Memory grows with the number of lines, so it has a limit of its own.
const MAX_LINES: usize = 2_000_000;

/// A line that is not blank. A nested list gives one `Line` for each of its rows.
#[derive(Debug, Default)]
pub(super) struct Line {
    pub(super) number: usize,
    /// The words, with one space between them.
    pub(super) words: String,
    pub(super) count: usize,
    /// How many of the words look like numbers.
    pub(super) numeric: usize,
    /// The empty spreadsheet cells before the first word.
    pub(super) indent: usize,
    pub(super) bracketed: bool,
    /// The last row of a nested list.
    pub(super) ends_list: bool,
    /// The first character of the `//` or `#` that the line starts with.
    pub(super) comment: Option<char>,
    /// A block comment or a docstring ends before this line.
    pub(super) after_comment: bool,
}

impl Line {
    pub(super) fn new(number: usize, text: &str) -> Self {
        let mut line = Self { number, ..Self::default() };
        let filled = |c: char| !matches!(c, ',' | ';' | '|' | ' ' | '"' | '\'');
        let start = text.find(filled).unwrap_or(text.len());
        line.indent = text[..start].matches([',', ';']).count();

        for cell in text[start..].trim_end_matches(|c| !filled(c)).split([',', ';', '|']) {
            let mut words = cell.split([' ', '"', '\'']).filter(|word| !word.is_empty()).peekable();
            if words.peek().is_none() && line.count > 0 {
                line.push(EMPTY_CELL);
            }
            words.for_each(|word| line.push(word));
        }
        line
    }

    fn push(&mut self, word: &str) {
        let digits =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let (whole, fraction) = word.split_once('.').unwrap_or((word, "0"));
        let numeric = digits(whole.strip_prefix(['-', '+']).unwrap_or(whole)) && digits(fraction);
        if self.count > 0 {
            self.words.push(' ');
        }
        // A spreadsheet may write 2 as 2.0. But 2.000 is two thousand in some countries.
        self.words.push_str(if numeric && matches!(fraction, "0" | "00") { whole } else { word });
        self.count += 1;
        self.numeric += usize::from(numeric || word == EMPTY_CELL);
    }

    pub(super) fn is_numbers(&self) -> bool {
        self.numeric == self.count
    }

    pub(super) fn is_lone_number(&self) -> bool {
        self.count == 1 && self.is_numbers()
    }

    pub(super) fn is_row(&self) -> bool {
        self.count > 1 && self.is_numbers()
    }

    /// A row of a board of this side, but for a typing mistake.
    pub(super) fn is_mistyped_row(&self, side: usize) -> bool {
        let mostly_numbers = 2 * self.numeric >= self.count;
        self.count == side && side > 1 && mostly_numbers && label::find(&self.words).is_none()
    }

    pub(super) fn first_number(&self) -> Option<u64> {
        self.words.split(' ').next()?.parse().ok()
    }
}

/// The lines of a text, as messages number them.
pub(super) fn split(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\u{85}', '\u{2028}', '\u{2029}'])
}

pub(super) fn lines(text: &str) -> Result<Vec<Line>, Flaw> {
    let plain: String = text.chars().filter_map(plain_character).collect();
    let mut lines = Vec::new();
    let mut source = (1..).zip(split(&plain));
    let mut after_comment = false;

    while let Some((number, raw)) = source.next() {
        let (text, comment) = without_comment_marks(raw);
        let first_new = lines.len();
        let rest = brackets::take_rows(number, text, &mut source, &mut lines, MAX_LINES);
        // A remark or an answer may follow a row on the same line.
        let remark = [rest.find("//"), rest.find("/*"), rest.find(" #"), label::find(rest)];
        let (row, remark) = rest.split_at(remark.into_iter().flatten().min().unwrap_or(rest.len()));
        let row = Line::new(number, row);
        let mut parts = [Line::new(number, rest), Line::default()];
        if row.is_numbers() {
            let follows_row = row.count > 0 || lines.len() > first_new;
            // Any other remark would come between the rows of the board.
            let matters = !follows_row || label::find(remark).is_some();
            parts = [row, Line::new(number, if matters { remark } else { "" })];
        }
        // A line of dashes is a rule, as under the head of a Markdown table.
        lines
            .extend(parts.into_iter().filter(|line| line.words.contains(|c| !" -:=+".contains(c))));

        for line in &mut lines[first_new..] {
            line.comment = comment;
            line.after_comment = std::mem::take(&mut after_comment);
        }
        after_comment |= ["*/", "\"\"\"", "'''"].iter().any(|end| raw.trim_end().ends_with(end));
        if lines.len() > MAX_LINES {
            let message = format!("the input is past the limit of {MAX_LINES} lines and rows");
            return Err(Flaw { line: number, message, help: "split it into parts" });
        }
    }

    // `# 1` is a heading, unless it is part of a comment that holds a board or an answer.
    for i in 0..lines.len() {
        let in_notes = |line: &Line| {
            line.comment.is_some() && (line.is_numbers() || label::find(&line.words).is_some())
        };
        let alone =
            ![i.wrapping_sub(1), i + 1].iter().any(|&near| lines.get(near).is_some_and(in_notes));
        if lines[i].comment == Some('#') && lines[i].count == 1 && alone {
            lines[i].numeric = 0;
        }
    }
    Ok(lines)
}

/// The ASCII form of a space, digit or sign; `None` for a character that cannot be seen.
fn plain_character(c: char) -> Option<char> {
    match c {
        '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\0' | '\x1a' | '\u{ad}' | '\u{feff}' | '\u{200b}'..='\u{200f}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' => None,
        // The Hangul filler looks like a space, and Korean sites use it as one.
        '\u{3164}' | '\u{2800}' | '`' => Some(' '),
        '\u{2018}'..='\u{201d}' => Some('"'),
        '\u{2212}' | '\u{2013}' => Some('-'),
        // Full-width forms, as an East Asian keyboard types them.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// The text inside comment and quotation marks, and the mark if it is a line comment.
fn without_comment_marks(line: &str) -> (&str, Option<char>) {
    let line = line.trim();
    let comment = line.chars().next().filter(|_| line.starts_with("//") || line.starts_with('#'));
    let inside = line.trim_start_matches(['/', '*', '#', '>', ' ']);
    (inside.strip_suffix("*/").unwrap_or(inside).trim_end_matches('*'), comment)
}
