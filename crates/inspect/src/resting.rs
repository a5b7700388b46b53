//! Learns at which sites a program's boards are at rest, between two moves.
//!
//! Most boards in a record are half-made. But the first site that shows the input and later many
//! other boards, the *anchor*, lies outside the code of a move: it sees what the search passes
//! along, right or wrong. Any site that shows only such boards is at rest too.

use std::collections::{HashMap, HashSet};

use judge2048_engine::Moves;

use crate::{
    grid::{Grid, Shape},
    outline::{Kind, Outline},
    witness::{Event, Record},
};

/// A site inside a loop stops after this many lines, or it would flood the record.
pub(crate) const LINES_PER_SITE: usize = 8000;
/// A site at rest may show a stray board, such as a buffer that is not filled yet.
const SHARE_AT_REST: f64 = 0.95;

#[derive(Debug)]
pub(crate) struct Roles {
    pub(crate) anchor: usize,
    pub(crate) resting: HashSet<usize>,
    /// The resting sites that are the first to show the result of a move.
    pub(crate) ends: HashSet<usize>,
    /// The sites that flooded a record.
    pub(crate) noisy: HashSet<usize>,
    /// The frames of the recursive functions that make moves.
    pub(crate) frames: HashSet<usize>,
}

/// `None` if no site shows the boards of a search. Each record has every coarse site on.
pub(crate) fn learn(records: &[Record], outline: &Outline, limit: Moves) -> Option<Roles> {
    let anchor = records.iter().find_map(anchor)?;
    let (mut noisy, mut studies) = (HashSet::new(), Vec::new());
    for record in records {
        let (shown, flooding) = usable_part(record, anchor, limit);
        noisy.extend(flooding);
        studies.push(Study { input: &record.input, passed_on: passed_on(&shown, anchor), shown });
    }

    let mut resting = at_rest(&studies, |_, _| true);
    resting.insert(anchor);
    // The boards after the last move may never reach the anchor. Those after the first three do.
    let surely_resting = resting.clone();
    resting.extend(at_rest(&studies, early_moves(&surely_resting)));
    resting.retain(|site| !noisy.contains(site));

    let ends = ends(&studies, &resting);
    let mut resting = telling(&studies, &resting, &ends);
    resting.insert(anchor);
    let frames = frames_around(records, &ends, outline);
    (!ends.is_empty()).then_some(Roles { anchor, resting, ends, noisy, frames })
}

struct Study<'a> {
    input: &'a Grid,
    shown: Vec<(usize, &'a Grid)>,
    /// The boards at the anchor, and all that legal moves make of them.
    passed_on: HashSet<Shape>,
}

/// Of the sites that show the input first, the earliest whose boards are about as legal as any.
fn anchor(record: &Record) -> Option<usize> {
    let mut boards: HashMap<usize, Vec<&Grid>> = HashMap::new();
    let (mut order, mut known) = (Vec::new(), HashSet::new());
    // Before the input is whole, sites show it being read.
    for (site, grid) in record.shown().skip_while(|(_, grid)| grid.shape != record.input.shape) {
        if !boards.contains_key(&site) && grid.shape == record.input.shape {
            order.push(site);
        }
        if known.insert((site, grid.shape)) {
            boards.entry(site).or_default().push(grid);
        }
    }
    order.retain(|site| boards[site].len() >= 2);
    // A site that shows few boards is the anchor only if the program makes no more.
    let most = order.iter().map(|site| boards[site].len()).max()?;
    order.retain(|site| boards[site].len() >= most.min(3));
    order.truncate(12);
    let shares: Vec<f64> = order.iter().map(|site| legal_share(&boards[site])).collect();
    let best = shares.iter().copied().fold(0.0, f64::max);
    shares.iter().position(|&share| share >= best - 0.2).map(|index| order[index])
}

/// The share of the boards that are one legal move from an earlier one.
fn legal_share(boards: &[&Grid]) -> f64 {
    let (boards, mut reached, mut legal) = (&boards[..boards.len().min(300)], HashSet::new(), 0);
    for grid in boards {
        legal += u32::from(reached.contains(&grid.shape));
        reached.extend(grid.successors().iter().map(|(_, next)| next.shape));
    }
    f64::from(legal) / boards.len() as f64
}

/// What was shown from the input until the anchor's lines were used up, and the sites whose lines
/// were used up well before that.
fn usable_part(record: &Record, anchor: usize, limit: Moves) -> (Vec<(usize, &Grid)>, Vec<usize>) {
    // A deep search uses up the lines of every site, so there only a far busier one is flooding.
    let enough = if limit > Moves::EASY { LINES_PER_SITE / 8 } else { LINES_PER_SITE * 3 / 4 };
    let (mut shown, mut flooding, mut lines) = (Vec::new(), Vec::new(), HashMap::new());
    for (site, grid) in record.shown() {
        let count: &mut usize = lines.entry(site).or_default();
        *count += 1;
        if *count == LINES_PER_SITE {
            if lines.get(&anchor).is_some_and(|&count| count > enough) {
                break;
            }
            flooding.push(site);
        }
        if !shown.is_empty() || grid.shape == record.input.shape {
            shown.push((site, grid));
        }
    }
    (shown, flooding)
}

fn passed_on(shown: &[(usize, &Grid)], anchor: usize) -> HashSet<Shape> {
    let anywhere: HashSet<Shape> = shown.iter().map(|(_, grid)| grid.shape).collect();
    let mut waiting: Vec<Grid> = Vec::new();
    waiting.extend(shown.iter().filter(|(site, _)| *site == anchor).map(|&(_, grid)| grid.clone()));
    let mut found = HashSet::new();
    while let Some(grid) = waiting.pop() {
        if anywhere.contains(&grid.shape) && found.insert(grid.shape) {
            waiting.extend(grid.successors().into_iter().map(|(_, next)| next));
        }
    }
    found
}

/// The sites whose boards were nearly all passed on. `counts` picks the sightings to go by.
fn at_rest(
    studies: &[Study<'_>],
    mut counts: impl FnMut(&Study<'_>, (usize, &Grid)) -> bool,
) -> HashSet<usize> {
    let mut tally: HashMap<usize, (u32, u32)> = HashMap::new();
    for study in studies {
        let mut known = HashSet::new();
        for &(site, grid) in &study.shown {
            if counts(study, (site, grid)) && known.insert((site, grid.shape)) {
                let (passed_on, all) = tally.entry(site).or_default();
                *passed_on += u32::from(study.passed_on.contains(&grid.shape));
                *all += 1;
            }
        }
    }
    // A site that shows only the inputs tells nothing.
    tally.retain(|_, &mut (passed_on, all)| {
        all as usize > studies.len() && f64::from(passed_on) >= SHARE_AT_REST * f64::from(all)
    });
    tally.into_keys().collect()
}

/// Picks the sightings made while the board at rest is at most two legal moves from the input.
fn early_moves(resting: &HashSet<usize>) -> impl FnMut(&Study<'_>, (usize, &Grid)) -> bool {
    let (mut young, mut is_early): (HashMap<Shape, HashSet<Shape>>, _) = (HashMap::new(), false);
    move |study, (site, grid)| {
        let young = young.entry(study.input.shape).or_insert_with(|| {
            let next = |grid: &Grid| grid.successors().into_iter().map(|(_, next)| next);
            let first: Vec<Grid> = next(study.input).chain([study.input.clone()]).collect();
            first.iter().flat_map(next).chain(first.clone()).map(|grid| grid.shape).collect()
        });
        if resting.contains(&site) {
            is_early = young.contains(&grid.shape);
        }
        is_early
    }
}

/// The resting sites where a good part of the boards is new. A queue shows new boards too, if the
/// end of the move was not seen; but those follow legally from some other board than the last.
fn ends(studies: &[Study<'_>], resting: &HashSet<usize>) -> HashSet<usize> {
    #[derive(Default)]
    struct Tally {
        all: u32,
        new: u32,
        from_last: u32,
        from_other: u32,
    }
    let mut tallies: HashMap<usize, Tally> = HashMap::new();
    for study in studies {
        let (mut known, mut at_site) = (HashSet::new(), HashSet::new());
        let (mut parents, mut last): (HashSet<(Shape, Shape)>, _) = (HashSet::new(), None);
        let mut reached = HashSet::new();
        for &(site, grid) in study.shown.iter().filter(|(site, _)| resting.contains(site)) {
            let tally = tallies.entry(site).or_default();
            tally.all += u32::from(at_site.insert((site, grid.shape)));
            if known.insert(grid.shape) {
                if let Some(last) = last {
                    let is_from_last = parents.contains(&(last, grid.shape));
                    tally.new += 1;
                    tally.from_last += u32::from(is_from_last);
                    tally.from_other += u32::from(!is_from_last && reached.contains(&grid.shape));
                }
                for (_, next) in grid.successors() {
                    parents.insert((grid.shape, next.shape));
                    reached.insert(next.shape);
                }
            }
            last = Some(grid.shape);
        }
    }
    tallies.retain(|_, it| {
        it.new >= 2 && 10 * it.new >= it.all && 2 * it.from_other <= it.new.max(2 * it.from_last)
    });
    tallies.into_keys().collect()
}

/// Most resting sites repeat what another has just shown. Later runs are faster without them.
fn telling(
    studies: &[Study<'_>],
    resting: &HashSet<usize>,
    ends: &HashSet<usize>,
) -> HashSet<usize> {
    let mut telling = ends.clone();
    for study in studies {
        let shown: Vec<_> = study.shown.iter().filter(|(site, _)| resting.contains(site)).collect();
        for pair in shown.windows(2) {
            let (&(last_site, last), &(site, grid)) = (pair[0], pair[1]);
            telling.extend((grid != last).then_some(site));
            telling.extend(ends.contains(&site).then_some(last_site));
        }
    }
    telling
}

/// A function that walks one tile is recursive too, but no move ends inside it.
fn frames_around(records: &[Record], ends: &HashSet<usize>, outline: &Outline) -> HashSet<usize> {
    let mut frames = HashSet::new();
    for record in records {
        let mut stack = Vec::new();
        for event in &record.events {
            match *event {
                Event::Mark(site) if outline.sites[site].kind == Kind::Frame => stack.push(site),
                Event::Leave => drop(stack.pop()),
                Event::Show(site, _) if ends.contains(&site) => {
                    frames.extend(stack.iter().rev().take(2))
                }
                _ => {}
            }
        }
    }
    frames
}
