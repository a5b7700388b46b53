//! The cases that solvers fail. One slip fails hundreds, so a few that differ stand for the rest.

use std::{
    collections::{HashMap, HashSet},
    mem::{Discriminant, discriminant},
};

use judge2048_casefile::Expected;
use judge2048_engine::Direction;
use judge2048_judge::{
    Blame, Failure, Miss,
    commands::{CaseReport, SubjectReport},
};

use super::{COLOUR, faulty_case};
use crate::{
    block::Block,
    layout::{indented, wrapped},
    say,
    words::{listed, subject},
};

const KINDS_SHOWN: usize = 3;

/// A case, and the solvers that fail it in the same way.
struct Group<'a> {
    names: Vec<String>,
    report: &'a CaseReport,
    details: Vec<Block>,
}

pub(super) fn sections(solvers: &[&SubjectReport], show_all: bool) -> Vec<String> {
    let (mut groups, mut notes): (Vec<Group<'_>>, _) = (Vec::new(), Vec::new());
    let mut group_of = HashMap::new();
    for &solver in solvers {
        let mut failures: Vec<_> = solver.failures().collect();
        failures.sort_by_cached_key(|(_, miss)| effort(miss));
        let (all, mut kinds) = (failures.len(), HashSet::new());
        failures.retain(|(report, miss)| {
            // Each faulty case has to be mended by itself.
            let is_needed = show_all || report.blame != Blame::Subject;
            is_needed || kinds.len() < KINDS_SHOWN && kinds.insert(kind(miss))
        });
        if all > failures.len() {
            notes.push(
                say!("failure.more", name = solver.name, count = all - failures.len()) + "\n",
            );
        }
        for (report, miss) in failures {
            let key = (&report.case.id, miss.failure.clone());
            let index = *group_of.entry(key).or_insert(groups.len());
            if index == groups.len() {
                let details = subject::failed_case(solver, report, &miss);
                groups.push(Group { names: Vec::new(), report, details });
            }
            groups[index].names.push(solver.name.clone());
        }
    }

    let mut sections = Vec::new();
    for Group { names, report, details } in groups {
        let (verdict, names) =
            (COLOUR.verdict(report.attempt.verdict()), COLOUR.strong(&listed(names)));
        let (place, details) = (subject::on_case(report), indented(&COLOUR.draw(&details)));
        sections.push(match report.blame {
            Blame::Subject => wrapped("", &format!("{verdict} {names} {place}")) + &details,
            _ => format!("{}\n{details}", faulty_case(report)),
        });
    }
    [sections, notes].concat()
}

/// Orders failures by how hard they are to follow by hand. A single move is the easiest.
fn effort(miss: &Miss) -> (usize, usize, usize) {
    let moves = match &miss.expected {
        Expected::Play { sequence, .. } => sequence.len(),
        Expected::Answer { .. } => usize::MAX,
    };
    (moves, miss.board.side(), miss.board.tiles().count())
}

/// The sort of failure and, for a single move, its direction.
fn kind(miss: &Miss) -> (Discriminant<Failure>, Option<Direction>) {
    let direction = match &miss.expected {
        Expected::Play { sequence, .. } if sequence.len() == 1 => Some(sequence[0]),
        _ => None,
    };
    (discriminant(&miss.failure), direction)
}
