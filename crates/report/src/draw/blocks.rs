use textwrap::core::display_width;

use super::pen::Pen;
use crate::{
    block::{Block, Point, Reason},
    layout::{indented, wrapped},
    say,
};

impl Pen<'_> {
    pub(crate) fn draw(self, blocks: &[Block]) -> String {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    pub(crate) fn block(self, block: &Block) -> String {
        let titled = |title: &str, body: &str| wrapped("", title) + &indented(body);
        let heading = |title: &str| wrapped("", &format!("{title}:"));
        match block {
            Block::Gap => "\n".into(),
            Block::Line(text) => format!("{text}\n"),
            Block::Paragraph(text) => wrapped("", text),
            Block::Code(title, text) if title.is_empty() => indented(text),
            Block::Code(title, text) => titled(title, text),
            // Not indented or padded, so that any program can read a copy of it.
            Block::Input(title, board) => format!("{}\n{board}", heading(title)),
            Block::TightInput(title, board) => format!("{}{board}", heading(title)),
            Block::Answers(expected, actual) => {
                titled(&say!(self.words, "failure.diff"), &self.diff(expected, actual))
            }
            Block::Boards(boards) => indented(&self.differing(boards)),
            Block::Replay(replay) => {
                let strip = self.strip(&replay.start, &replay.moves[..replay.essential]);
                heading(&replay.title) + &indented(&strip)
            }
            Block::Reason(reason) => self.reason(reason),
            Block::Evidence(exhibit) => self.exhibit(exhibit),
        }
    }

    fn reason(self, Reason { headline, points }: &Reason) -> String {
        let width = points.iter().map(|point| display_width(&point.label)).max().unwrap_or(0);
        let mut drawn = self.strong(wrapped("", headline).trim_end()) + "\n";
        for Point { label, text, .. } in points {
            let padding = " ".repeat(width - display_width(label));
            drawn += &wrapped(&format!("  {label}{padding} "), text);
        }
        drawn
    }
}
