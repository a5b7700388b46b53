//! Evidence as text: the boards, and the user's own line.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use textwrap::core::display_width;

use super::{boards::side_by_side, pen::Pen};
use crate::{
    block::Exhibit,
    layout::{LINE_WIDTH, columns, indented, wrapped},
    say,
};

/// The room for a line of code, beside its number.
const CODE_WIDTH: usize = LINE_WIDTH - 8;

impl Pen<'_> {
    pub(super) fn exhibit(self, exhibit: &Exhibit) -> String {
        let mut text = self.strong(wrapped("", &exhibit.headline).trim_end()) + "\n";
        if !exhibit.boards.is_empty() {
            text += &indented(&self.exhibited_boards(exhibit));
        }
        if let Some(((line, label), others)) = exhibit.marks.split_first()
            && let Some(code) = exhibit.source.get(line - 1)
        {
            let mut place = exhibit.place.clone();
            if !others.is_empty() {
                let lines = self.words.listed(others.iter().map(|(line, _)| line.to_string()));
                place =
                    say!(self.words, "evidence.other-lines", place, count = others.len(), lines);
            }
            text += &format!(" --> {place}\n{}\n", snippet(*line, code, label));
        }
        text
    }

    fn exhibited_boards(self, exhibit: &Exhibit) -> String {
        let boards = &exhibit.boards;
        let cells = boards.iter().flat_map(|(_, rows)| rows.concat());
        let width = cells.map(|cell| cell.to_string().len()).max().unwrap_or(1);
        let mut frames: Vec<(String, Vec<String>)> = Vec::new();
        for (index, (caption, rows)) in boards.iter().enumerate() {
            let pairs = rows.iter().zip(exhibit.right_board(index));
            frames.push((
                caption.clone(),
                pairs.map(|(row, right)| self.row(row, right, width)).collect(),
            ));
        }

        // If one row of a move holds all the tiles, the others say nothing.
        let has_tiles =
            |&row: &usize| boards.iter().any(|(_, rows)| rows[row].iter().any(|&cell| cell != 0));
        let rows_with_tiles: Vec<usize> = (0..boards[0].1.len()).filter(has_tiles).collect();
        if let ([only], 3) = (&rows_with_tiles[..], boards.len()) {
            let lines =
                frames.into_iter().map(|(caption, rows)| vec![caption, rows[*only].clone()]);
            return columns(&lines.collect::<Vec<_>>());
        }
        side_by_side(&frames)
    }

    fn row(self, cells: &[i64], right: &[i64], width: usize) -> String {
        let mut texts = Vec::new();
        for (cell, right) in cells.iter().zip(right) {
            let text = format!("{cell:>width$}");
            texts.push(if cell == right { text } else { self.bad(&text) });
        }
        texts.join(" ")
    }
}

/// The line without its indentation, marked as far as leaves room for the label.
fn snippet(number: usize, code: &str, label: &str) -> String {
    let code = code.trim();
    let cut = format!("{} ...", &code[..code.floor_char_boundary(CODE_WIDTH - 4)]);
    let shown = if code.len() > CODE_WIDTH { &cut } else { code };
    let marked = shown.floor_char_boundary(CODE_WIDTH.saturating_sub(display_width(label) + 1));
    let mark = AnnotationKind::Primary.span(0..marked).label(label);
    let group = Group::with_level(Level::ERROR)
        .element(Snippet::source(shown).line_start(number).annotation(mark));
    Renderer::plain().render(&[group])
}
