//! One failure: the input, and what went wrong on it.

use judge2048_attempt::{Attempt, Failure};
use judge2048_casefile::Expected;
use judge2048_engine::Board;
use judge2048_host::{Crash, ToolError};

use crate::{
    block::Block,
    catalogue::Words,
    layout::{self, excerpt},
    say,
};

pub(crate) fn describe(words: &Words, failed: &Attempt) -> Vec<Block> {
    if let (Some(Failure::Board(actual)), Expected::Play { sequence, after }) =
        (&failed.failure, &failed.expected)
    {
        let captioned = |caption: &str, board: &Board| (say!(words, caption), board.clone());
        return vec![
            Block::Line(say!(words, "failure.after-moves", moves = words.sequence(sequence))),
            Block::Boards(vec![
                captioned("caption.before", &failed.board),
                captioned("caption.expected", after),
                captioned("caption.actual", actual),
            ]),
        ];
    }
    let title = match &failed.expected {
        Expected::Answer { moves, .. } => say!(words, "failure.input-for-answer", count = moves),
        Expected::Play { sequence, .. } => {
            say!(words, "failure.input-for-play", moves = words.sequence(sequence))
        }
    };
    let rows = layout::rows(&failed.board, layout::cell_width(&failed.board), "0");
    let mut blocks = vec![Block::Code(title, format!("{}\n{}", rows.len(), rows.join("\n")))];
    blocks.extend(outcome(words, failed));
    blocks
}

/// What the subject did, with all that it said about that.
pub(super) fn outcome(words: &Words, failed: &Attempt) -> Vec<Block> {
    let mut blocks = vec![difference(words, failed)];
    if failed.failure == Some(Failure::OutOfMemory) {
        blocks.push(Block::Paragraph(say!(words, "failure.memory-causes")));
    }
    if failed.crash_message().is_none() {
        blocks.extend(stderr(words, failed));
    }
    blocks
}

pub(super) fn stderr(words: &Words, failed: &Attempt) -> Option<Block> {
    let text = failed.stderr.trim();
    (!text.is_empty()).then(|| Block::Code(say!(words, "try.errors"), excerpt(text)))
}

fn difference(words: &Words, failed: &Attempt) -> Block {
    if let Some(output) = failed.wrong_output() {
        let is_blank = output.trim().is_empty();
        let actual = if is_blank { say!(words, "failure.no-output") } else { excerpt(output) };
        return Block::Answers(failed.right_answer().to_string(), actual);
    }
    if let Some(Failure::Sequence(way)) = &failed.failure {
        let tile = failed.board.after_all(way).largest_tile();
        let moves = words.sequence(way);
        return Block::Paragraph(say!(words, "failure.wrong-way", count = way.len(), moves, tile));
    }
    match failed.crash_message().filter(|text| !text.trim().is_empty()) {
        Some(text) => {
            let title = say!(words, "failure.last-words", cause = cause_of_crash(words, failed));
            Block::Code(title, excerpt(text))
        }
        None => Block::Line(say!(words, "summary.sentence", summary = summary(words, failed))),
    }
}

/// The failure in a few words.
pub(crate) fn summary(words: &Words, failed: &Attempt) -> String {
    let Some(failure) = &failed.failure else { return words.meaning(failed.verdict()) };
    match failure {
        Failure::Answer(_) => say!(words, "summary.answer"),
        Failure::Sequence(_) => say!(words, "summary.sequence"),
        Failure::Board(_) => say!(words, "summary.board"),
        Failure::Panic(_) | Failure::Crash(_) | Failure::CrashAfterAnswer(_) => {
            say!(words, "summary.crash", cause = cause_of_crash(words, failed))
        }
        Failure::Timeout => say!(words, "summary.time"),
        Failure::Waiting => say!(words, "summary.waiting"),
        Failure::OutOfMemory => say!(words, "summary.memory"),
        Failure::Flood => say!(words, "summary.flood"),
        Failure::FullFolder => say!(words, "summary.full-folder"),
    }
}

fn cause_of_crash(words: &Words, crashed: &Attempt) -> String {
    if let Some(Failure::Crash(how)) = crashed.failure {
        crash(words, how)
    } else if let Some(Failure::CrashAfterAnswer(how)) = crashed.failure {
        say!(words, "crash.after-answer", crash = crash(words, how))
    } else {
        say!(words, "crash.panic")
    }
}

pub(super) fn crash(words: &Words, crash: Crash) -> String {
    match crash {
        Crash::ExitCode(code) => say!(words, "crash.exit-code", code),
        Crash::Signal(number, name) => {
            say!(words, "crash.signal", number, name = name.unwrap_or_default())
        }
        Crash::Exception(status) => say!(words, "crash.exception", status = format!("{status:X}")),
    }
}

/// What a compiler said, or how it ended without a word.
pub(crate) fn of_tool(words: &Words, error: &ToolError) -> String {
    match error {
        ToolError::Message(message) => message.clone(),
        // It comes first, as only the start of a long message is shown.
        ToolError::Refused(message) => {
            format!("{}\n{message}", say!(words, "confinement.compiler"))
        }
        ToolError::FullFolder => say!(words, "host.compiler-files"),
        ToolError::Crash(how) => say!(words, "host.compiler-crashed", crash = crash(words, *how)),
        ToolError::Timeout => say!(words, "host.compiler-time"),
        ToolError::OutOfMemory => say!(words, "host.compiler-memory"),
    }
}
