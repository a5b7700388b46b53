//! Turns a text, however it was typed, into lines of plain words.

use super::{
    Flaw, brackets, label,
    line::{Kind, Line},
    plain::{MAX_LINES, plain_text},
};
use crate::Problem;

pub(super) fn lines(text: &str) -> Result<Vec<Line>, Flaw> {
    let plain = plain_text(text)?;
    let columns: Vec<(usize, u64)> =
        (1..).zip(plain.split('\n').map(tab_columns)).filter(|&(_, bits)| bits != 0).collect();
    let plain = plain.replace('\t', " ");
    let mut source = (1..).zip(plain.split('\n')).flat_map(|(number, raw)| {
        pieces(raw).filter(|piece| !piece.is_empty()).map(move |piece| (number, piece))
    });
    let (mut lines, mut after_comment, mut last_comment) = (Vec::new(), false, None);

    while let Some((number, raw)) = source.next() {
        let (text, comment) = without_marks(raw);
        let first_new = lines.len();
        let rest = brackets::take_rows(number, text, &mut source, &mut lines, MAX_LINES);
        let parts = split_line(number, rest, lines.len() > first_new);
        // A line of dashes is a rule, as under the head of a Markdown table.
        lines.extend(
            parts
                .into_iter()
                .filter(|line| line.words.contains(|c| !" -:=+_".contains(c)) && line.words != "."),
        );

        for line in &mut lines[first_new..] {
            line.comment = comment;
            let is_code_again =
                last_comment.is_some() && comment.is_none() && line.words.contains('=');
            line.after_comment = std::mem::take(&mut after_comment) || is_code_again;
            last_comment = comment;
            line.tab_columns = columns
                .binary_search_by_key(&number, |&(at, _)| at)
                .map_or(0, |index| columns[index].1);
        }
        after_comment |= ["*/", "\"\"\"", "'''"].iter().any(|end| raw.trim_end().ends_with(end));
        if lines.len() > MAX_LINES {
            return Err(Flaw { line: number, problem: Problem::ManyLines(MAX_LINES) });
        }
    }
    mark_headings(&mut lines);
    Ok(lines)
}

/// A line of code may hold a whole input: `"2\n2 2\n0 4"`, or `['2', '2 2', '0 4']`.
fn pieces(raw: &str) -> impl Iterator<Item = &str> + Clone {
    let is_quote = |c: char| c == '"' || c == '\'';
    let ends_in_digit =
        |text: &str| text.trim_end_matches("\\r").ends_with(|c: char| c.is_ascii_digit());
    let has_breaks = raw.rsplit("\\n").skip(1).any(ends_in_digit);
    let is_row = |text: &str| !text.contains(',') && Line::new(0, text).kind == Kind::Row;
    let strings = raw.split(is_quote).skip(1).step_by(2);
    let is_list = raw.contains(['[', '{', '(']) && strings.clone().count() > 1;
    let is_cut = has_breaks || is_list && strings.clone().any(is_row);
    raw.split(move |c| is_cut && is_quote(c))
        .flat_map(move |part| part.splitn(if is_cut { usize::MAX } else { 1 }, "\\n"))
        .map(|piece| piece.trim_end_matches("\\r"))
}

/// The rows in a line, and then an answer that follows them. Or else the line as it is.
fn split_line(number: usize, text: &str, follows_row: bool) -> Vec<Line> {
    // With no digit there is no row, and most lines of code and prose end here.
    if !follows_row && !text.contains(|c: char| c.is_ascii_digit()) {
        return vec![Line::new(number, text)];
    }
    let remark = [text.find("//"), text.find("/*"), text.find(" #"), label::find(text)];
    let (before, remark) = text.split_at(remark.into_iter().flatten().min().unwrap_or(text.len()));
    // A row may have a caption, as in `input: 2 2 2 0 4`.
    let uncaptioned = before
        .split_once(": ")
        .map(|(_, rest)| rest)
        .filter(|rest| Line::new(number, rest).count > 1);
    let mut parts: Vec<Line> =
        uncaptioned.unwrap_or(before).split(" / ").map(|row| Line::new(number, row)).collect();
    if !parts.iter().all(Line::is_numbers) {
        return vec![Line::new(number, text)];
    }
    // Any other remark would come between the rows of the board.
    if !follows_row && parts[0].count == 0 || label::find(remark).is_some() {
        parts.push(Line::new(number, remark));
    }
    parts
}

/// `# 1` is a heading, unless it is part of a comment that holds a board or an answer.
fn mark_headings(lines: &mut [Line]) {
    let in_notes =
        |line: &Line| line.comment.is_some() && (line.is_numbers() || line.kind == Kind::Label);
    for index in 0..lines.len() {
        let follows_code = index > 0 && lines[index - 1].number == lines[index].number;
        let has_company = follows_code
            || [index.wrapping_sub(1), index + 1]
                .iter()
                .any(|&near| lines.get(near).is_some_and(in_notes));
        let line = &mut lines[index];
        if line.comment == Some('#') && line.count == 1 && line.numeric == 1 && !has_company {
            *line =
                Line { kind: Kind::Text, numeric: 0, words: format!("#{}", line.words), ..*line };
        }
    }
}

fn tab_columns(line: &str) -> u64 {
    let filled = line.split('\t').take(64).enumerate().filter(|(_, cell)| !cell.trim().is_empty());
    let bits = filled.fold(0, |bits: u64, (column, _)| bits | 1 << column);
    if bits.count_ones() > 1 { bits } else { 0 }
}

/// The text inside comment, quotation and list marks, and the mark if it is a line comment.
fn without_marks(line: &str) -> (&str, Option<char>) {
    let line = line.trim();
    let comment = line.chars().next().filter(|_| line.starts_with("//") || line.starts_with('#'));
    let inside = line.trim_start_matches(['/', '*', '#', '>', '•', ' ']);
    let inside = inside.strip_prefix("- ").unwrap_or(inside);
    (inside.strip_suffix("*/").unwrap_or(inside).trim_end_matches('*'), comment)
}
