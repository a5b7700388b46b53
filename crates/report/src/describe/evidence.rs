//! What was seen inside a program.

use judge2048_host::Source;
use judge2048_text::visible;
use judge2048_trace::{Access, Evidence, EvidenceKind, Lead, Pointer, Rows};

use crate::{block::Exhibit, catalogue::Words, layout::one_line, say};

pub(crate) fn headline(words: &Words, kind: &EvidenceKind) -> String {
    match kind {
        EvidenceKind::WrongMove { direction, is_first_move, .. } => {
            let direction = words.direction(*direction);
            with_its_time(words, say!(words, "evidence.wrong-move", direction), *is_first_move)
        }
        EvidenceKind::NoLegalMove { before, actual, is_first_move } => {
            let headline = if before == actual {
                say!(words, "evidence.idle-move")
            } else {
                say!(words, "evidence.no-legal-move")
            };
            with_its_time(words, headline, *is_first_move)
        }
        EvidenceKind::InputIgnored { board: Some(_) } => say!(words, "evidence.input-misread"),
        EvidenceKind::InputIgnored { board: None } => say!(words, "evidence.input-ignored"),
        EvidenceKind::ExtraOutput => say!(words, "evidence.extra-output"),
        EvidenceKind::WrongStart { is_in_any_turn, .. } => {
            say!(words, "evidence.wrong-start", is_in_any_turn)
        }
        EvidenceKind::NeverTried { sequence, .. } => {
            say!(words, "evidence.never-tried", moves = words.sequence(sequence))
        }
        EvidenceKind::TooFar { sequence, .. } => {
            say!(
                words,
                "evidence.too-far",
                count = sequence.len(),
                moves = words.sequence(sequence)
            )
        }
        EvidenceKind::WrongResult { .. } => say!(words, "evidence.wrong-result"),
        EvidenceKind::BadAccess { access: Access::Other | Access::Abort, message } => {
            say!(words, "evidence.bad-access", message = one_line(message))
        }
        EvidenceKind::BadAccess { access, .. } => words.fact("access", access),
        EvidenceKind::Crash { message } if message.is_empty() => {
            say!(words, "evidence.silent-crash")
        }
        EvidenceKind::Crash { message } => {
            say!(words, "evidence.crash", message = one_line(message))
        }
    }
}

fn with_its_time(words: &Words, headline: String, is_first_move: bool) -> String {
    if is_first_move { headline } else { say!(words, "evidence.after-others", headline) }
}

/// For a wrong move, it also names the wrong moves that are `not_shown`.
pub(super) fn headline_for_all(
    words: &Words,
    kind: &EvidenceKind,
    not_shown: &[Evidence],
) -> String {
    let mut headline = headline(words, kind);
    if let EvidenceKind::WrongMove { direction, is_first_move, .. } = kind {
        let mut others = Vec::new();
        for other in not_shown {
            if let EvidenceKind::WrongMove { direction, .. } = other.kind {
                others.push(words.direction(direction));
            }
        }
        if !others.is_empty() {
            let count = others.len();
            let others = words.listed(others);
            headline = say!(words, "evidence.wrong-move", direction = words.direction(*direction));
            headline = say!(words, "evidence.more-directions", headline, count, others);
            headline = with_its_time(words, headline, *is_first_move);
        }
    }
    headline
}

/// One piece of evidence, which also speaks for those that are `not_shown`.
pub(crate) fn exhibit(
    words: &Words,
    Evidence { kind, pointers }: &Evidence,
    not_shown: &[Evidence],
    source: &Source,
) -> Exhibit {
    let text = if pointers.is_empty() { "" } else { &source.text };
    let mark = |pointer: &Pointer| (pointer.line, words.fact("role", &pointer.role));
    Exhibit {
        headline: headline_for_all(words, kind, not_shown),
        boards: boards(words, kind),
        source: lines_of(text),
        place: place(words, source, pointers),
        marks: pointers.iter().map(mark).collect(),
    }
}

/// A line that may be the cause.
pub(super) fn lead(words: &Words, Lead { kind, line }: &Lead, source: &Source) -> Exhibit {
    Exhibit {
        headline: one_line(&words.fact("lead", kind)),
        boards: Vec::new(),
        source: lines_of(&source.text),
        place: one_line(&format!("{}:{line}", source.name)),
        marks: vec![(*line, say!(words, "lead.mark"))],
    }
}

pub(crate) fn lines_of(text: &str) -> Vec<String> {
    text.lines().map(|line| visible(line.trim_end())).collect()
}

fn boards(words: &Words, kind: &EvidenceKind) -> Vec<(String, Rows)> {
    let boards = match kind {
        EvidenceKind::WrongMove { before, expected, actual, .. } => vec![
            (say!(words, "caption.before"), before),
            (say!(words, "caption.rules"), expected),
            (say!(words, "caption.yours"), actual),
        ],
        EvidenceKind::WrongStart { expected, actual, .. } => vec![
            (say!(words, "caption.should-start"), expected),
            (say!(words, "caption.starts"), actual),
        ],
        EvidenceKind::NeverTried { board, .. } => vec![(say!(words, "caption.never-built"), board)],
        EvidenceKind::TooFar { board, .. } | EvidenceKind::WrongResult { board } => {
            vec![(say!(words, "caption.built"), board)]
        }
        EvidenceKind::NoLegalMove { before, actual, .. } => {
            vec![(say!(words, "caption.before"), before), (say!(words, "caption.yours"), actual)]
        }
        EvidenceKind::InputIgnored { board } => {
            Vec::from_iter(board.iter().map(|board| (say!(words, "caption.yours"), board)))
        }
        EvidenceKind::ExtraOutput | EvidenceKind::BadAccess { .. } | EvidenceKind::Crash { .. } => {
            Vec::new()
        }
    };
    boards.into_iter().map(|(caption, rows)| (caption, rows.clone())).collect()
}

fn place(words: &Words, source: &Source, pointers: &[Pointer]) -> String {
    let Some(first) = pointers.first() else { return String::new() };
    let mut place = format!("{}:{}", source.name, first.line);
    if let Some(function) = &first.function {
        place = say!(words, "evidence.in-function", place, function);
    }
    one_line(&place)
}

/// What an accepted program should still mend.
pub(super) fn risk(
    words: &Words,
    Evidence { kind, pointers }: &Evidence,
    source: &Source,
) -> String {
    let place = place(words, source, pointers);
    say!(words, "evidence.risk", place, headline = headline(words, kind))
}
