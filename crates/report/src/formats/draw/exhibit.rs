//! Evidence as text: the boards, and the user's own line.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use judge2048_inspect::Rows;
use textwrap::core::display_width;

use super::{Palette, side_by_side};
use crate::{
    block::Exhibit,
    layout::{LINE_WIDTH, columns, indented, wrapped},
};

/// The room for a line of code, beside its number.
const CODE_WIDTH: usize = LINE_WIDTH - 8;

impl Palette {
    pub(super) fn exhibit(&self, exhibit: &Exhibit) -> String {
        let mut text = self.strong(wrapped("", &exhibit.headline).trim_end()) + "\n";
        if !exhibit.boards.is_empty() {
            text += &indented(&self.boards(&exhibit.boards));
        }
        if let Some((line, label)) = exhibit.marks.first()
            && let Some(code) = exhibit.source.get(line - 1)
        {
            text += &format!(" --> {}\n{}\n", exhibit.place, snippet(*line, code, label));
        }
        text
    }

    fn boards(&self, boards: &[(String, Rows)]) -> String {
        let cells = boards.iter().flat_map(|(_, rows)| rows.concat());
        let width = cells.map(|cell| cell.to_string().len()).max().unwrap_or(1);
        let mut drawn: Vec<(String, Vec<String>)> = Vec::new();
        for (index, (caption, rows)) in boards.iter().enumerate() {
            let right =
                if index > 0 && index + 1 == boards.len() { &boards[index - 1].1 } else { rows };
            let rows = rows.iter().zip(right).map(|(row, right)| self.row(row, right, width));
            drawn.push((caption.clone(), rows.collect()));
        }

        // If one row holds all the tiles, the others say nothing.
        let has_tiles =
            |&row: &usize| boards.iter().any(|(_, rows)| rows[row].iter().any(|&it| it != 0));
        match (0..boards[0].1.len()).filter(has_tiles).collect::<Vec<_>>()[..] {
            [only] if boards.len() == 3 => {
                let line = |(caption, rows): &(String, Vec<String>)| {
                    vec![caption.clone(), rows[only].clone()]
                };
                columns(&drawn.iter().map(line).collect::<Vec<_>>())
            }
            _ => side_by_side(&drawn),
        }
    }

    fn row(&self, cells: &[i64], right: &[i64], width: usize) -> String {
        let cell = |(cell, right): (&i64, &i64)| match cell == right {
            true => format!("{cell:>width$}"),
            false => format!("{0}{cell:>width$}{0:#}", self.bad),
        };
        cells.iter().zip(right).map(cell).collect::<Vec<_>>().join(" ")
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
