//! Reads a record as the moves that the program made.

use std::{
    collections::{HashMap, HashSet},
    ops::{Range, RangeInclusive},
};

use judge2048_engine::Direction;

use crate::{
    grid::{Grid, Turn},
    outline::{Kind, Outline, Site},
    resting::Roles,
    witness::{Event, Record},
};

pub(crate) struct Move {
    pub(crate) before: Grid,
    pub(crate) after: Grid,
    pub(crate) legality: Legality,
    /// The board as it was before the program turned it for this move.
    pub(crate) unturned: Grid,
    /// The orientations that the program gave the result afterwards.
    pub(crate) turned_after: Vec<Grid>,
    /// The calls of the search that were open when it started, the outermost first.
    pub(crate) calls: Vec<usize>,
    /// Its events in the record, from when its own code first showed `before`.
    pub(crate) span: Range<usize>,
    /// The same in ticks, as any run on this input with only the resting sites on counts them.
    pub(crate) ticks: RangeInclusive<usize>,
}

impl Move {
    /// Each turn that gives the board its old orientation again, and that the result got too.
    pub(crate) fn turns_back(&self) -> impl Iterator<Item = Turn> {
        Turn::all().filter(|&turn| {
            self.before.turned(turn) == self.unturned
                && self.turned_after.contains(&self.after.turned(turn))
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

/// A board at rest, from which a move may start.
struct Source<'a> {
    grid: &'a Grid,
    unturned: &'a Grid,
    calls: Vec<usize>,
    since: usize,
    /// The first event of each site that has shown it since, and that of the latest such site.
    first_sights: Vec<(usize, usize)>,
    start: usize,
}

impl<'a> Source<'a> {
    fn new(grid: &'a Grid, calls: Vec<usize>, event: usize) -> Self {
        Self { grid, unturned: grid, calls, since: event, first_sights: Vec::new(), start: event }
    }

    /// The same board is shown once more, perhaps turned.
    fn see_again(&mut self, site: usize, again: Self) {
        // A move that fills a new board shows the old one again for each line.
        match self.first_sights.iter().find(|&&(other, _)| other == site) {
            Some(&(_, first)) => self.start = first,
            None => {
                self.first_sights.push((site, again.since));
                self.start = again.since;
            }
        }
        (self.grid, self.calls) = (again.grid, again.calls);
    }

    /// `sights` are the events that showed a board at rest, up to the one that showed `after`.
    fn into_move(self, after: &Self, legality: Legality, sights: &[usize]) -> Move {
        Move {
            before: self.grid.clone(),
            after: after.grid.clone(),
            legality,
            unturned: self.unturned.clone(),
            turned_after: Vec::new(),
            calls: self.calls,
            span: self.start..after.since + 1,
            ticks: sights.partition_point(|&at| at < self.start)..=sights.len(),
        }
    }
}

pub(crate) fn moves(record: &Record, roles: &Roles, outline: &Outline) -> Vec<Move> {
    let mut moves: Vec<Move> = Vec::new();
    let mut known: HashMap<(&Grid, &Grid), Legality> = HashMap::new();
    let mut at_rest = boards_at_rest(record, roles, outline).into_iter();
    let mut sights = Vec::new();
    // What a program shows before it has read the input is no board of the game.
    let input = at_rest.find(|(_, shown)| {
        sights.push(shown.since);
        shown.grid.shape == record.input.shape
    });
    let Some((_, mut source)) = input else { return moves };

    // Such a site shows the old board once more, when the move's code has run already.
    let after = |site: usize| {
        let Site { kind, statement, .. } = outline.sites[site];
        (kind == Kind::After).then_some(statement)
    };
    let closing: HashSet<_> = roles.ends.iter().filter_map(|&end| after(end)).collect();
    let closes_a_move = |site| after(site).is_some_and(|statement| closing.contains(&statement));
    for (site, next) in at_rest {
        sights.push(next.since);
        let (before, grid) = (source.grid, next.grid);
        if roles.ends.contains(&site) {
            let legality = *known.entry((before, grid)).or_insert_with(|| legality(before, grid));
            // Going back to the input starts a new sequence, and is no move.
            if legality != Legality::Illegal || grid.shape != record.input.shape {
                moves.push(source.into_move(&next, legality, &sights));
            }
            source = next;
        } else if before.shape == grid.shape {
            if let Some(made) = moves.last_mut().filter(|made| made.span.end == source.since + 1) {
                made.turned_after.extend((*grid != made.after).then(|| grid.clone()));
            }
            if !closes_a_move(site) {
                source.see_again(site, next);
            }
        } else {
            source = next;
        }
    }
    moves
}

/// Each board that a resting site showed, with that site.
fn boards_at_rest<'a>(
    record: &'a Record,
    roles: &Roles,
    outline: &Outline,
) -> Vec<(usize, Source<'a>)> {
    let mut boards = Vec::new();
    // Each open call of a recursive function, with its place in the record if it is the search's.
    let mut stack: Vec<Option<usize>> = Vec::new();
    for (index, event) in record.events.iter().enumerate() {
        match event {
            Event::Show(site, grid) if roles.resting.contains(site) => {
                let calls = stack.iter().flatten().copied().collect();
                boards.push((*site, Source::new(grid, calls, index)));
            }
            Event::Mark(site) if outline.sites[*site].kind == Kind::Frame => {
                stack.push(roles.frames.contains(site).then_some(index));
            }
            Event::Leave => drop(stack.pop()),
            _ => {}
        }
    }
    boards
}

fn legality(before: &Grid, after: &Grid) -> Legality {
    let mut lawful = before.successors();
    lawful.retain(|(_, next): &(Direction, Grid)| next != before);
    if lawful.iter().any(|(_, next)| next == after) {
        Legality::Legal
    } else if before.shape == after.shape {
        Legality::Unchanged
    } else if lawful.iter().any(|(_, next)| next.shape == after.shape) {
        Legality::Turned
    } else {
        Legality::Illegal
    }
}

/// A board that is put back only in part looks like a wrong move, as the search never passes it on.
/// This finds the sites that show such a start: each wrong move is a right one from there.
pub(crate) fn hidden_starts(record: &Record, roles: &Roles, outline: &Outline) -> Vec<usize> {
    let mut first_grids: HashMap<usize, &Grid> = HashMap::new();
    for (site, grid) in record.shown() {
        first_grids.entry(site).or_insert(grid);
    }
    first_grids
        .retain(|&site, grid| **grid == record.input && outline.sites[site].kind == Kind::Before);

    let (mut wrong_moves, mut explained): (usize, HashMap<usize, usize>) = Default::default();
    for made in moves(record, roles, outline).iter().filter(|it| it.legality == Legality::Illegal) {
        let mut shown: HashMap<usize, Vec<&Grid>> = HashMap::new();
        for event in &record.events[made.span.clone()] {
            if let Event::Show(site, grid) = event
                && first_grids.contains_key(site)
                && !roles.resting.contains(site)
            {
                shown.entry(*site).or_default().push(grid);
            }
        }
        wrong_moves += 1;
        for (site, grids) in shown {
            let is_start = grids.len() == 1 && legality(grids[0], &made.after) != Legality::Illegal;
            *explained.entry(site).or_default() += usize::from(is_start);
        }
    }
    explained.into_iter().filter(|&(_, count)| count == wrong_moves).map(|(site, _)| site).collect()
}
