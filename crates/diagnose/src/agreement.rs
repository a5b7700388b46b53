//! Whether a flavour of a mistake agrees with what was proven inside.

use judge2048_engine::{Board, Direction, Slide};
use judge2048_mistakes::{Area, Flavour};
use judge2048_trace::{EvidenceKind, Inspection, Rows, Sound};

/// Two faults can give the same answers, so a name needs a flavour that has all the evidence.
pub(crate) fn agrees(flavour: &Flavour, inspection: &Inspection) -> bool {
    let area = flavour.mistake().area;
    let is_in_move = matches!(area, Area::Move | Area::LaterMove);
    let is_cleared = match inspection.sound {
        Some(Sound::Moves(_)) => is_in_move,
        Some(Sound::Search(_)) => !is_in_move,
        None => false,
    };
    !is_cleared && inspection.evidence.iter().all(|evidence| has(flavour, &evidence.kind))
}

fn has(flavour: &Flavour, kind: &EvidenceKind) -> bool {
    let area = flavour.mistake().area;
    match kind {
        EvidenceKind::WrongMove { is_first_move: false, .. }
        | EvidenceKind::NoLegalMove { is_first_move: false, .. } => area == Area::LaterMove,
        EvidenceKind::WrongMove { direction, before, actual, .. } => {
            makes(flavour, *direction, before, actual)
        }
        EvidenceKind::NoLegalMove { before, actual, .. } => {
            Direction::ALL.into_iter().any(|direction| makes(flavour, direction, before, actual))
        }
        EvidenceKind::WrongStart { .. } => area == Area::Start,
        EvidenceKind::NeverTried { .. } => matches!(area, Area::Depth | Area::Choice),
        EvidenceKind::TooFar { .. } => area == Area::Depth,
        EvidenceKind::WrongResult { .. } => matches!(area, Area::Depth | Area::Score),
        EvidenceKind::ExtraOutput => true,
        EvidenceKind::InputIgnored { .. }
        | EvidenceKind::BadAccess { .. }
        | EvidenceKind::Crash { .. } => false,
    }
}

fn makes(flavour: &Flavour, direction: Direction, before: &Rows, actual: &Rows) -> bool {
    let board = |rows: &Rows| {
        let unsigned = |row: &Vec<i64>| Vec::from_iter(row.iter().map(|cell| cell.cast_unsigned()));
        Board::from_rows(&Vec::from_iter(rows.iter().map(unsigned))).ok()
    };
    board(before).is_some_and(|before| Some(flavour.slide(&before, direction)) == board(actual))
}
