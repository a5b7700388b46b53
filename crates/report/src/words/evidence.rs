//! What was seen inside a program.

use judge2048_casefile::visible;
use judge2048_inspect::{Evidence, Inspection, Pointer, Sight};

use super::{direction, listed, sequence};
use crate::{
    block::{Block, Exhibit},
    catalogue::fact,
    one_line, say,
};

/// The first piece of evidence, or all of it.
pub(crate) fn exhibits(inspection: &Inspection, only_first: bool) -> Vec<Block> {
    let mut blocks = Vec::new();
    for evidence in inspection.evidence.iter().take(if only_first { 1 } else { usize::MAX }) {
        let mut exhibit = exhibit(inspection, evidence);
        let others = inspection.evidence[1..].iter().filter_map(|other| match other.sight {
            Sight::WrongMove { direction: its, .. } => Some(direction(its)),
            _ => None,
        });
        let others: Vec<String> = others.collect();
        if only_first && !others.is_empty() && matches!(evidence.sight, Sight::WrongMove { .. }) {
            let (headline, count) = (&exhibit.headline, others.len());
            exhibit.headline =
                say!("evidence.more-directions", headline, count, others = listed(others));
        }
        if matches!(evidence.sight, Sight::WrongMove { is_first_move: false, .. }) {
            exhibit.headline = say!("evidence.after-others", headline = exhibit.headline);
        }
        blocks.extend([Block::Evidence(exhibit), Block::Gap]);
    }
    blocks
}

pub(crate) fn headline(sight: &Sight) -> String {
    match sight {
        Sight::WrongMove { direction: its, .. } => {
            say!("evidence.wrong-move", direction = direction(*its))
        }
        Sight::WrongStart { .. } => say!("evidence.wrong-start"),
        Sight::NeverTried { sequence: moves, .. } => {
            say!("evidence.never-tried", moves = sequence(moves))
        }
        Sight::TooFar { sequence: moves, .. } => {
            say!("evidence.too-far", count = moves.len(), moves = sequence(moves))
        }
        Sight::WrongResult { .. } => say!("evidence.wrong-result"),
        Sight::BadAccess { message } => say!("evidence.bad-access", message = one_line(message)),
        Sight::Crash { message } if !message.is_empty() => {
            say!("evidence.crash", message = one_line(message))
        }
        _ => say!("evidence.silent-crash"),
    }
}

fn exhibit(inspection: &Inspection, Evidence { sight, pointers, .. }: &Evidence) -> Exhibit {
    let boards = match sight {
        Sight::WrongMove { before, expected, actual, .. } => vec![
            (say!("caption.before"), before),
            (say!("caption.rules"), expected),
            (say!("caption.yours"), actual),
        ],
        Sight::WrongStart { expected, actual } => {
            vec![(say!("caption.should-start"), expected), (say!("caption.starts"), actual)]
        }
        Sight::NeverTried { board, .. } => vec![(say!("caption.never-built"), board)],
        Sight::TooFar { board, .. } | Sight::WrongResult { board } => {
            vec![(say!("caption.built"), board)]
        }
        _ => Vec::new(),
    };
    let (name, text) = inspection.source.clone().unwrap_or_default();
    Exhibit {
        headline: headline(sight),
        boards: boards.into_iter().map(|(caption, rows)| (caption, rows.clone())).collect(),
        source: text
            .lines()
            .filter(|_| !pointers.is_empty())
            .map(|line| visible(line.trim_end()))
            .collect(),
        place: place(&name, pointers),
        marks: pointers.iter().map(|it| (it.line, fact("role", &it.role, &[]))).collect(),
    }
}

pub(crate) fn place(file: &str, pointers: &[Pointer]) -> String {
    let Some((first, others)) = pointers.split_first() else { return String::new() };
    let mut place = format!("{file}:{}", first.line);
    if let Some(function) = &first.function {
        place = say!("evidence.in-function", place, function);
    }
    if !others.is_empty() {
        let lines = listed(others.iter().map(|it| it.line.to_string()));
        place = say!("evidence.other-lines", place, count = others.len(), lines);
    }
    one_line(&place)
}

/// What an accepted program should still mend.
pub(crate) fn risk(inspection: &Inspection) -> Option<String> {
    let (Evidence { sight, pointers, .. }, (file, _)) =
        (inspection.evidence.first()?, inspection.source.as_ref()?);
    Some(say!(
        "evidence.risk",
        place = place(file, &pointers[..pointers.len().min(1)]),
        headline = headline(sight)
    ))
}
