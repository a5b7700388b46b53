//! Boards side by side, with the cells that differ marked.

use judge2048_engine::{Board, Direction};
use judge2048_trace::Rows;
use textwrap::core::display_width;

use super::pen::Pen;
use crate::{
    layout::{LINE_WIDTH, cell_width, columns, rows, signed},
    say,
};

const GAP: &str = "   ";

/// A title, and the rows of a board.
pub(crate) type Frame = (String, Vec<String>);

impl Pen<'_> {
    /// The start and the board after each move by the rules.
    pub(crate) fn strip(self, start: &Board, moves: &[Direction]) -> String {
        let width = cell_width(&start.after_all(moves));
        let mut frames = vec![(say!(self.words, "replay.start"), rows(start, width, "."))];
        for (number, &made) in (1..).zip(moves) {
            let title =
                say!(self.words, "replay.move", number, direction = self.words.direction(made));
            frames.push((title, rows(&start.after_all(&moves[..number]), width, ".")));
        }
        side_by_side(&frames)
    }

    /// The last board is held against the one before it.
    pub(super) fn differing(self, boards: &[(String, Board)]) -> String {
        let [earlier @ .., (expected_name, expected), (actual_name, actual)] = boards else {
            return String::new();
        };
        let mut frames = Vec::new();
        for (caption, board) in earlier {
            frames.extend(self.marked(&[(caption.clone(), board)], board));
        }
        let pair = [(expected_name.clone(), expected), (actual_name.clone(), actual)];
        let pair = self.marked(&pair, expected);

        let all = [frames.clone(), pair.clone()].concat();
        if expected.side() == actual.side() && frames_that_fit(&all) >= all.len() {
            side_by_side(&all)
        } else if expected.side() == actual.side() && frames_that_fit(&pair) >= 2 {
            side_by_side(&frames) + &side_by_side(&pair)
        } else {
            let title =
                say!(self.words, "failure.rows", expected = expected_name, actual = actual_name);
            format!("{}{title}\n{}", side_by_side(&frames), self.row_by_row(expected, actual))
        }
    }

    /// A frame for each board. A `*` follows each cell that is not as in `right`.
    pub(crate) fn marked(self, boards: &[(String, &Board)], right: &Board) -> Vec<Frame> {
        let boards = boards.iter().map(|(caption, board)| (caption.clone(), signed(board)));
        self.marked_rows(&Vec::from_iter(boards), &signed(right))
    }

    /// The same for boards that may hold any numbers.
    pub(crate) fn marked_rows(self, boards: &[(String, Rows)], right: &Rows) -> Vec<Frame> {
        let cells = boards.iter().flat_map(|(_, rows)| rows.concat());
        let width = cells.map(|cell| cell.to_string().len()).max().unwrap_or(1);
        let mut frames = Vec::new();
        for (caption, rows) in boards {
            let mut lines = Vec::new();
            for (row, cells) in rows.iter().enumerate() {
                let mut line = String::new();
                for (column, &cell) in cells.iter().enumerate() {
                    let text = if cell == 0 { ".".into() } else { cell.to_string() };
                    if right.get(row).and_then(|row| row.get(column)) == Some(&cell) {
                        line += &format!("{text:>width$}  ");
                    } else {
                        line += &(self.bad(&format!("{text:>width$}*")) + " ");
                    }
                }
                lines.push(line.trim_end().to_owned());
            }
            frames.push((caption.clone(), lines));
        }
        frames
    }

    /// A row is only ever compared with the row at the same place.
    fn row_by_row(self, expected: &Board, actual: &Board) -> String {
        let width = cell_width(expected).max(cell_width(actual));
        let expected = rows(expected, width, "0");
        let actual = rows(actual, width, "0");
        let indices = 0..expected.len().max(actual.len());
        indices.map(|index| self.diff(row_at(&expected, index), row_at(&actual, index))).collect()
    }
}

/// Boards under their titles, as many in a row as fit.
pub(crate) fn side_by_side(frames: &[Frame]) -> String {
    let mut strips = Vec::new();
    for frames in frames.chunks(frames_that_fit(frames).max(1)) {
        let mut lines = vec![frames.iter().map(|(title, _)| title.clone() + GAP).collect()];
        for index in 0..frames[0].1.len() {
            lines.push(
                frames.iter().map(|(_, rows)| row_at(rows, index).to_owned() + GAP).collect(),
            );
        }
        strips.push(columns(&lines));
    }
    strips.join("\n")
}

/// How many boards fit beside each other, in a text that may be indented twice.
fn frames_that_fit(frames: &[Frame]) -> usize {
    let lines = frames.iter().flat_map(|(title, rows)| rows.iter().chain([title]));
    let frame_width = lines.map(|line| display_width(line)).max().unwrap_or(0) + GAP.len() + 2;
    LINE_WIDTH / frame_width
}

fn row_at(rows: &[String], index: usize) -> &str {
    rows.get(index).map_or("", String::as_str)
}
