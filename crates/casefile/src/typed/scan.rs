//! Turns a text, however it was typed, into lines of plain words.

use super::{
    Flaw, brackets, label,
    line::Line,
    plain::{MAX_LINES, plain_text},
};
use crate::Problem;

pub(super) fn lines(text: &str) -> Result<Vec<Line>, Flaw> {
    let plain = plain_text(text)?;
    let columns: Vec<(usize, u64)> =
        (1..).zip(plain.split('\n').map(tab_columns)).filter(|&(_, bits)| bits != 0).collect();
    let plain = plain.replace('\t', " ");
    let mut source = (1..).zip(plain.split('\n')).filter(|(_, raw)| !raw.is_empty());
    let (mut lines, mut after_comment) = (Vec::new(), false);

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
            line.after_comment = std::mem::take(&mut after_comment);
            line.tab_columns = columns
                .binary_search_by_key(&number, |&(at, _)| at)
                .map_or(0, |index| columns[index].1);
        }
        after_comment |= ["*/", "\"\"\"", "'''"].iter().any(|end| raw.trim_end().ends_with(end));
        if lines.len() > MAX_LINES {
            return Err(Flaw { line: number, problem: Problem::ManyLines(MAX_LINES) });
        }
    }
    (0..lines.len()).for_each(|index| read_in_context(&mut lines, index));
    Ok(lines)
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

/// Settles what a line is, where that depends on its neighbours.
fn read_in_context(lines: &mut [Line], index: usize) {
    let in_notes = |line: &Line| {
        line.comment.is_some() && (line.is_numbers() || label::find(&line.words).is_some())
    };
    let stands_alone = ![index.wrapping_sub(1), index + 1]
        .iter()
        .any(|&near| lines.get(near).is_some_and(in_notes));
    let next_row = lines.get(index + 1).filter(|next| next.is_row()).map(|next| next.count);
    // Inside a board, `2 x 2` is a row.
    let follows_numbers = index > 0 && lines[index - 1].is_numbers() && lines[index].count == 3;
    let line = &mut lines[index];

    if line.comment == Some('#') && line.count == 1 && stands_alone {
        // `# 1` is a heading, unless it is part of a comment that holds a board or an answer.
        line.numeric = 0;
    } else if let Some(side) = stated_side(&line.words)
        .filter(|side| !follows_numbers && next_row.is_some_and(|cells| cells != side * side + 1))
    {
        *line = Line {
            comment: line.comment,
            after_comment: line.after_comment,
            ..Line::new(line.number, &side.to_string())
        };
    } else if next_row.is_some()
        && line.numeric > 1
        && line.numeric + 1 == line.count
        && !line.words.contains("2048")
        && line.is_mistyped_row(line.count)
    {
        // This is a row with a typing mistake. As a title, it would vanish without a word.
        line.numeric = line.count;
    }
}

/// The 3 of `N = 3`, `size: 3` or `3x3`.
fn stated_side(words: &str) -> Option<usize> {
    let (name, side) = words.split_once(['=', ':', 'x', 'X', '×'])?;
    let (name, side) = (name.trim(), side.trim());
    let names_the_side = name == side
        || ["n", "size", "input", "크기", "입력"]
            .iter()
            .any(|known| name.eq_ignore_ascii_case(known));
    side.parse::<u8>().ok().filter(|_| names_the_side).map(usize::from)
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
