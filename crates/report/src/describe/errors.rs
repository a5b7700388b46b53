//! Things that keep the judge from working.

use std::io;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use judge2048_attempt::{self as attempt, FaultyCase};
use judge2048_casefile::{self as casefile, ErrorKind};
use judge2048_engine::{BoardError, SequenceError};
use judge2048_host::{self as host, ToolError};
use judge2048_text::clipped;

use super::{
    failure::{crash, of_tool},
    faulty_case,
};
use crate::{
    catalogue::Words,
    layout::{dotted, excerpt, one_line, quoted_path},
    phrases::place,
    say,
};

const MOST_BYTES_OF_A_CAUSE: usize = 300;

/// Why the judge could not finish: one message for each thing that is wrong.
pub fn of_judge(words: &Words, error: &attempt::Error) -> Vec<String> {
    match error {
        attempt::Error::Stopped | attempt::Error::OutOfBudget => vec![say!(words, "judge.stopped")],
        attempt::Error::Host(error) => vec![of_host(words, error)],
        attempt::Error::SolversDisagree(board) => vec![say!(words, "judge.disagree", board)],
        attempt::Error::FaultyCases(faulty) => {
            let mut messages = Vec::from_iter(faulty.iter().map(|case| of_case(words, case)));
            messages.push(say!(words, "cases.nothing-done", count = faulty.len()));
            messages
        }
    }
}

/// A faulty case, on one line.
pub fn of_case(words: &Words, faulty: &FaultyCase) -> String {
    let summary = faulty_case::summary(words, faulty);
    say!(words, "faulty.line", is_certain = faulty.is_certain, place = place(&faulty.case), summary)
}

/// Why a program could not be built or run.
pub fn of_host(words: &Words, error: &host::Error) -> String {
    match error {
        host::Error::Compile(error) => of_tool(words, error),
        host::Error::Toolchain { tool, error, install } => {
            let problem = match error {
                Some(error) => say!(words, "host.tool-broken", tool, error = of_tool(words, error)),
                None => say!(words, "host.tool-missing", tool),
            };
            match install {
                // A Mac has a `javac` that only says that Java is missing.
                Some(install) if error.is_some() => {
                    say!(words, "host.mend-or-install", problem, install)
                }
                Some(install) => say!(words, "host.install", problem, install),
                None => say!(words, "host.install-it", problem),
            }
        }
        host::Error::Unfit { tool, error } => {
            say!(words, "host.unfit", tool, error = on_canary(words, error))
        }
        host::Error::TooConfined { tool, error } => {
            say!(words, "confinement.too-tight", tool, error = on_canary(words, error))
        }
        host::Error::ForeignInterpreter(tool) => say!(words, "confinement.interpreter", tool),
        host::Error::Unsupported(lack) => {
            say!(words, "unsupported.because", reason = words.fact("unsupported", lack))
        }
        host::Error::OldJava => say!(words, "host.old-java"),
        host::Error::CacheChanged => say!(words, "host.cache-changed"),
        host::Error::UnknownKind(known) => {
            say!(words, "host.unknown-kind", extensions = dotted(known))
        }
        host::Error::NoProgram(files) if files.is_empty() => say!(words, "host.empty-folder"),
        host::Error::NoProgram(files) => {
            say!(words, "host.no-program", files = words.some_of(files))
        }
        host::Error::LinkedFolder => say!(words, "host.linked-folder"),
        host::Error::Command(value) => say!(words, "host.command", value),
        host::Error::Io(action, cause) => {
            // The system speaks English, so its commonest error is put into the catalogue's words.
            let is_missing = cause.kind() == io::ErrorKind::NotFound;
            let cause =
                if is_missing { say!(words, "cannot.no-such-file") } else { cause.to_string() };
            words.fact_with("cannot", action, &[("cause", cause)])
        }
        host::Error::Contradicted | host::Error::Stopped => say!(words, "judge.stopped"),
    }
}

fn on_canary(words: &Words, error: &ToolError) -> String {
    match error {
        ToolError::Message(message) | ToolError::Refused(message) => excerpt(message),
        ToolError::Crash(how) => crash(words, *how),
        ToolError::Timeout | ToolError::OutOfMemory | ToolError::FullFolder => {
            say!(words, "host.past-a-limit")
        }
    }
}

/// What is wrong with a board or a case file: the cause, the user's own line, and the next step.
pub fn in_file(words: &Words, error: &casefile::Error) -> String {
    let (cause, help) = cause_and_help(words, error);
    let problem = clipped(&cause, MOST_BYTES_OF_A_CAUSE);
    let file = one_line(&error.file.to_string_lossy());
    let mut details = Group::with_level(Level::ERROR);
    let mut title = format!("{file}: {problem}");
    if let Some((line, text)) = &error.line {
        title = say!(words, "fault.on-line", line, problem);
        let snippet = Snippet::source(text).path(file).line_start(*line);
        details = details.element(snippet.annotation(AnnotationKind::Primary.span(0..text.len())));
    }
    let help = help.map(|help| Level::HELP.with_name(say!(words, "label.Help")).message(help));
    let details = Renderer::plain().render(&[details.elements(help)]);
    format!("{title}\n{details}").trim_end().into()
}

fn cause_and_help(words: &Words, error: &casefile::Error) -> (String, Option<String>) {
    match &*error.kind {
        ErrorKind::Board(error) => (in_board(words, error), Some(board_help(words, error))),
        ErrorKind::Moves(_) => (say!(words, "fault.moves"), None),
        ErrorKind::Sequence(error) => (in_sequence(words, error), None),
        ErrorKind::Toml { message, slip } => {
            (say!(words, "fault.toml", message), Some(words.fact("toml-help", slip)))
        }
        // The catalogue has the others under their names.
        kind => {
            let help = words.find_fact("problem-help", kind, &[("file", quoted_path(&error.file))]);
            (words.fact("problem", kind), help)
        }
    }
}

/// What is wrong with some moves written as letters.
pub fn in_sequence(words: &Words, error: &SequenceError) -> String {
    if let SequenceError::Letter(letter) = error {
        return say!(words, "fault.letter", letter = format!("{letter:?}"));
    }
    say!(words, "fault.sequence")
}

fn in_board(words: &Words, error: &BoardError) -> String {
    match error {
        BoardError::Side(side) => say!(words, "board.side", side),
        BoardError::RowLength { cells, side } => say!(words, "board.row-length", cells, side),
        BoardError::MissingRows { rows, side } => say!(words, "board.missing-rows", rows, side),
        BoardError::ExtraRow => say!(words, "board.extra-row"),
        BoardError::NotANumber(word) => say!(words, "board.not-a-number", word),
        BoardError::TooSmall(tile) => say!(words, "board.too-small", tile),
        BoardError::NotAPowerOfTwo(tile) => say!(words, "board.not-a-power", tile),
        BoardError::TooLarge { tile, limit } => {
            say!(words, "board.too-large", tile, limit, power = limit.ilog2())
        }
        _ => say!(words, "board.none"),
    }
}

fn board_help(words: &Words, error: &BoardError) -> String {
    match error {
        BoardError::NoBoard | BoardError::Side(_) => say!(words, "board-help.shape"),
        BoardError::RowLength { .. } => say!(words, "board-help.row"),
        BoardError::MissingRows { .. } | BoardError::ExtraRow => say!(words, "board-help.rows"),
        _ => say!(words, "board-help.cell"),
    }
}
