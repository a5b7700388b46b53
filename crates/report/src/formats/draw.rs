//! Draws blocks as text: with colours for a terminal, and plain inside the other formats.

mod boards;
mod exhibit;

use anstyle::{AnsiColor, Style};
use judge2048_engine::{Board, Direction};
use judge2048_judge::Verdict;
use similar::{ChangeTag, TextDiff};
use textwrap::core::display_width;

use crate::{
    block::{Block, Reason},
    layout::{LINE_WIDTH, cell_width, columns, indented, rows, wrapped},
    say,
    words::direction,
};

pub(crate) struct Palette {
    good: Style,
    pub(crate) bad: Style,
    pub(crate) notice: Style,
    strong: Style,
}

impl Palette {
    pub(crate) const COLOUR: Self = Self {
        good: AnsiColor::Green.on_default().bold(),
        bad: AnsiColor::Red.on_default().bold(),
        notice: AnsiColor::Yellow.on_default().bold(),
        strong: Style::new().bold(),
    };
    pub(crate) const PLAIN: Self =
        Self { good: Style::new(), bad: Style::new(), notice: Style::new(), strong: Style::new() };

    pub(crate) fn draw(&self, blocks: &[Block]) -> String {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    fn block(&self, block: &Block) -> String {
        let titled = |title: &str, body: &str| wrapped("", title) + &indented(body);
        match block {
            Block::Gap => "\n".into(),
            Block::Line(text) => format!("{text}\n"),
            Block::Paragraph(text) => wrapped("", text),
            Block::Code(title, text) if title.is_empty() => indented(text),
            Block::Code(title, text) => titled(title, text),
            // Not indented or padded, so that any program can read a copy of it.
            Block::Input(title, board) => format!("{}\n{board}", wrapped("", &format!("{title}:"))),
            Block::TightInput(title, board) => {
                format!("{}{board}", wrapped("", &format!("{title}:")))
            }
            Block::Answers(expected, actual) => {
                titled(&say!("failure.diff"), &self.diff(expected, actual))
            }
            Block::Boards(boards) => indented(&self.differing(boards)),
            Block::Replay(it) => {
                titled(&format!("{}:", it.title), &strip(&it.start, &it.moves[..it.essential]))
            }
            Block::Reason(reason) => self.reason(reason),
            Block::Evidence(exhibit) => self.exhibit(exhibit),
        }
    }

    fn reason(&self, Reason { headline, paragraphs }: &Reason) -> String {
        let width = paragraphs.iter().map(|(label, _)| display_width(label)).max().unwrap_or(0);
        let mut text = self.strong(wrapped("", headline).trim_end()) + "\n";
        for (label, paragraph) in paragraphs {
            let padding = " ".repeat(width - display_width(label));
            text += &wrapped(&format!("  {label}{padding} "), paragraph);
        }
        text
    }

    /// Marks lines with `-` for expected and `+` for actual, so it reads without colour too.
    fn diff(&self, expected: &str, actual: &str) -> String {
        let [expected, actual] = [expected, actual].map(|text| Vec::from_iter(text.lines()));
        let (changes, Self { good, bad, .. }) = (TextDiff::from_slices(&expected, &actual), self);
        let lines = changes.iter_all_changes().map(|change| match change.tag() {
            ChangeTag::Equal => format!("  {}\n", change.value()),
            ChangeTag::Delete => format!("{good}- {}{good:#}\n", change.value()),
            ChangeTag::Insert => format!("{bad}+ {}{bad:#}\n", change.value()),
        });
        lines.collect()
    }

    pub(super) fn strong(&self, text: &str) -> String {
        format!("{0}{text}{0:#}", self.strong)
    }

    pub(super) fn verdict(&self, verdict: Verdict) -> String {
        let style = if verdict == Verdict::Accepted { self.good } else { self.bad };
        format!("{style}{verdict}{style:#}")
    }
}

/// The start and the board after each move by the rules.
pub(crate) fn strip(start: &Board, moves: &[Direction]) -> String {
    let width = cell_width(&start.after_all(moves));
    let mut frames = vec![(say!("replay.start"), rows(start, width, "."))];
    for (number, &made) in (1..).zip(moves) {
        let title = say!("replay.move", number, direction = direction(made));
        frames.push((title, rows(&start.after_all(&moves[..number]), width, ".")));
    }
    side_by_side(&frames)
}

const GAP: &str = "   ";

/// How many boards fit beside each other, in a text that may be indented twice.
fn frames_that_fit(frames: &[(String, Vec<String>)]) -> usize {
    let lines = frames.iter().flat_map(|(title, rows)| rows.iter().chain([title]));
    let frame_width = lines.map(|it| display_width(it)).max().unwrap_or(0) + GAP.len() + 2;
    LINE_WIDTH / frame_width
}

/// Boards under their titles, as many in a row as fit.
pub(super) fn side_by_side(frames: &[(String, Vec<String>)]) -> String {
    let mut strips = Vec::new();
    for frames in frames.chunks(frames_that_fit(frames).max(1)) {
        let mut lines = vec![frames.iter().map(|(title, _)| title.clone() + GAP).collect()];
        for row in 0..frames[0].1.len() {
            lines.push(
                frames
                    .iter()
                    .map(|(_, rows)| rows.get(row).cloned().unwrap_or_default() + GAP)
                    .collect(),
            );
        }
        strips.push(columns(&lines));
    }
    strips.join("\n")
}
