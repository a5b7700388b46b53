//! Boards side by side, with the cells that differ marked.

use judge2048_engine::Board;

use super::{Palette, frames_that_fit, side_by_side};
use crate::{
    layout::{cell_width, rows},
    say,
};

impl Palette {
    /// The last board is held against the one before it.
    pub(super) fn differing(&self, boards: &[(String, Board)]) -> String {
        let [earlier @ .., (expected_name, expected), (actual_name, actual)] = boards else {
            return String::new();
        };
        let mut frames = Vec::new();
        for (caption, board) in earlier {
            frames.extend(self.marked(&[(caption.clone(), board)], board));
        }
        let pair = self
            .marked(&[(expected_name.clone(), expected), (actual_name.clone(), actual)], expected);

        let all = [frames.clone(), pair.clone()].concat();
        if expected.side() == actual.side() && frames_that_fit(&all) >= all.len() {
            side_by_side(&all)
        } else if expected.side() == actual.side() && frames_that_fit(&pair) >= 2 {
            side_by_side(&frames) + &side_by_side(&pair)
        } else {
            let title = say!("failure.rows", expected = expected_name, actual = actual_name);
            format!("{}{title}\n{}", side_by_side(&frames), self.row_by_row(expected, actual))
        }
    }

    /// Each caption with the rows of its board. A `*` follows each cell that is not as in `right`.
    pub(crate) fn marked(
        &self,
        boards: &[(String, &Board)],
        right: &Board,
    ) -> Vec<(String, Vec<String>)> {
        let width = boards.iter().map(|(_, board)| cell_width(board)).max().unwrap_or(1);
        let right = right.to_rows();
        let mut frames = Vec::new();
        for (caption, board) in boards {
            let mut lines = Vec::new();
            for (row, cells) in board.to_rows().into_iter().enumerate() {
                let mut line = String::new();
                for (column, cell) in cells.into_iter().enumerate() {
                    let text = if cell == 0 { ".".into() } else { cell.to_string() };
                    line += &match right.get(row).and_then(|row| row.get(column)) == Some(&cell) {
                        true => format!("{text:>width$}  "),
                        false => format!("{0}{text:>width$}*{0:#} ", self.bad),
                    };
                }
                lines.push(line.trim_end().to_owned());
            }
            frames.push((caption.clone(), lines));
        }
        frames
    }

    /// A row is only ever compared with the row at the same place.
    fn row_by_row(&self, expected: &Board, actual: &Board) -> String {
        let width = cell_width(expected).max(cell_width(actual));
        let (expected, actual) = (rows(expected, width, "0"), rows(actual, width, "0"));
        let row = |rows: &[String], index: usize| rows.get(index).cloned().unwrap_or_default();
        let indices = 0..expected.len().max(actual.len());
        indices.map(|index| self.diff(&row(&expected, index), &row(&actual, index))).collect()
    }
}
