//! Reads a trace as the moves that the program made.

use std::{
    collections::{HashMap, HashSet},
    ops::{Range, RangeInclusive},
};

use judge2048_engine::Orientation;
use judge2048_syntax::{Site, SiteKind};

use crate::{
    grid::Grid,
    probe::{Trace, TraceEvent},
    resting::SiteRoles,
};

pub(crate) struct Move {
    pub(crate) before: Grid,
    pub(crate) after: Grid,
    pub(crate) legality: Legality,
    /// The board as it was before the program turned it for this move.
    pub(crate) unturned: Grid,
    /// The orientations that the program gave the result afterwards.
    turned_after: Vec<Grid>,
    /// The calls of the search that were open when it started, the outermost first.
    pub(crate) calls: Vec<usize>,
    /// Its events in the trace, from when its own code first showed `before`.
    pub(crate) span: Range<usize>,
    /// The same in ticks, as any run on this input with only the resting sites on counts them.
    pub(crate) ticks: RangeInclusive<usize>,
}

impl Move {
    pub(crate) fn is_illegal(&self) -> bool {
        self.legality == Legality::Illegal
    }

    pub(crate) fn starts_turned(&self) -> bool {
        self.before != self.unturned
    }

    /// The orientation that undoes the turn before the move, if the result was given it too.
    pub(crate) fn turn_back(&self) -> Option<Orientation> {
        if !self.starts_turned() {
            return None;
        }
        Orientation::ALL.into_iter().find(|&orientation| {
            self.before.oriented(orientation) == self.unturned
                && self.turned_after.contains(&self.after.oriented(orientation))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Legality {
    /// At most turned. That is no proof of a wrong move: the program may not have meant one.
    Unchanged,
    Legal,
    /// A legal result, in another orientation than the start.
    Turned,
    Illegal,
}

/// A board at rest, from which a move may start. Its numbers are indices of events.
struct RestingBoard<'a> {
    grid: &'a Grid,
    unturned: &'a Grid,
    calls: Vec<usize>,
    first_shown: usize,
    /// For each site that has shown it since, when that site first did.
    shown_again: HashMap<usize, usize>,
    /// The same for the latest of those sites, which is where a move from it starts.
    start: usize,
}

impl<'a> RestingBoard<'a> {
    fn new(grid: &'a Grid, calls: Vec<usize>, event: usize) -> Self {
        let shown_again = HashMap::new();
        Self { grid, unturned: grid, calls, first_shown: event, shown_again, start: event }
    }

    /// The same board is shown once more, perhaps turned.
    fn show_again(&mut self, site: usize, again: Self) {
        // A move that fills a new board shows the old one again for each line.
        self.start = *self.shown_again.entry(site).or_insert(again.first_shown);
        self.grid = again.grid;
        self.calls = again.calls;
    }

    /// `ticks` are the events that showed a board at rest, up to the one that showed `after`.
    fn into_move(self, after: &Self, legality: Legality, ticks: &[usize]) -> Move {
        Move {
            before: self.grid.clone(),
            after: after.grid.clone(),
            legality,
            unturned: self.unturned.clone(),
            turned_after: Vec::new(),
            calls: self.calls,
            span: self.start..after.first_shown + 1,
            ticks: ticks.partition_point(|&event| event < self.start)..=ticks.len(),
        }
    }
}

pub(crate) fn moves(trace: &Trace, roles: &SiteRoles, sites: &[Site]) -> Vec<Move> {
    let closing_sites = closing_sites(roles, sites);
    let mut moves: Vec<Move> = Vec::new();
    let mut legalities: HashMap<(&Grid, &Grid), Legality> = HashMap::new();
    let mut ticks = Vec::new();

    // What a program shows before it has read the input is no board of the game.
    let mut boards = boards_at_rest(trace, roles, sites).into_iter();
    let mut current = loop {
        let Some((_, board)) = boards.next() else { return moves };
        ticks.push(board.first_shown);
        if board.grid.shape == trace.input.shape {
            break board;
        }
    };

    for (site, next) in boards {
        ticks.push(next.first_shown);
        if roles.ends.contains(&site) {
            let known = legalities.entry((current.grid, next.grid));
            let legality = *known.or_insert_with(|| legality(current.grid, next.grid));
            // Going back to the input starts a new sequence, and is no move.
            if legality != Legality::Illegal || next.grid.shape != trace.input.shape {
                moves.push(current.into_move(&next, legality, &ticks));
            }
            current = next;
        } else if current.grid.shape == next.grid.shape {
            if let Some(made) = moves.last_mut()
                && made.span.end == current.first_shown + 1
                && made.after != *next.grid
            {
                made.turned_after.push(next.grid.clone());
            }
            if !closing_sites.contains(&site) {
                current.show_again(site, next);
            }
        } else {
            current = next;
        }
    }
    moves
}

/// The sites after a statement that ends a move. They show the old board when the move is over.
fn closing_sites(roles: &SiteRoles, sites: &[Site]) -> HashSet<usize> {
    let statement_before = |site: usize| {
        if sites[site].kind == SiteKind::After { Some(sites[site].statement) } else { None }
    };
    let ending: HashSet<_> = roles.ends.iter().filter_map(|&end| statement_before(end)).collect();
    let mut closing = roles.resting.clone();
    closing.retain(|&site| statement_before(site).is_some_and(|found| ending.contains(&found)));
    closing
}

/// Each board that a resting site showed, with that site.
fn boards_at_rest<'a>(
    trace: &'a Trace,
    roles: &SiteRoles,
    sites: &[Site],
) -> Vec<(usize, RestingBoard<'a>)> {
    let mut boards = Vec::new();
    // Each open call of a recursive function, with its place in the trace if it is the search's.
    let mut stack: Vec<Option<usize>> = Vec::new();
    for (index, event) in trace.events.iter().enumerate() {
        match event {
            TraceEvent::Show(site, grid) if roles.resting.contains(site) => {
                let calls = stack.iter().flatten().copied().collect();
                boards.push((*site, RestingBoard::new(grid, calls, index)));
            }
            TraceEvent::Mark(site) if sites[*site].kind == SiteKind::Frame => {
                stack.push(roles.frames.contains(site).then_some(index));
            }
            TraceEvent::Leave => drop(stack.pop()),
            TraceEvent::Show(..) | TraceEvent::Mark(_) => {}
        }
    }
    boards
}

fn legality(before: &Grid, after: &Grid) -> Legality {
    let mut results = before.successors();
    results.retain(|(_, result)| result != before);
    if results.iter().any(|(_, result)| result == after) {
        Legality::Legal
    } else if before.shape == after.shape {
        Legality::Unchanged
    } else if results.iter().any(|(_, result)| result.shape == after.shape) {
        Legality::Turned
    } else {
        Legality::Illegal
    }
}

/// A board that is put back only in part looks like a wrong move, as the search never passes it on.
/// This finds the sites that show such a start: each wrong move is a right one from there.
pub(crate) fn hidden_starts(trace: &Trace, roles: &SiteRoles, sites: &[Site]) -> Vec<usize> {
    let mut wrong_moves = moves(trace, roles, sites);
    wrong_moves.retain(Move::is_illegal);
    if wrong_moves.is_empty() {
        return Vec::new();
    }

    let mut candidates = Vec::new();
    let mut known = HashSet::new();
    for (site, grid) in trace.shown() {
        if known.insert(site) && *grid == trace.input && sites[site].kind == SiteKind::Before {
            candidates.push(site);
        }
    }
    candidates.retain(|site| !roles.resting.contains(site));
    candidates.retain(|&site| wrong_moves.iter().all(|made| shows_start(trace, site, made)));
    candidates
}

/// Whether a site shows just one grid during a move, and the move is right from that one.
fn shows_start(trace: &Trace, site: usize, made: &Move) -> bool {
    let mut grids = Vec::new();
    for event in &trace.events[made.span.clone()] {
        if let TraceEvent::Show(showing, grid) = event
            && *showing == site
        {
            grids.push(grid);
        }
    }
    grids.len() == 1 && legality(grids[0], &made.after) != Legality::Illegal
}

#[cfg(test)]
mod tests {
    use judge2048_engine::Board;
    use judge2048_host::Run;

    use super::*;

    /// Site 0 shows a board at rest, 1 the end of a move, 2 a half-made board, and 3 is a frame.
    fn read(text: &str) -> (Vec<Move>, Vec<usize>) {
        let kinds = [SiteKind::Before, SiteKind::After, SiteKind::Before, SiteKind::Frame];
        let site = |kind| Site {
            kind,
            statement: None,
            function: None,
            value: String::new(),
            is_fine: false,
        };
        let sites = kinds.map(site);
        let roles = SiteRoles {
            resting: [0, 1].into(),
            ends: [1].into(),
            frames: [3].into(),
            ..SiteRoles::default()
        };
        let board = Board::from_rows(&[[2, 2], [0, 8]]).unwrap();
        let run = Run { trace: text.replace(", ", "\n") + "\n", ..Run::default() };
        let trace = Trace::read(&board, &run, sites.len());
        (moves(&trace, &roles, &sites), hidden_starts(&trace, &roles, &sites))
    }

    #[test]
    fn a_result_is_held_against_the_rules() {
        for (result, legality) in [
            ("4 0 8 0", Legality::Legal),
            ("4 8 0 0", Legality::Turned),
            ("2 0 2 8", Legality::Unchanged),
            ("4 2 8 0", Legality::Illegal),
        ] {
            let (moves, _) = read(&format!("0 2 2 0 8, 1 {result}"));
            assert_eq!(moves[0].legality, legality, "{result}");
        }
    }

    #[test]
    fn a_move_has_its_calls_events_and_ticks() {
        let (moves, _) = read("0 2 0 0 0, 3, 0 2 2 0 8, 3, <, 2 4 0 0 8, 1 4 0 8 0, <");
        let [made] = &moves[..] else { panic!("{} moves", moves.len()) };
        assert_eq!(made.before.rows(), [[2, 2], [0, 8]]);
        assert_eq!(made.after.rows(), [[4, 0], [8, 0]]);
        assert_eq!(made.calls, [1]);
        assert_eq!(made.span, 2..7);
        assert_eq!(made.ticks, 1..=3);
    }

    #[test]
    fn going_back_to_the_input_is_no_move() {
        let (moves, _) = read("0 2 2 0 8, 1 4 0 8 0, 1 2 2 0 8, 1 0 4 0 8");
        assert_eq!(Vec::from_iter(moves.iter().map(|made| made.legality)), [Legality::Legal; 2]);
    }

    #[test]
    fn a_board_may_be_turned_for_its_move_and_turned_back() {
        let (moves, _) = read("0 2 2 0 8, 0 2 2 8 0, 1 4 0 8 0, 0 0 4 0 8");
        assert_eq!(moves[0].unturned.rows(), [[2, 2], [0, 8]]);
        let turned_back = moves[0].after.oriented(moves[0].turn_back().unwrap());
        assert_eq!(turned_back.rows(), [[0, 4], [0, 8]]);
    }

    #[test]
    fn a_site_that_makes_each_wrong_move_right_is_a_hidden_start() {
        let first_move = "0 2 2 0 8, 2 2 2 0 8, 1 4 0 8 0, 0 2 2 0 8";
        assert_eq!(read(&format!("{first_move}, 2 2 2 8 8, 1 0 4 0 16")).1, [2]);
        assert!(read(&format!("{first_move}, 2 2 2 0 8, 1 0 4 0 16")).1.is_empty());
    }
}
