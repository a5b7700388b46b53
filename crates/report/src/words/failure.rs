//! One failure: the input, and what went wrong on it.

use judge2048_casefile::{Expected, visible};
use judge2048_engine::Board;
use judge2048_judge::{Cause, Failure, Miss};
use judge2048_runner::{Complaint, Crash};

use super::{meaning, sequence};
use crate::{block::Block, layout, say};

const MOST_LINES: usize = 12;
const MOST_LINES_ASKED_FOR: usize = 200;
const MOST_COMPILER_LINES: usize = 30;
const MOST_COLUMNS: usize = 200;

pub(crate) fn describe(miss: &Miss) -> Vec<Block> {
    if let (Failure::Board(actual), Expected::Play { sequence: moves, after }) =
        (&miss.failure, &miss.expected)
    {
        let captions = [say!("caption.before"), say!("caption.expected"), say!("caption.actual")];
        let boards = captions.into_iter().zip([&miss.board, after, actual].map(Board::clone));
        let title = say!("failure.after-moves", moves = sequence(moves));
        return vec![Block::Line(title), Block::Boards(boards.collect())];
    }
    let title = match &miss.expected {
        Expected::Answer { moves, .. } => say!("failure.input-for-answer", count = moves),
        Expected::Play { sequence: moves, .. } => {
            say!("failure.input-for-play", moves = sequence(moves))
        }
    };
    let rows = layout::rows(&miss.board, layout::cell_width(&miss.board), "0");
    let input = Block::Code(title, format!("{}\n{}", rows.len(), rows.join("\n")));
    [input].into_iter().chain(outcome(miss)).collect()
}

/// What the subject did, with all that it said about that.
pub(super) fn outcome(miss: &Miss) -> Vec<Block> {
    let mut blocks = vec![difference(miss)];
    if miss.failure == Failure::Memory {
        blocks.push(Block::Paragraph(say!("failure.memory-causes")));
    }
    blocks.extend(stderr(miss).filter(|_| !matches!(miss.failure, Failure::Crash { .. })));
    blocks
}

pub(super) fn stderr(miss: &Miss) -> Option<Block> {
    let text = Some(miss.stderr.trim()).filter(|text| !text.is_empty())?;
    Some(Block::Code(say!("try.errors"), excerpt(text)))
}

fn difference(miss: &Miss) -> Block {
    match (&miss.failure, &miss.expected) {
        (Failure::Answer(output), Expected::Answer { tile, .. }) if output.trim().is_empty() => {
            Block::Answers(tile.to_string(), say!("failure.no-output"))
        }
        (Failure::Answer(output), Expected::Answer { tile, .. }) => {
            Block::Answers(tile.to_string(), excerpt(output))
        }
        (Failure::Sequence(way), _) => {
            let tile = miss.board.after_all(way).largest_tile();
            Block::Paragraph(say!(
                "failure.wrong-way",
                count = way.len(),
                moves = sequence(way),
                tile
            ))
        }
        (Failure::Crash { message, .. }, _) if !message.trim().is_empty() => {
            Block::Code(say!("failure.last-words", cause = cause(miss)), excerpt(message))
        }
        _ => Block::Line(say!("summary.sentence", summary = summary(miss))),
    }
}

/// The failure in a few words.
pub(crate) fn summary(miss: &Miss) -> String {
    match &miss.failure {
        Failure::Answer(_) => say!("summary.answer"),
        Failure::Sequence(_) => say!("summary.sequence"),
        Failure::Board(_) => say!("summary.board"),
        Failure::Crash { .. } => say!("summary.crash", cause = cause(miss)),
        Failure::Time => say!("summary.time"),
        Failure::Waiting => say!("summary.waiting"),
        Failure::Memory => say!("summary.memory"),
        Failure::Flood => say!("summary.flood"),
        other => meaning(other.verdict()),
    }
}

fn cause(miss: &Miss) -> String {
    match miss.cause {
        Some(Cause::Process(how)) => crash(how),
        Some(Cause::AfterAnswer(how)) => say!("crash.after-answer", crash = crash(how)),
        _ => say!("crash.panic"),
    }
}

pub(super) fn crash(crash: Crash) -> String {
    match crash {
        Crash::ExitCode(code) => say!("crash.exit-code", code),
        Crash::Signal(number, name) => {
            say!("crash.signal", number, name = name.unwrap_or_default())
        }
        Crash::Exception(status) => say!("crash.exception", status = format!("{status:X}")),
        other => other.to_string(),
    }
}

pub(crate) fn complaint(complaint: &Complaint) -> String {
    match complaint {
        Complaint::Crash(how) => say!("trouble.compiler-crashed", crash = crash(*how)),
        Complaint::Time => say!("trouble.compiler-time"),
        Complaint::Memory => say!("trouble.compiler-memory"),
        its_own_words => its_own_words.to_string(),
    }
}

/// The first errors matter most; later ones often follow from them.
pub(super) fn first_lines(message: &str) -> Block {
    let mut lines: Vec<String> = message.lines().map(shorten).collect();
    if lines.len() > MOST_COMPILER_LINES {
        lines.splice(MOST_COMPILER_LINES.., ["...".into()]);
    }
    Block::Code(String::new(), lines.join("\n"))
}

/// The start and the end of somebody's output.
pub(super) fn excerpt(text: &str) -> String {
    both_ends(text, MOST_LINES)
}

/// The same for output that the user has asked to see.
pub(crate) fn whole_output(text: &str) -> String {
    both_ends(text, MOST_LINES_ASKED_FOR)
}

fn both_ends(text: &str, most: usize) -> String {
    let mut lines: Vec<String> = text.trim().lines().map(shorten).collect();
    if lines.len() > most + 1 {
        lines.splice(most / 2..lines.len() - most / 2, ["...".into()]);
    }
    lines.join("\n")
}

fn shorten(line: &str) -> String {
    match line.char_indices().nth(MOST_COLUMNS) {
        Some((cut, _)) => visible(&line[..cut]) + " ...",
        None => visible(line.trim_end()),
    }
}
