//! Finds the rows of a nested list that was pasted from code.

use super::{
    line::{Kind, Line},
    plain::MAX_LINES,
};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// Adds to `lines` each innermost bracket of `text` that holds a row, and returns the text after the
/// last one. A row that goes on over several lines takes them out of `below`.
pub(super) fn take_rows<'a>(
    number: usize,
    text: &'a str,
    below: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
    lines: &mut Vec<Line>,
) -> &'a str {
    let value = text.rsplit('=').next().unwrap_or(text).trim_start();
    let value_start = text.len() - value.len();
    let has_words = value.contains(char::is_alphabetic);
    let is_nested =
        value.strip_prefix(OPENING).is_some_and(|inside| inside.trim_start().starts_with(OPENING));

    let mut rest = text;
    for (open, bracket) in text.match_indices(OPENING) {
        if lines.len() > MAX_LINES {
            break;
        }
        // In `f(2, 4)` or a sentence, round brackets hold no row.
        if bracket == "(" && has_words {
            continue;
        }
        let inside = &text[open + 1..];
        let row = if let Some(end) = inside.find(is_bracket) {
            let Some(after) = inside[end..].strip_prefix(CLOSING) else { continue };
            let row = Line::new(number, &inside[..end]);
            let is_row = match row.kind {
                Kind::Row => true,
                // In `a[2][2]` or `Case [1]` there is no row, but `[[2]]` is a whole board.
                Kind::Number => is_nested && open >= value_start,
                Kind::Typo => row.numeric_count > 1,
                Kind::Label | Kind::Text => false,
            };
            if !is_row {
                continue;
            }
            rest = after;
            row
        } else {
            let Some(row) = finish_row(number, inside, below) else { break };
            rest = "";
            row
        };
        let ends_list = rest.trim_start().starts_with(CLOSING);
        lines.push(Line { bracketed: true, ends_list, indent: 0, ..row });
    }

    let has_rows = rest.len() < text.len();
    let rest = rest.trim_start_matches(|mark| is_bracket(mark) || ",; ".contains(mark));
    if has_rows || rest.is_empty() { rest } else { text }
}

/// A row with one number on each line, as JSON printers write it.
fn finish_row<'a>(
    number: usize,
    start: &str,
    below: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
) -> Option<Line> {
    let mut cells = start.to_owned();
    let mut ahead = below.clone();
    loop {
        let (_, text) = ahead.next()?;
        let (inside, after) = text.split_once(CLOSING).unwrap_or((text, ""));
        let cell = Line::new(number, inside);
        if cell.word_count > 1 || !cell.is_numbers() || after.contains(OPENING) {
            return None;
        }
        cells += " ";
        cells += inside;
        if text.contains(CLOSING) {
            break;
        }
    }
    let row = Line::new(number, &cells);
    if row.word_count == 0 || !row.is_numbers() {
        return None;
    }
    *below = ahead;
    Some(row)
}

fn is_bracket(mark: char) -> bool {
    OPENING.contains(&mark) || CLOSING.contains(&mark)
}
