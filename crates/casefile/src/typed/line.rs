//! One line as plain words, and what kind of line it is.

use judge2048_engine::Tile;

use super::label;
use crate::error::{ErrorKind, LineError};

/// The word that stands for nothing between two commas.
pub(super) const EMPTY_CELL: &str = "(empty)";
/// What people write in place of 0. It is refused later, but it must not hide the row.
const STAND_INS: [&str; 5] = [EMPTY_CELL, ".", "-", "_", "·"];
const CELL_SEPARATORS: [char; 3] = [',', ';', '|'];
const WORD_SEPARATORS: [char; 3] = [' ', '"', '\''];
const SIZE_NAMES: [&str; 5] = ["n", "size", "input", "크기", "입력"];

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
    /// Its place in the text. The first line is 1.
    pub(super) number: usize,
    /// The words, with one space between them.
    pub(super) words: String,
    pub(super) word_count: usize,
    /// How many of the words look like numbers.
    pub(super) numeric_count: usize,
    /// The empty spreadsheet cells before the first word.
    pub(super) indent: usize,
    /// One bit for each tab-separated column that holds a word. 0 if tabs do not separate the words.
    pub(super) tab_columns: u64,
    /// A row of a nested list.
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
        let is_separator =
            |mark: char| CELL_SEPARATORS.contains(&mark) || WORD_SEPARATORS.contains(&mark);
        let margin = text.len() - text.trim_start_matches(is_separator).len();
        line.indent = text[..margin].matches([',', ';']).count();

        for cell in text.trim_matches(is_separator).split(CELL_SEPARATORS) {
            if line.word_count > 0 && cell.trim_matches(WORD_SEPARATORS).is_empty() {
                line.push(EMPTY_CELL);
            }
            for word in cell.split(WORD_SEPARATORS).filter(|word| !word.is_empty()) {
                line.push(word);
            }
        }
        line.kind = line.classify();
        line
    }

    fn push(&mut self, word: &str) {
        let (whole, fraction) = word.split_once('.').unwrap_or((word, "0"));
        let unsigned = whole.strip_prefix(['-', '+']).unwrap_or(whole);
        let is_number = is_digits(unsigned) && is_digits(fraction);
        // A spreadsheet may write 2 as 2.0. But 2.000 is two thousand in some countries.
        let is_whole = is_number && matches!(fraction, "0" | "00");

        if self.word_count > 0 {
            self.words.push(' ');
        }
        self.words += if is_whole { whole } else { word };
        self.word_count += 1;
        if is_number || STAND_INS.contains(&word) {
            self.numeric_count += 1;
        }
    }

    fn classify(&self) -> Kind {
        if self.word_count == 1 && self.is_numbers() {
            Kind::Number
        } else if self.word_count > 1 && self.is_numbers() {
            Kind::Row
        } else if label::find(&self.words).is_some() {
            Kind::Label
        } else if self.word_count > 1
            && 2 * self.numeric_count >= self.word_count
            && !self.is_title()
        {
            Kind::Typo
        } else {
            Kind::Text
        }
    }

    /// Such as `Case 1`.
    fn is_title(&self) -> bool {
        let first = self.first_word();
        self.word_count == 2 && first.len() > 2 && first.chars().all(char::is_alphabetic)
    }

    fn first_word(&self) -> &str {
        self.words.split(' ').next().unwrap_or_default()
    }

    pub(super) fn is_numbers(&self) -> bool {
        self.numeric_count == self.word_count
    }

    pub(super) fn first_number(&self) -> Option<u64> {
        self.first_word().parse().ok()
    }

    pub(super) fn is_tile(&self) -> bool {
        self.words.parse().is_ok_and(|value| Tile::new(value).is_some())
    }

    /// The number itself, or the 3 of `N = 3`, `size: 3` or `3x3`.
    pub(super) fn size_word(&self) -> &str {
        let Some((name, side)) = self.words.split_once(['=', ':', 'x', 'X', '×']) else {
            return &self.words;
        };
        let name = name.trim();
        let side = side.trim();
        let is_size =
            name == side || SIZE_NAMES.iter().any(|known| name.eq_ignore_ascii_case(known));
        if is_size && side.parse::<u8>().is_ok() { side } else { &self.words }
    }

    pub(super) fn size(&self) -> Option<usize> {
        self.size_word().parse::<u16>().ok().map(usize::from)
    }

    /// Whether `row` is the first row, or all cells, of a board of this size.
    pub(super) fn is_size_of(&self, row: &Self) -> bool {
        self.size().is_some_and(|side| row.word_count == side || row.word_count == side * side)
    }

    /// A size that does not fit is an error to report, so a whole row is taken whatever its length.
    pub(super) fn may_be_size_of(&self, next: &Self) -> bool {
        if self.bracketed || self.words == "0" {
            return false;
        }
        match (self.kind, next.kind) {
            (Kind::Number, Kind::Row) => true,
            (Kind::Number, Kind::Typo) => self.size() == Some(next.word_count),
            (_, Kind::Row) => self.size().is_some_and(|side| next.word_count != side * side + 1),
            _ => false,
        }
    }

    pub(super) fn may_be_row_above(&self, row: &Self) -> bool {
        self.kind == Kind::Typo && (self.word_count == row.word_count || self.has_one_slip())
    }

    /// Numbers and one other word are surely a row, unless they name the game. Taken for a title, the
    /// row would be lost in silence.
    pub(super) fn has_one_slip(&self) -> bool {
        self.numeric_count > 1
            && self.numeric_count + 1 == self.word_count
            && !self.words.contains("2048")
    }

    /// A whole input on one line: N, then N² cells.
    pub(super) fn is_whole_input(&self) -> bool {
        let side = self.word_count.saturating_sub(1).isqrt();
        side > 0 && side * side + 1 == self.word_count && self.first_number() == Some(side as u64)
    }

    /// The error for a line whose first number could be a size as well as a tile.
    pub(super) fn size_or_tile_error(&self) -> LineError {
        LineError::new(self.number, ErrorKind::SizeOrTile(self.first_number().unwrap_or_default()))
    }
}

/// Whether a word is 0 or a tile.
pub(super) fn is_cell(word: &str) -> bool {
    word.parse().is_ok_and(|value| value == 0 || Tile::new(value).is_some())
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
