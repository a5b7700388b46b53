//! The faults that the cases must catch: the known mistakes, and others too narrow for a name in a
//! report.

use judge2048_engine::{Board, Direction, Limits, Moves};

use crate::{
    ban::{Ban, MoveKind},
    catalogue::Mistake,
    flavour::Flavour,
    parts::{Choice, Mover, Parts, Restore},
    slides::Zone,
    tree,
};

/// A bug that a program may have.
#[derive(Clone, Debug)]
pub struct Fault {
    /// What the note of a case calls it.
    pub name: String,
    parts: Parts,
}

impl Fault {
    fn of_parts(name: String, parts: Parts) -> Self {
        Self { name, parts }
    }

    fn of_ban(name: String, ban: Ban) -> Self {
        Self::of_parts(name, Parts { choice: Choice::NotBanned(ban), ..Parts::RIGHT })
    }

    /// Whether a program with this fault misses `answer`, which must be the right one.
    pub fn shows_on(&self, board: &Board, moves: Moves, answer: u64) -> bool {
        tree::search(self.parts, board, &Limits::new(moves)).tile != answer
    }
}

impl From<Flavour> for Fault {
    fn from(flavour: Flavour) -> Self {
        Self::of_parts(flavour.mistake().id.to_owned(), flavour.parts)
    }
}

/// Searches that will not repeat a direction after certain moves. A board that catches these
/// narrow bans also catches every wider one.
pub fn repeats(moves: Moves) -> Vec<Fault> {
    let mut kinds = vec![
        ("2-2-4", MoveKind::LeavesEqualTiles([true, false])),
        ("4-2-2", MoveKind::LeavesEqualTiles([false, true])),
        ("one-merge", MoveKind::MergesOnce),
        ("a-small-merge", MoveKind::MergesBelowTheLargest),
    ];
    // Ten moves leave room to go round these two, on every board that was tried.
    if moves == Moves::EASY {
        kinds.push(("2-2-2-2", MoveKind::LeavesEqualTiles([true, true])));
        kinds.push(("a-repeat", MoveKind::Repeats));
    }
    let mut faults = Vec::new();
    for direction in Direction::ALL {
        for &(label, kind) in &kinds {
            let name = format!("no-second-{direction}-after-{label}");
            faults.push(Fault::of_ban(name, Ban::RepeatAfter(direction, kind)));
        }
    }
    faults
}

/// Searches that never start with one pair of moves.
pub fn openings() -> Vec<Fault> {
    let mut faults = Vec::new();
    for first in Direction::ALL {
        for second in Direction::ALL {
            let name = format!("no-{first}-then-{second}-at-move-1");
            faults.push(Fault::of_ban(name, Ban::Opening(first, second)));
        }
    }
    faults
}

/// Every wrong slide of the known mistakes, in each direction alone.
pub fn single_directions() -> Vec<Fault> {
    let mut faults = Vec::new();
    for mistake in mistakes_in_a_move() {
        for direction in Direction::ALL {
            let mut flavours = mistake.flavours();
            flavours.retain(|flavour| flavour.directions() == [direction]);
            // The others add a fault of the search to the same slides.
            flavours.retain(|flavour| flavour.parts.restore == Restore::Fully);
            for (number, flavour) in (1..).zip(flavours) {
                let name = format!("{}-{direction}-{number}", mistake.id);
                faults.push(Fault::of_parts(name, flavour.parts));
            }
        }
    }
    faults
}

/// The typical slide of each mistake in a move: in each direction alone, and in all four.
pub fn slides() -> Vec<Fault> {
    typical_slides()
        .into_iter()
        .map(|(name, flavour)| Fault::of_parts(name, flavour.parts))
        .collect()
}

/// The same slides, wrong only near the wall.
pub fn near_slides() -> Vec<Fault> {
    slides_within(Zone::NearTheWall, "near", &[])
}

/// The same slides, wrong only at the far end of a line that is nearly full.
pub fn far_slides() -> Vec<Fault> {
    // These two go wrong at the wall first, in every line that is long enough.
    slides_within(Zone::FarFromTheWall, "far", &["stop-short", "clear-after-place"])
}

fn slides_within(zone: Zone, label: &str, left_out: &[&str]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (name, flavour) in typical_slides() {
        // Stale flags hurt a later move, so no single slide shows where.
        if let Mover::Wrong(slide) = flavour.parts.mover
            && !left_out.contains(&flavour.mistake().id)
        {
            let parts = Parts { mover: Mover::WrongWithin(slide, zone), ..flavour.parts };
            faults.push(Fault::of_parts(format!("{name}-{label}"), parts));
        }
    }
    faults
}

fn typical_slides() -> Vec<(String, Flavour)> {
    let mut named = Vec::new();
    for mistake in mistakes_in_a_move() {
        let flavours = mistake.flavours();
        for direction in Direction::ALL {
            let alone = flavours.iter().find(|flavour| flavour.directions() == [direction]);
            let alone = alone.expect("each slide is modelled in each direction");
            named.push((format!("{}-{direction}", mistake.id), *alone));
        }
        named.push((format!("{}-always", mistake.id), mistake.typical()));
    }
    named
}

fn mistakes_in_a_move() -> impl Iterator<Item = &'static Mistake> {
    Mistake::all().iter().filter(|mistake| !matches!(mistake.typical().parts.mover, Mover::Right))
}
