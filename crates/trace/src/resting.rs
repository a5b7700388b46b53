//! Learns at which sites a program's boards are at rest, between two moves.
//!
//! Most boards in a trace are half-made. But the first site that shows the input and later many
//! other boards, the *anchor*, lies outside the code of a move: it sees what the search passes
//! along, right or wrong. Any site that shows only such boards is at rest too.

use std::collections::{HashMap, HashSet};

use judge2048_engine::Moves;
use judge2048_syntax::{Site, SiteKind};

use crate::{
    grid::{Grid, Shape},
    probe::{Trace, TraceEvent},
};

/// A site inside a loop stops after this many lines, or it would flood the trace.
pub(crate) const LINES_PER_SITE: usize = 8000;
/// A site is flooding if its lines are used up while the anchor has at most this many.
const ANCHOR_LINES: usize = LINES_PER_SITE * 3 / 4;
/// A deep search uses up the lines of every site, so there only a far busier one is flooding.
const ANCHOR_LINES_IF_DEEP: usize = LINES_PER_SITE / 8;
/// A site that shows fewer boards is the anchor only if no other shows more.
const ANCHOR_BOARDS: usize = 3;
const MOST_ANCHOR_CANDIDATES: usize = 12;
/// The anchor's share of legal boards is taken from this many, and may lie this far below the best.
const LEGAL_SHARE_SAMPLE: usize = 300;
const LEGAL_SHARE_MARGIN: f64 = 0.2;
/// A site at rest may show a stray board, such as a buffer that is not filled yet.
const SHARE_AT_REST: f64 = 0.95;
/// The end of a move is the first to show at least this many boards, and one in so many of its own.
const FEWEST_NEW_BOARDS: u32 = 2;
const BOARDS_PER_NEW_ONE: u32 = 10;
/// This many of the innermost calls around the end of a move belong to the search.
const SEARCH_CALLS: usize = 2;

/// What the sites of a program turned out to show.
#[derive(Debug, Default)]
pub(crate) struct SiteRoles {
    pub(crate) anchor: usize,
    pub(crate) resting: HashSet<usize>,
    /// The resting sites that are the first to show the result of a move.
    pub(crate) ends: HashSet<usize>,
    /// The sites that flooded a trace.
    pub(crate) noisy: HashSet<usize>,
    /// The frames of the recursive functions that make moves.
    pub(crate) frames: HashSet<usize>,
}

impl SiteRoles {
    /// Whether a trace needs this site to be read as moves.
    pub(crate) fn is_needed(&self, site: usize) -> bool {
        self.resting.contains(&site) || self.frames.contains(&site)
    }
}

/// The usable part of one trace.
#[derive(Clone)]
struct Sample<'a> {
    input: &'a Grid,
    shown: Vec<(usize, &'a Grid)>,
    /// The boards at the anchor, and all that legal moves make of them.
    passed_on: HashSet<Shape>,
}

/// `None` if no site shows the boards of a search. Each trace has every coarse site on.
pub(crate) fn learn(traces: &[Trace], sites: &[Site], limit: Moves) -> Option<SiteRoles> {
    let anchor = traces.iter().find_map(anchor)?;
    let mut noisy = HashSet::new();
    let mut samples = Vec::new();
    for trace in traces {
        let (shown, flooding) = usable_part(trace, anchor, limit);
        noisy.extend(flooding);
        samples.push(Sample { input: &trace.input, passed_on: passed_on(&shown, anchor), shown });
    }

    let mut resting = at_rest(&samples);
    resting.insert(anchor);
    // The boards after the last move may never reach the anchor. Those after the first three do.
    resting.extend(at_rest(&early_parts(&samples, &resting)));
    resting.retain(|site| !noisy.contains(site));
    for sample in &mut samples {
        sample.shown.retain(|(site, _)| resting.contains(site));
    }

    let ends = ends(&samples);
    if ends.is_empty() {
        return None;
    }
    let mut resting = non_redundant_sites(&samples, &ends);
    resting.insert(anchor);
    let frames = frames_around(traces, &ends, sites);
    Some(SiteRoles { anchor, resting, ends, noisy, frames })
}

/// Of the sites that show the input first, the earliest whose boards are about as legal as any.
fn anchor(trace: &Trace) -> Option<usize> {
    let mut boards: HashMap<usize, Vec<&Grid>> = HashMap::new();
    let mut candidates = Vec::new();
    let mut known = HashSet::new();
    // Before the input is whole, sites show it being read.
    for (site, grid) in trace.shown().skip_while(|(_, grid)| grid.shape != trace.input.shape) {
        if !boards.contains_key(&site) && grid.shape == trace.input.shape {
            candidates.push(site);
        }
        if known.insert((site, grid.shape)) {
            boards.entry(site).or_default().push(grid);
        }
    }
    candidates.retain(|site| boards[site].len() > 1);
    let most = candidates.iter().map(|site| boards[site].len()).max()?;
    candidates.retain(|site| boards[site].len() >= most.min(ANCHOR_BOARDS));
    candidates.truncate(MOST_ANCHOR_CANDIDATES);

    let shares: Vec<f64> = candidates.iter().map(|site| legal_share(&boards[site])).collect();
    let best = shares.iter().copied().fold(0.0, f64::max);
    let earliest = shares.iter().position(|&share| share >= best - LEGAL_SHARE_MARGIN)?;
    Some(candidates[earliest])
}

/// The share of the boards that are one legal move from an earlier one.
fn legal_share(boards: &[&Grid]) -> f64 {
    let boards = &boards[..boards.len().min(LEGAL_SHARE_SAMPLE)];
    let mut reached = HashSet::new();
    let mut legal = 0;
    for grid in boards {
        legal += u32::from(reached.contains(&grid.shape));
        reached.extend(grid.successor_shapes());
    }
    f64::from(legal) / boards.len() as f64
}

/// What was shown from the input until the anchor's lines were used up, and the sites whose lines
/// were used up well before that.
fn usable_part(trace: &Trace, anchor: usize, limit: Moves) -> (Vec<(usize, &Grid)>, Vec<usize>) {
    let enough = if limit > Moves::EASY { ANCHOR_LINES_IF_DEEP } else { ANCHOR_LINES };
    let mut shown = Vec::new();
    let mut flooding = Vec::new();
    let mut lines: HashMap<usize, usize> = HashMap::new();
    for (site, grid) in trace.shown() {
        let count = lines.entry(site).or_default();
        *count += 1;
        if *count == LINES_PER_SITE {
            if lines.get(&anchor).is_some_and(|&count| count > enough) {
                break;
            }
            flooding.push(site);
        }
        if !shown.is_empty() || grid.shape == trace.input.shape {
            shown.push((site, grid));
        }
    }
    (shown, flooding)
}

fn passed_on(shown: &[(usize, &Grid)], anchor: usize) -> HashSet<Shape> {
    let anywhere: HashSet<Shape> = shown.iter().map(|(_, grid)| grid.shape).collect();
    let at_anchor = shown.iter().filter(|(site, _)| *site == anchor);
    let mut waiting: Vec<Grid> = at_anchor.map(|&(_, grid)| grid.clone()).collect();
    let mut found = HashSet::new();
    while let Some(grid) = waiting.pop() {
        if anywhere.contains(&grid.shape) && found.insert(grid.shape) {
            waiting.extend(grid.successors().into_iter().map(|(_, next)| next));
        }
    }
    found
}

/// The sites whose boards were nearly all passed on.
fn at_rest(samples: &[Sample<'_>]) -> HashSet<usize> {
    let mut tallies: HashMap<usize, (u32, u32)> = HashMap::new();
    for sample in samples {
        let mut known = HashSet::new();
        for &(site, grid) in &sample.shown {
            if known.insert((site, grid.shape)) {
                let (passed_on, all) = tallies.entry(site).or_default();
                *passed_on += u32::from(sample.passed_on.contains(&grid.shape));
                *all += 1;
            }
        }
    }
    tallies.retain(|_, &mut (passed_on, all)| {
        let shows_more_than_inputs = all as usize > samples.len();
        shows_more_than_inputs && f64::from(passed_on) >= SHARE_AT_REST * f64::from(all)
    });
    tallies.into_keys().collect()
}

/// Only what was shown while the board at rest was at most two legal moves from the input.
fn early_parts<'a>(samples: &[Sample<'a>], resting: &HashSet<usize>) -> Vec<Sample<'a>> {
    let mut parts = samples.to_vec();
    let mut is_early = false;
    for part in &mut parts {
        let mut early = HashSet::from([part.input.shape]);
        for (_, next) in part.input.successors() {
            early.insert(next.shape);
            early.extend(next.successor_shapes());
        }
        part.shown.retain(|(site, grid)| {
            if resting.contains(site) {
                is_early = early.contains(&grid.shape);
            }
            is_early
        });
    }
    parts
}

/// Counts of the different boards at one resting site.
#[derive(Default)]
struct Novelty {
    all: u32,
    /// No other resting site had shown them.
    new: u32,
    /// The new ones that are a legal move from the board just before, and from another.
    from_last: u32,
    from_other: u32,
}

impl Novelty {
    /// A queue shows new boards too, if the end of the move was not seen. But those follow from
    /// some other board than the last.
    fn is_end_of_move(&self) -> bool {
        let is_queue = 2 * self.from_other > self.new && self.from_other > self.from_last;
        self.new >= FEWEST_NEW_BOARDS && BOARDS_PER_NEW_ONE * self.new >= self.all && !is_queue
    }
}

/// The sites where a good part of the boards is new. The samples hold only resting sites.
fn ends(samples: &[Sample<'_>]) -> HashSet<usize> {
    let mut novelties: HashMap<usize, Novelty> = HashMap::new();
    for sample in samples {
        let mut known = HashSet::new();
        let mut known_at_site = HashSet::new();
        // For each board, the known ones that a legal move makes it from.
        let mut parents: HashMap<Shape, Vec<Shape>> = HashMap::new();
        let mut last = None;
        for &(site, grid) in &sample.shown {
            let novelty = novelties.entry(site).or_default();
            novelty.all += u32::from(known_at_site.insert((site, grid.shape)));
            if known.insert(grid.shape) {
                if let Some(last) = last {
                    novelty.new += 1;
                    match parents.get(&grid.shape) {
                        Some(parents) if parents.contains(&last) => novelty.from_last += 1,
                        Some(_) => novelty.from_other += 1,
                        None => {}
                    }
                }
                for next in grid.successor_shapes() {
                    parents.entry(next).or_default().push(grid.shape);
                }
            }
            last = Some(grid.shape);
        }
    }
    novelties.retain(|_, novelty| novelty.is_end_of_move());
    novelties.into_keys().collect()
}

/// Most resting sites repeat what another has just shown. Later runs are faster without them.
fn non_redundant_sites(samples: &[Sample<'_>], ends: &HashSet<usize>) -> HashSet<usize> {
    let mut sites = ends.clone();
    for sample in samples {
        for &[(last_site, last_grid), (site, grid)] in sample.shown.array_windows() {
            if grid != last_grid {
                sites.insert(site);
            }
            if ends.contains(&site) {
                sites.insert(last_site);
            }
        }
    }
    sites
}

/// A function that walks one tile is recursive too, but no move ends inside it.
fn frames_around(traces: &[Trace], ends: &HashSet<usize>, sites: &[Site]) -> HashSet<usize> {
    let mut frames = HashSet::new();
    for trace in traces {
        let mut stack = Vec::new();
        for event in &trace.events {
            match *event {
                TraceEvent::Mark(site) if sites[site].kind == SiteKind::Frame => stack.push(site),
                TraceEvent::Leave => drop(stack.pop()),
                TraceEvent::Show(site, _) if ends.contains(&site) => {
                    frames.extend(stack.iter().rev().take(SEARCH_CALLS));
                }
                TraceEvent::Mark(_) | TraceEvent::Show(..) => {}
            }
        }
    }
    frames
}
