//! Reduces a text to plain characters, within the limits.

use crate::error::{ErrorKind, LineError};

/// These bound time and memory. Blank lines and repeated spaces do not count.
pub(super) const MAX_LINES: usize = 1_000_000;
const MAX_LINE_BYTES: usize = 64 << 10;

/// The lines of a text, as messages number them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\u{85}', '\u{2028}', '\u{2029}'])
}

/// The same lines in plain characters, with no indent and no repeated spaces.
pub(super) fn plain_text(text: &str) -> Result<String, LineError> {
    let mut plain = String::with_capacity(text.len());
    let mut number = 1;
    let mut filled_lines = 0;
    let mut line_start = 0;
    for character in text.chars().filter_map(plain_character) {
        let is_line_empty = plain.len() == line_start;
        if character == ' ' && (is_line_empty || plain.ends_with(' ')) {
            continue;
        }
        plain.push(character);
        if character == '\n' {
            filled_lines += usize::from(!is_line_empty);
            number += 1;
            line_start = plain.len();
        }
        if filled_lines > MAX_LINES {
            return Err(LineError::new(number, ErrorKind::ManyLines(MAX_LINES)));
        }
        if plain.len() - line_start > MAX_LINE_BYTES {
            return Err(LineError::new(number, ErrorKind::LongLine));
        }
    }
    Ok(plain)
}

/// The ASCII form of a space, digit or sign; `None` for a character that cannot be seen.
fn plain_character(character: char) -> Option<char> {
    match character {
        ' '..='_' | '\t' => Some(character),
        '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\0' | '\x1a' | '\u{ad}' | '\u{feff}' | '\u{200b}'..='\u{200f}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' => None,
        // The Hangul filler looks like a space, and Korean sites use it as one.
        '\u{3164}' | '\u{2800}' | '`' => Some(' '),
        '\u{2018}'..='\u{201d}' => Some('"'),
        '\u{2212}' | '\u{2013}' => Some('-'),
        // Full-width forms, as an East Asian keyboard types them.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        space if space.is_whitespace() => Some(' '),
        other => Some(other),
    }
}
