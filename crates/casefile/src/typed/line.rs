//! One line as plain words.

use super::label;

/// The word that stands for nothing between two commas.
pub(super) const EMPTY_CELL: &str = "(empty)";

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
    /// One bit for each tab-separated column that holds a word. 0 if tabs do not separate the words.
    pub(super) tab_columns: u64,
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
        // A stand-in for 0 is refused later, but it must not hide the row.
        self.numeric += usize::from(numeric || [EMPTY_CELL, ".", "-", "_", "·"].contains(&word));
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
        let is_heading = self.count == 2
            && self
                .words
                .split(' ')
                .next()
                .is_some_and(|word| word.len() > 2 && word.chars().all(char::is_alphabetic));
        let mostly_numbers = 2 * self.numeric >= self.count && !is_heading;
        self.count == side && side > 1 && mostly_numbers && label::find(&self.words).is_none()
    }

    pub(super) fn first_number(&self) -> Option<u64> {
        self.words.split(' ').next()?.parse().ok()
    }
}
