//! Faults too narrow for the catalogue of mistakes. The cases must catch them all the same, so the
//! tests of the cases use this module too.

mod search;

use Direction::{Down, Left, Right, Up};
use judge2048_engine::{Direction, Moves};
use judge2048_mistakes::{Flavour, Mistake};

/// The longest side that the problem allows. A fault that starts at any side shows at this one.
pub(crate) const LONGEST_SIDE: usize = 20;
/// How many cells at each end of a line count as near the wall, or as far from it.
pub(crate) const END: usize = 4;

pub(crate) struct Fault {
    pub(crate) name: String,
    /// The direction that it is tied to, if there is one.
    pub(crate) direction: Option<Direction>,
    kind: Kind,
}

impl Fault {
    fn new(name: String, direction: Option<Direction>, kind: Kind) -> Self {
        Self { name, direction, kind }
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Known(Flavour),
    /// Slides like the flavour, but only in lines whose first wrong cell is in the zone.
    Within(Flavour, Zone),
    /// Does not repeat the direction after a move like this.
    NoRepeat(Direction, After),
    /// Does not play these two moves in a row, with the first as move number `step`.
    NoPair([Direction; 2], usize),
    /// Has one slide, and turns the board for the other directions.
    Turning(Direction, Slip),
}

impl Kind {
    /// Our own search is quicker than the flavour's own, but knows only its slide.
    fn of(flavour: Flavour) -> Self {
        match flavour.mistake().id {
            "stale-flags" | "clear-after-place" => Self::Known(flavour),
            _ => Self::Within(flavour, Zone::Anywhere),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Zone {
    Anywhere,
    Near,
    Far,
}

/// A wider cut holds one of these, so the board that catches the narrow cut catches it too.
#[derive(Clone, Copy)]
enum After {
    /// It left two equal tiles together. Each flag says if a merge made the tile, from the wall.
    EqualTiles([bool; 2]),
    OneMerge,
    MergeBelowTheLargest,
    SameMove,
}

/// What is forgotten when a move changes nothing.
#[derive(Clone, Copy)]
enum Slip {
    /// A move is: turn, slide, turn back. The board stays turned.
    TurnBack {
        /// The clockwise quarter turns of each round of the loop. `0 3 2 1` is the other sense.
        turns: [usize; 4],
        /// The next call gets the board turned back, and not as it was slid.
        before_call: bool,
        /// The board is put back from a copy after each call, which ends the slip.
        restores: bool,
        /// Only the move with this many turns forgets, as in four pasted functions.
        only: Option<usize>,
        /// The move is followed all the same, so a spare move can make up for the slip.
        follows: bool,
    },
    /// Each round of the loop ends with this many clockwise quarter turns. They are skipped.
    NextTurn(usize),
}

/// Searches that will not repeat a direction after certain moves.
pub(crate) fn repeats(moves: Moves) -> Vec<Fault> {
    let mut cuts = vec![
        ("2-2-4", After::EqualTiles([true, false])),
        ("4-2-2", After::EqualTiles([false, true])),
        ("one-merge", After::OneMerge),
        ("a-small-merge", After::MergeBelowTheLargest),
    ];
    // Ten moves leave room to go round these two, on every board that was tried.
    if moves == Moves::EASY {
        cuts.push(("2-2-2-2", After::EqualTiles([true, true])));
        cuts.push(("a-repeat", After::SameMove));
    }
    let mut faults = Vec::new();
    for direction in Direction::ALL {
        for &(label, after) in &cuts {
            let name = format!("no-second-{direction}-after-{label}");
            faults.push(Fault::new(name, Some(direction), Kind::NoRepeat(direction, after)));
        }
    }
    faults
}

/// Searches that leave the board turned the wrong way after a move that changes nothing.
pub(crate) fn turns(moves: Moves) -> Vec<Fault> {
    let mut slips = vec![
        ("no-next-turn-clockwise".to_owned(), Slip::NextTurn(1)),
        ("no-next-turn-anticlockwise".to_owned(), Slip::NextTurn(3)),
    ];
    for code in 0..256 {
        let turns = [6, 4, 2, 0].map(|shift| code >> shift & 3);
        if (0..4).any(|times| !turns.contains(&times)) {
            continue;
        }
        let order = turns.map(|times| times.to_string()).concat();
        for (when, before_call) in [("early", true), ("late", false)] {
            for (copy, restores) in [("", false), ("-restored", true)] {
                for (how, only, follows) in ways_to_forget(turns, moves) {
                    let slip = Slip::TurnBack { turns, before_call, restores, only, follows };
                    slips.push((format!("no-{when}-turn-back-{order}{copy}{how}"), slip));
                }
            }
        }
    }
    let mut faults = Vec::new();
    for slide in Direction::ALL {
        for (label, slip) in &slips {
            let kind = Kind::Turning(slide, *slip);
            faults.push(Fault::new(format!("{label}-{slide}"), Some(slide), kind));
        }
    }
    faults
}

/// The label, `only` and `follows` of each [`Slip::TurnBack`].
fn ways_to_forget(turns: [usize; 4], moves: Moves) -> Vec<(String, Option<usize>, bool)> {
    let mut ways = vec![(String::new(), None, false)];
    // The narrower ways need a board with no move to spare, which is too rare at ten moves.
    if moves == Moves::EASY {
        ways.push(("-followed".to_owned(), None, true));
        for (round, &times) in turns.iter().enumerate() {
            // It does no harm if the later rounds only trade directions.
            let later = &turns[round + 1..];
            if later.iter().any(|turn| !later.contains(&((turn + times) % 4))) {
                ways.push((format!("-only-{times}"), Some(times), false));
                ways.push((format!("-only-{times}-followed"), Some(times), true));
            }
        }
    }
    ways
}

/// Searches that miss one pair of moves, which starts at one of these steps.
pub(crate) fn pairs(steps: &[usize]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for first in Direction::ALL {
        for second in Direction::ALL {
            for &step in steps {
                let name = format!("no-{first}-then-{second}-at-move-{step}");
                faults.push(Fault::new(name, Some(first), Kind::NoPair([first, second], step)));
            }
        }
    }
    faults
}

/// Every wrong slide of the catalogue, in each direction alone.
pub(crate) fn single_directions() -> Vec<Fault> {
    let mut faults = Vec::new();
    for mistake in sliding_mistakes() {
        for direction in Direction::ALL {
            let alone = mistake.flavours().into_iter().filter(|f| f.directions() == [direction]);
            // The other flavours of old flags share the flags between branches, in each order.
            let most = if mistake.id == "stale-flags" { 2 } else { usize::MAX };
            for (index, flavour) in alone.take(most).enumerate() {
                let name = format!("{}-{direction}-{}", mistake.id, index + 1);
                faults.push(Fault::new(name, Some(direction), Kind::of(flavour)));
            }
        }
    }
    faults
}

/// The typical flavour of each mistake in a move: in each direction alone, and in all four.
pub(crate) fn slides() -> Vec<Fault> {
    let mut faults = Vec::new();
    for direction in [Some(Left), Some(Right), Some(Up), Some(Down), None] {
        for mistake in sliding_mistakes() {
            let mut flavours = mistake.flavours().into_iter();
            let flavour = flavours.find(|flavour| flavour.directions() == direction.as_slice());
            let name = match direction {
                Some(direction) => format!("{}-{direction}", mistake.id),
                None => format!("{}-always", mistake.id),
            };
            faults.push(Fault::new(name, direction, Kind::of(flavour.expect("it is modelled"))));
        }
    }
    faults
}

/// The same mistakes, made only near the wall.
pub(crate) fn near_slides() -> Vec<Fault> {
    // Old flags hurt a later move, so no single slide shows where.
    slides_within(Zone::Near, &["stale-flags"])
}

/// The same mistakes, made only at the far end of a line that is nearly full.
pub(crate) fn far_slides() -> Vec<Fault> {
    // The last two go wrong at the wall first, in every line that is long enough.
    slides_within(Zone::Far, &["stale-flags", "stop-short", "clear-after-place"])
}

fn slides_within(zone: Zone, left_out: &[&str]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for Fault { name, direction, kind } in slides() {
        if let Kind::Known(flavour) | Kind::Within(flavour, _) = kind
            && !left_out.contains(&flavour.mistake().id)
        {
            let name = format!("{name}-{zone:?}").to_lowercase();
            faults.push(Fault::new(name, direction, Kind::Within(flavour, zone)));
        }
    }
    faults
}

/// The catalogue lists the mistakes in a move first.
fn sliding_mistakes() -> impl Iterator<Item = &'static Mistake> {
    Mistake::all().iter().take_while(|mistake| mistake.id != "four-moves")
}
