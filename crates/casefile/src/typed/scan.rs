//! Turns a text, however it was typed, into lines of plain words.

use std::collections::HashMap;

use super::{
    brackets, label,
    line::{Kind, Line},
    plain::{MAX_LINES, plain_text},
};
use crate::error::{ErrorKind, LineError};

const QUOTES: [char; 2] = ['"', '\''];
/// The ends of a block comment and of a docstring.
const COMMENT_ENDS: [&str; 3] = ["*/", "\"\"\"", "'''"];

pub(super) fn lines(text: &str) -> Result<Vec<Line>, LineError> {
    let plain = plain_text(text)?;
    let tab_columns = tab_columns(&plain);
    let plain = plain.replace('\t', " ");
    let mut below = (1..)
        .zip(plain.split('\n'))
        .flat_map(|(number, line)| pieces(line).map(move |piece| (number, piece)));

    let mut lines = Vec::new();
    let mut block_ended = false;
    let mut was_in_comment = false;
    while let Some((number, piece)) = below.next() {
        let first_new = lines.len();
        let rest = brackets::take_rows(number, without_marks(piece), &mut below, &mut lines);
        let follows_row = lines.len() > first_new;
        lines.extend(split_line(number, rest, follows_row).into_iter().filter(has_content));

        let comment = comment_mark(piece);
        for line in &mut lines[first_new..] {
            let is_code_again = was_in_comment && comment.is_none() && line.words.contains('=');
            line.comment = comment;
            line.after_comment = block_ended || is_code_again;
            line.tab_columns = tab_columns.get(&number).copied().unwrap_or(0);
            block_ended = false;
            was_in_comment = comment.is_some();
        }
        if COMMENT_ENDS.iter().any(|end| piece.trim_end().ends_with(end)) {
            block_ended = true;
        }
        if lines.len() > MAX_LINES {
            return Err(LineError::new(number, ErrorKind::ManyLines(MAX_LINES)));
        }
    }
    mark_headings(&mut lines);
    Ok(lines)
}

/// The lines of the input that a line of code holds. Any other line is one piece.
fn pieces(line: &str) -> impl Iterator<Item = &str> + Clone {
    let most = if holds_input(line) { usize::MAX } else { 1 };
    line.splitn(most, QUOTES)
        .flat_map(move |string| string.splitn(most, "\\n"))
        .map(|piece| piece.trim_end_matches("\\r"))
        .filter(|piece| !piece.is_empty())
}

/// Such as `"2\n2 2\n0 4"`, or `['2', '2 2', '0 4']`.
fn holds_input(line: &str) -> bool {
    let ends_in_digit =
        |text: &str| text.trim_end_matches("\\r").ends_with(|last: char| last.is_ascii_digit());
    if line.rsplit("\\n").skip(1).any(ends_in_digit) {
        return true;
    }
    let mut strings = line.split(QUOTES).skip(1).step_by(2);
    let is_list = line.contains(['[', '{', '(']) && strings.clone().count() > 1;
    is_list && strings.any(|string| !string.contains(',') && Line::new(0, string).kind == Kind::Row)
}

/// The rows in a line, and then an answer that follows them. Or else the line as it is.
fn split_line(number: usize, text: &str, follows_row: bool) -> Vec<Line> {
    // With no digit there is no row, and most lines of code and prose end here.
    if !follows_row && !text.contains(|character: char| character.is_ascii_digit()) {
        return vec![Line::new(number, text)];
    }
    let remark_starts = [text.find("//"), text.find("/*"), text.find(" #"), label::find(text)];
    let remark_start = remark_starts.into_iter().flatten().min().unwrap_or(text.len());
    let (mut rows, remark) = text.split_at(remark_start);
    // A row may have a caption, as in `input: 2 2 2 0 4`.
    if let Some((_, after_caption)) = rows.split_once(": ")
        && Line::new(number, after_caption).word_count > 1
    {
        rows = after_caption;
    }
    let mut lines: Vec<Line> = rows.split(" / ").map(|row| Line::new(number, row)).collect();
    if !lines.iter().all(Line::is_numbers) {
        return vec![Line::new(number, text)];
    }
    // Any other remark would come between the rows of the board.
    let stands_alone = !follows_row && lines[0].word_count == 0;
    if stands_alone || label::find(remark).is_some() {
        lines.push(Line::new(number, remark));
    }
    lines
}

/// False for a rule of dashes, as under the head of a Markdown table.
fn has_content(line: &Line) -> bool {
    line.words != "." && line.words.contains(|mark| !" -:=+_".contains(mark))
}

/// `# 1` is a heading, unless it is part of a comment that holds a board or an answer.
fn mark_headings(lines: &mut [Line]) {
    let is_note =
        |line: &Line| line.comment.is_some() && (line.is_numbers() || line.kind == Kind::Label);
    for index in 0..lines.len() {
        let line = &lines[index];
        if line.comment != Some('#') || line.kind != Kind::Number {
            continue;
        }
        let above = lines[..index].last();
        let below = lines.get(index + 1);
        let follows_code = above.is_some_and(|above| above.number == line.number);
        if follows_code || above.is_some_and(is_note) || below.is_some_and(is_note) {
            continue;
        }
        let heading = &mut lines[index];
        heading.kind = Kind::Text;
        heading.numeric_count = 0;
        heading.words.insert(0, '#');
    }
}

/// [`Line::tab_columns`] by line number, for the lines that have any.
fn tab_columns(text: &str) -> HashMap<usize, u64> {
    let mut columns = HashMap::new();
    for (number, line) in (1..).zip(text.split('\n')) {
        let mut bits: u64 = 0;
        for (column, cell) in (0..u64::BITS).zip(line.split('\t')) {
            if !cell.trim().is_empty() {
                bits |= 1 << column;
            }
        }
        if bits.count_ones() > 1 {
            columns.insert(number, bits);
        }
    }
    columns
}

/// The text inside the marks of a comment, a quotation or a list.
fn without_marks(line: &str) -> &str {
    let text = line.trim().trim_start_matches(['/', '*', '#', '>', '•', ' ']);
    let text = text.strip_prefix("- ").unwrap_or(text);
    let text = text.strip_suffix("*/").unwrap_or(text);
    text.trim_end_matches('*')
}

fn comment_mark(line: &str) -> Option<char> {
    let line = line.trim_start();
    if line.starts_with("//") || line.starts_with('#') { line.chars().next() } else { None }
}
