//! Sorts the grids of a trace by the run of a core that they come before or after.

use std::collections::{BTreeMap, HashMap};

use judge2048_probe::{Event, Grid, Mode, Trace};
use judge2048_syntax::SiteKind;

use super::Guess;
use crate::tracer::Tracer;

/// What was shown around one run of a core, by site.
#[derive(Default)]
pub(super) struct Gap<'a> {
    /// The core's site, and the function that the search called to get there.
    pub(super) code: (usize, Option<usize>),
    /// The functions that were running.
    pub(super) calls: Vec<Option<usize>>,
    /// The last grid of each, since the core before and since the search last called or returned.
    pub(super) before: BTreeMap<usize, Shown<'a>>,
    /// The first grid of each, up to the next call of the search.
    pub(super) after: BTreeMap<usize, Shown<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub(super) grid: &'a Grid,
    pub(super) event: usize,
    pub(super) times: usize,
    /// No site showed this board before the last core ran.
    pub(super) is_new: bool,
}

pub(super) fn gaps<'a>(trace: &'a Trace, tracer: &Tracer<'_>, guess: &Guess) -> Vec<Gap<'a>> {
    let mut gaps: Vec<Gap<'_>> = Vec::new();
    let mut next = Gap::default();
    let is_search = |function: &Option<usize>| guess.cores.search.contains(function);
    let mut calls: Vec<Option<usize>> = Vec::new();
    let mut first_gaps = HashMap::new();
    let mut has_recurred = false;
    let mut is_too_late = false;
    for (event, happening) in trace.events.iter().enumerate() {
        match *happening {
            Event::Mark(core) if matches!(guess.modes[core], Mode::Core(_)) => {
                let called = calls.iter().rev().take_while(|call| !is_search(call)).last();
                gaps.push(Gap {
                    code: (core, called.copied().flatten()),
                    calls: calls.clone(),
                    ..std::mem::take(&mut next)
                });
                has_recurred = false;
                is_too_late = false;
            }
            Event::Mark(site) if tracer.sites[site].kind == SiteKind::Frame => {
                calls.push(tracer.sites[site].function);
                if is_search(&tracer.sites[site].function) {
                    has_recurred = true;
                    next.before.clear();
                }
            }
            Event::Leave => {
                if calls.pop().as_ref().is_some_and(is_search) {
                    next.before.clear();
                }
            }
            Event::Show(site, ref grid) => {
                let times = next.before.get(&site).map_or(1, |shown| shown.times + 1);
                let is_new = *first_gaps.entry(grid.shape).or_insert(gaps.len()) == gaps.len();
                let shown = Shown { grid, event, times, is_new };
                next.before.insert(site, shown);
                is_too_late |= has_recurred && tracer.sites[site].statement.is_some();
                if let Some(gap) = gaps.last_mut().filter(|_| !is_too_late) {
                    gap.after.entry(site).or_insert(Shown { times: 0, ..shown }).times += 1;
                }
            }
            Event::Mark(_) | Event::Move(..) => {}
        }
    }
    // The trace may end in the middle of the last move.
    if !trace.is_whole {
        gaps.pop();
    }
    // Where the search calls the core's own function too, that is the move, and the rest only turn.
    let is_direct = |gap: &&Gap<'_>| gap.code.1 == tracer.sites[gap.code.0].function;
    let direct = HashMap::<_, _>::from_iter(gaps.iter().filter(is_direct).map(|gap| gap.code));
    for gap in &mut gaps {
        gap.code.1 = direct.get(&gap.code.0).copied().unwrap_or(gap.code.1);
    }
    gaps
}
