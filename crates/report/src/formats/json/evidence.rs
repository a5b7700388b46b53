use judge2048_inspect::{Rows, Sight};
use serde::Serialize;

use crate::words::letters;

#[derive(Serialize)]
pub(super) struct Evidence<'a> {
    #[serde(flatten)]
    kind: Kind<'a>,
    lines: Vec<usize>,
    function: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Kind<'a> {
    WrongMove { direction: char, before: &'a Rows, expected: &'a Rows, actual: &'a Rows },
    WrongStart { expected: &'a Rows, actual: &'a Rows },
    NeverTried { sequence: String },
    TooFar { sequence: String },
    WrongResult { board: &'a Rows },
    BadAccess { message: &'a str },
    Crash { message: &'a str },
}

pub(super) fn evidence(seen: &judge2048_inspect::Evidence) -> Evidence<'_> {
    let kind = match &seen.sight {
        Sight::WrongMove { direction, before, expected, actual, .. } => {
            Kind::WrongMove { direction: direction.letter(), before, expected, actual }
        }
        Sight::WrongStart { expected, actual } => Kind::WrongStart { expected, actual },
        Sight::NeverTried { sequence, .. } => Kind::NeverTried { sequence: letters(sequence) },
        Sight::TooFar { sequence, .. } => Kind::TooFar { sequence: letters(sequence) },
        Sight::WrongResult { board } => Kind::WrongResult { board },
        Sight::BadAccess { message } => Kind::BadAccess { message },
        Sight::Crash { message } => Kind::Crash { message },
        _ => Kind::Crash { message: "" },
    };
    let function = seen.pointers.first().and_then(|pointer| pointer.function.as_deref());
    Evidence { kind, lines: seen.pointers.iter().map(|pointer| pointer.line).collect(), function }
}
