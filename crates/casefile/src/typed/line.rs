//! One line as plain words, and what kind of line it is.

use judge2048_engine::Tile;

use super::label;

/// The word that stands for nothing between two commas.
pub(super) const EMPTY_CELL: &str = "(empty)";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Kind {
    /// A size, an answer, or the only cell of a board.
    Number,
    Row,
    /// Mostly numbers: a row with a typing mistake, or a title.
    Typo,
    /// It has a word that announces an answer.
    Label,
    #[default]
    Text,
}

/// A line that is not blank. A nested list gives one `Line` for each of its rows.
#[derive(Debug, Default)]
pub(super) struct Line {
    pub(super) kind: Kind,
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
    /// A comment or a docstring ends before this line.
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
        Self { kind: line.classify(), ..line }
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

    fn classify(&self) -> Kind {
        let is_name = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic);
        match (self.count, self.numeric) {
            (1, 1) => Kind::Number,
            (2.., numeric) if numeric == self.count => Kind::Row,
            _ if label::find(&self.words).is_some() => Kind::Label,
            // `Case 1`
            (2, _) if self.words.split(' ').next().is_some_and(is_name) => Kind::Text,
            (2.., numeric) if 2 * numeric >= self.count => Kind::Typo,
            _ => Kind::Text,
        }
    }

    pub(super) fn is_numbers(&self) -> bool {
        self.numeric == self.count
    }

    pub(super) fn first_number(&self) -> Option<u64> {
        self.words.split(' ').next()?.parse().ok()
    }

    pub(super) fn is_tile(&self) -> bool {
        self.words.parse().is_ok_and(|value| Tile::new(value).is_some())
    }

    /// The number itself, or the 3 of `N = 3`, `size: 3` or `3x3`.
    pub(super) fn size_word(&self) -> &str {
        let Some((name, side)) = self.words.split_once(['=', ':', 'x', 'X', '×']) else {
            return &self.words;
        };
        let (name, side) = (name.trim(), side.trim());
        let is_known = |known: &&str| name.eq_ignore_ascii_case(known);
        let is_size = ["n", "size", "input", "크기", "입력", side].iter().any(is_known);
        if is_size && side.parse::<u8>().is_ok() { side } else { &self.words }
    }

    pub(super) fn size(&self) -> Option<usize> {
        self.size_word().parse::<u16>().ok().map(usize::from)
    }

    /// Whether `row` is the first row, or all cells, of a board of this size.
    pub(super) fn is_size_of(&self, row: &Self) -> bool {
        self.size().is_some_and(|side| row.count == side || row.count == side * side)
    }

    /// A size that does not fit is a fault to report, so a whole row is taken whatever its length.
    pub(super) fn may_be_size_of(&self, next: &Self) -> bool {
        match (self.kind, next.kind) {
            _ if self.bracketed || self.words == "0" => false,
            (Kind::Number, Kind::Row) => true,
            (Kind::Number, Kind::Typo) => self.size() == Some(next.count),
            (_, Kind::Row) => self.size().is_some_and(|side| next.count != side * side + 1),
            _ => false,
        }
    }

    pub(super) fn may_be_row_above(&self, row: &Self) -> bool {
        self.kind == Kind::Typo && (self.count == row.count || self.has_one_slip())
    }

    /// Such a line is surely a row. As a title, it would vanish without a word.
    pub(super) fn has_one_slip(&self) -> bool {
        self.numeric > 1 && self.numeric + 1 == self.count && !self.words.contains("2048")
    }

    /// A whole input on one line: N, then N² cells.
    pub(super) fn is_whole_input(&self) -> bool {
        let side = self.count.saturating_sub(1).isqrt();
        side > 0 && side * side + 1 == self.count && self.first_number() == Some(side as u64)
    }
}
