//! Finds the rows of a nested list that was pasted from code.

use super::line::{Kind, Line};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// Adds to `lines` each innermost bracket of `text` that holds a row, until there are `most`.
/// Returns the text after the last row. A row that goes on over several lines uses up `source`.
pub(super) fn take_rows<'a>(
    number: usize,
    text: &'a str,
    source: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
    lines: &mut Vec<Line>,
    most: usize,
) -> &'a str {
    let value = text.rsplit('=').next().unwrap_or(text).trim_start();
    // In `f(2, 4)` or a sentence, round brackets hold no row.
    let is_code = value.contains(char::is_alphabetic);
    // In `a[2][2]` or `Case [1]` there is no row either, but `[[2]]` is a whole board.
    let nested =
        value.strip_prefix(OPENING).is_some_and(|rest| rest.trim_start().starts_with(OPENING));

    let (mut rest, mut unread) = (text, text);
    while let Some(open) = unread.find(OPENING).filter(|_| lines.len() <= most) {
        let round = unread[open..].starts_with('(');
        let in_value = unread.len() - open <= value.len();
        unread = &unread[open + 1..];
        let row = match unread.find(is_bracket) {
            _ if round && is_code => continue,
            Some(close) if unread[close..].starts_with(CLOSING) => {
                let row = Line::new(number, &unread[..close]);
                match row.kind {
                    Kind::Row => {}
                    Kind::Number if nested && in_value => {}
                    Kind::Typo if row.numeric > 1 => {}
                    _ => continue,
                }
                rest = &unread[close + 1..];
                row
            }
            Some(_) => continue,
            None => {
                let Some(row) = finish_row(number, unread, source) else { break };
                rest = "";
                row
            }
        };
        let ends_list = rest.trim_start().starts_with(CLOSING);
        lines.push(Line { bracketed: true, ends_list, indent: 0, ..row });
    }
    let after_brackets = rest.trim_start_matches(|c| is_bracket(c) || ",; ".contains(c));
    if after_brackets.is_empty() || rest.len() < text.len() { after_brackets } else { text }
}

/// A row with one number on each line, as JSON printers write it.
fn finish_row<'a>(
    number: usize,
    start: &str,
    source: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
) -> Option<Line> {
    let mut cells = start.to_owned();
    let mut ahead = source.clone();
    while let Some((_, text)) = ahead.next() {
        let (inside, after) = text.split_once(CLOSING).unwrap_or((text, ""));
        let cell = Line::new(number, inside);
        if cell.count > 1 || !cell.is_numbers() || after.contains(OPENING) {
            return None;
        }
        cells.extend([" ", inside]);
        if inside.len() < text.len() {
            let row = Line::new(number, &cells);
            return (row.count > 0 && row.is_numbers()).then(|| {
                *source = ahead;
                row
            });
        }
    }
    None
}

fn is_bracket(c: char) -> bool {
    OPENING.contains(&c) || CLOSING.contains(&c)
}
