//! Things that keep the judge from working.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use judge2048_casefile::{Fault, Problem, clipped};
use judge2048_engine::{BoardError, SequenceError};
use judge2048_judge::Error;
use judge2048_runner::{Complaint, SettingsFault, Trouble};

use super::{
    failure::{complaint, crash, excerpt},
    place,
};
use crate::{
    catalogue::{fact, find_fact},
    one_line, quoted_path, say,
};

/// One message for each thing that is wrong.
pub fn judge(error: &Error) -> Vec<String> {
    match error {
        Error::Stopped => vec![say!("judge.stopped")],
        Error::SolversDisagree(board) => vec![say!("judge.disagree", board)],
        Error::FaultyCases(faulty) => {
            let mut messages = Vec::new();
            for it in faulty {
                let (place, expected, right) = (place(&it.case), it.expected, it.right);
                messages.push(match it.is_certain {
                    true => say!("cases.faulty", place, expected, right),
                    false => say!("cases.doubtful", place, expected, right),
                });
            }
            messages.push(say!("cases.nothing-done", count = faulty.len()));
            messages
        }
        other => vec![other.to_string()],
    }
}

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::Compile(said) => complaint(said),
        Trouble::Toolchain { tool, complaint: said, install } => {
            let problem = match said {
                Some(said) => say!("trouble.tool-broken", tool, complaint = complaint(said)),
                None => say!("trouble.tool-missing", tool),
            };
            match install {
                // A Mac has a `javac` that only says that Java is missing.
                Some(install) if said.is_some() => {
                    say!("trouble.mend-or-install", problem, install)
                }
                Some(install) => say!("trouble.install", problem, install),
                None => say!("trouble.install-it", problem),
            }
        }
        Trouble::Unfit { tool, complaint: said } => {
            let complaint = match said {
                Complaint::Said(text) => excerpt(text),
                Complaint::Crash(how) => crash(*how),
                _ => say!("trouble.past-a-limit"),
            };
            say!("trouble.unfit", tool, complaint)
        }
        Trouble::CacheChanged => say!("trouble.cache-changed"),
        Trouble::UnknownKind(extensions) => say!("trouble.unknown-kind", extensions),
        Trouble::NoProgram(files) if files.is_empty() => say!("trouble.empty-folder"),
        Trouble::NoProgram(files) => say!("trouble.no-program", files),
        Trouble::LinkedFolder => say!("trouble.linked-folder"),
        Trouble::Command(command) => say!("trouble.command", command),
        Trouble::Settings(file, fault) => format!("{}: {}", file.display(), settings(fault)),
        Trouble::Io(action, cause) => {
            fact("cannot", action, &[("cause", of_system(&cause.to_string()))])
        }
        _ => say!("judge.stopped"),
    }
}

/// The system speaks English, so its commonest complaint is put into the catalogue's words.
fn of_system(cause: &str) -> String {
    if cause.ends_with("(os error 2)") || cfg!(windows) && cause.ends_with("(os error 3)") {
        say!("cannot.no-such-file")
    } else {
        cause.into()
    }
}

fn settings(fault: &SettingsFault) -> String {
    match fault {
        SettingsFault::Unreadable(value) => say!("problem.CannotRead", value),
        SettingsFault::Version { found, .. } => say!("problem.Version", value = found),
        SettingsFault::Language(name, fault) => {
            say!("trouble.in-language", name, fault = fact("language", fault, &[]))
        }
        the_parsers_own_words => the_parsers_own_words.to_string(),
    }
}

/// The cause, the user's own line, and the next step.
pub fn fault(fault: &Fault) -> String {
    let (problem, help) = problem(&fault.problem, quoted_path(&fault.file));
    let (problem, file) = (clipped(&problem, 300), one_line(&fault.file.to_string_lossy()));
    let mut details = Group::with_level(Level::ERROR);
    let mut title = format!("{file}: {problem}");
    if let Some((line, text)) = &fault.line {
        title = say!("fault.on-line", line, problem);
        let snippet = Snippet::source(text).path(file).line_start(*line);
        details = details.element(snippet.annotation(AnnotationKind::Primary.span(0..text.len())));
    }
    let help = help.map(|help| Level::HELP.with_name(say!("label.help")).message(help));
    let details = Renderer::plain().render(&[details.elements(help)]);
    format!("{title}\n{details}").trim_end().into()
}

/// What is wrong, and what to do about it.
fn problem(problem: &Problem, file: String) -> (String, Option<String>) {
    match problem {
        Problem::Board(error) => (board(error), Some(board_help(error))),
        Problem::CannotOpen(cause) => (say!("problem.CannotOpen", value = of_system(cause)), None),
        Problem::Moves(_) => (say!("fault.moves"), None),
        Problem::Sequence(error) => (sequence(error), None),
        Problem::Toml { message, slip } => {
            (say!("fault.toml", message), Some(fact("toml-help", slip, &[])))
        }
        _ => (fact("problem", problem, &[]), find_fact("problem-help", problem, &[("file", file)])),
    }
}

pub fn sequence(error: &SequenceError) -> String {
    match error {
        SequenceError::Letter(letter) => say!("fault.letter", letter = format!("{letter:?}")),
        _ => say!("fault.sequence"),
    }
}

fn board(error: &BoardError) -> String {
    match error {
        BoardError::Side(side) => say!("board.side", side),
        BoardError::RowLength { cells, side } => say!("board.row-length", cells, side),
        BoardError::MissingRows { rows, side } => say!("board.missing-rows", rows, side),
        BoardError::ExtraRow => say!("board.extra-row"),
        BoardError::NotANumber(word) => say!("board.not-a-number", word),
        BoardError::TooSmall(tile) => say!("board.too-small", tile),
        BoardError::NotAPowerOfTwo(tile) => say!("board.not-a-power", tile),
        BoardError::TooLarge { tile, limit } => {
            say!("board.too-large", tile, limit, power = limit.ilog2())
        }
        _ => say!("board.none"),
    }
}

fn board_help(error: &BoardError) -> String {
    match error {
        BoardError::NoBoard | BoardError::Side(_) => say!("board-help.shape"),
        BoardError::RowLength { .. } => say!("board-help.row"),
        BoardError::MissingRows { .. } | BoardError::ExtraRow => say!("board-help.rows"),
        _ => say!("board-help.cell"),
    }
}
