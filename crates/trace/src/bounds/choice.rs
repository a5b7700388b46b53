//! Chooses the start and the end of each core, among the sites around it.
//!
//! A move starts from the input or from a result, and its result is what a later move starts from.
//! Where that leaves a choice, the reading wins in which the program is most often right.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use judge2048_probe::{Grid, Mode, Shape};
use judge2048_syntax::{Form, SiteKind};

use super::gaps::{Gap, Shown};
use crate::{cores::Cores, steps::Code, tracer::Tracer};

/// A site that fires more often between two moves lies in some other loop over the board.
const MOST_SHOWS: usize = 3;

/// A site, with what it showed at each run of one core.
struct Candidate<'a> {
    site: usize,
    grids: Vec<&'a Grid>,
    are_new: Vec<bool>,
    /// Its event at the first run.
    event: usize,
}

/// The better pair of a start and an end is the greater. Each count is of moves.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// The result is right if it is turned the right way.
    right_if_turned: usize,
    right: usize,
    /// No tile has left its line.
    in_line: usize,
    /// The search gets to see it, no recursion comes before it, and it is early.
    end: (bool, bool, Reverse<usize>),
    /// It is late in the search, or else at the entry of an outer function, or else late.
    start: (bool, Option<Reverse<usize>>, usize),
}

#[derive(Default)]
pub(super) struct Reading {
    pub(super) modes: Vec<(usize, Mode)>,
    pub(super) has_wrong_moves: bool,
}

/// `None` if a core has no sites that fit. Unless it `needs_input`, the first move may start anywhere.
pub(super) fn reading(
    tracer: &Tracer<'_>,
    cores: &Cores,
    gaps: &[Gap<'_>],
    input: &Grid,
    needs_input: bool,
) -> Option<Reading> {
    let mut chooser = Chooser {
        tracer,
        cores,
        gaps,
        known: vec![input],
        needs_input,
        first_start: None,
        reading: Reading::default(),
    };
    let mut chosen = HashSet::new();
    for gap in gaps {
        if chosen.insert(gap.code) {
            chooser.choose(gap.code)?;
        }
    }
    (!chosen.is_empty()).then_some(chooser.reading)
}

struct Chooser<'a> {
    tracer: &'a Tracer<'a>,
    cores: &'a Cores,
    gaps: &'a [Gap<'a>],
    /// The input, and the results of the cores that have their sites.
    known: Vec<&'a Grid>,
    needs_input: bool,
    /// The start of the first core.
    first_start: Option<usize>,
    reading: Reading,
}

impl<'a> Chooser<'a> {
    fn choose(&mut self, code: (usize, Option<usize>)) -> Option<()> {
        let runs = Vec::from_iter((0..self.gaps.len()).filter(|&run| self.gaps[run].code == code));
        let sites = self.tracer.sites;
        // A helper that several moves share shows a finished board in one, and a half-made one in another.
        let is_shared = self.gaps.iter().any(|gap| gap.code.0 == code.0 && gap.code != code);
        let open = &self.gaps[runs[0]].calls;
        let is_own = |candidate: &Candidate<'_>| {
            let function = sites[candidate.site].function;
            let is_open = if is_shared { function == code.1 } else { open.contains(&function) };
            self.cores.search.contains(&function) || is_open
        };
        let mut ends = candidates(runs.iter().map(|&run| &self.gaps[run].after).collect());
        ends.retain(is_own);
        let mut starts = candidates(runs.iter().map(|&run| &self.gaps[run].before).collect());
        starts.retain(|start| is_own(start) && sites[start.site].kind == SiteKind::Before);

        // The way to the core must name the board.
        let name = |candidate: &Candidate<'_>| {
            (&sites[candidate.site].value, sites[candidate.site].function)
        };
        let is_on_the_way = |candidate: &&Candidate<'_>| {
            let place = Code::at(&sites[candidate.site]);
            place == Code::at(&sites[code.0]) || self.cores.path.contains(&place)
        };
        let named = Vec::from_iter(starts.iter().filter(is_on_the_way).map(name));
        starts.retain(|start| named.contains(&name(start)));

        let mut pairs = Vec::new();
        for start in &starts {
            let Some((merit, end)) = self.best_end(start, &ends, &runs) else { continue };
            let is_all_right = merit.right_if_turned == runs.len() && start.grids != end.grids;
            let is_changed_input = starts.iter().any(|other| {
                other.event < start.event
                    && name(other) == name(start)
                    && self.may_start_from(other.grids[0], false)
            });
            if self.may_start_from(
                start.grids[0],
                is_all_right && (self.needs_input || !is_changed_input),
            ) {
                let results = HashSet::<Shape>::from_iter(
                    self.known.iter().chain(&end.grids).map(|grid| grid.shape),
                );
                let followed = results
                    .iter()
                    .filter(|&&result| start.grids.iter().any(|grid| grid.shape == result));
                pairs.push(((is_all_right, followed.count(), merit), start, end));
            }
        }

        let ((.., merit), start, end) =
            pairs.into_iter().max_by(|one, other| one.0.cmp(&other.0))?;
        let start = self
            .beyond_idle_loops(start, &starts, SiteKind::Before)
            .min_by_key(|other| other.event)
            .unwrap_or(start);
        let end = self
            .beyond_idle_loops(end, &ends, SiteKind::After)
            .max_by_key(|other| other.event)
            .unwrap_or(end);
        self.reading.has_wrong_moves |= merit.right_if_turned < runs.len();
        self.first_start.get_or_insert(start.site);
        self.known.extend(&end.grids);
        let place =
            |site: usize| (Code::at(&self.tracer.sites[site]), self.tracer.sites[site].kind);
        let bounds = &mut self.reading.modes;
        for other in &starts {
            if place(other.site) == place(start.site) && other.grids == start.grids {
                bounds.push((other.site, Mode::StartToo));
            }
        }
        bounds.extend([(start.site, Mode::Start), (end.site, Mode::End)]);
        Some(())
    }

    /// The sites that show the same at loops beside this one. Those may be phases that had nothing to do.
    fn beyond_idle_loops<'c>(
        &self,
        chosen: &'c Candidate<'a>,
        all: &'c [Candidate<'a>],
        kind: SiteKind,
    ) -> impl Iterator<Item = &'c Candidate<'a>> {
        let Tracer { sites, outline, .. } = self.tracer;
        let at_loop = move |candidate: &Candidate<'_>| {
            let site = &sites[candidate.site];
            let statement = &outline.statements[site.statement?];
            (site.kind == kind && statement.form == Form::Loop).then_some((
                &site.value,
                statement.parent,
                site.function,
            ))
        };
        all.iter().filter(move |other| {
            at_loop(chosen).is_some()
                && at_loop(other) == at_loop(chosen)
                && other.grids == chosen.grids
        })
    }

    /// The end whose results are most often new, and then the start of a later move.
    fn best_end<'e>(
        &self,
        start: &Candidate<'_>,
        ends: &'e [Candidate<'a>],
        runs: &[usize],
    ) -> Option<(Merit, &'e Candidate<'a>)> {
        let successors = Vec::from_iter(start.grids.iter().map(|grid| grid.successors()));
        let first_starts = self.first_starts(start.site);
        let mut ranked = Vec::new();
        let next_start = self.gaps[runs[0]].after.get(&start.site);
        for end in ends.iter().filter(|end| next_start.is_none_or(|next| end.event < next.event)) {
            let mut merit = self.merit_of_places(start, end);
            let mut passed_on = 0;
            for (index, run) in runs.iter().enumerate() {
                let after = end.grids[index];
                let mut results = successors[index].iter().map(|(_, next)| next);
                passed_on +=
                    usize::from(end.are_new[index] && first_starts.get(&after.shape) > Some(run));
                merit.right_if_turned +=
                    usize::from(results.clone().any(|next| next.shape == after.shape));
                merit.right += usize::from(results.any(|next| next == after));
                merit.in_line += usize::from(start.grids[index].keeps_lines_in(after));
            }
            // A board that a move makes and drops again is not its result.
            ranked.push(((passed_on, passed_on > 0 || merit.end.0, merit), end));
        }
        let ((.., merit), end) = ranked.into_iter().max_by(|one, other| one.0.cmp(&other.0))?;
        Some((merit, end))
    }

    /// If a move does not start from a known board, a part of it may have run already. But a bad
    /// copy moves no tile, and leaves the move right.
    fn may_start_from(&self, grid: &Grid, is_all_right: bool) -> bool {
        let is_in_place = |(place, &cell): (usize, &i64)| {
            cell == 0 || self.known.iter().any(|known| known.cells[place] == cell)
        };
        let is_bad_copy = !self.needs_input || grid.cells.iter().enumerate().all(is_in_place);
        self.known.iter().any(|known| known.shape == grid.shape) || (is_all_right && is_bad_copy)
    }

    /// For each board that this site or the first core's start showed, the first run that had it.
    fn first_starts(&self, site: usize) -> BTreeMap<Shape, usize> {
        let mut runs = BTreeMap::new();
        for (run, gap) in self.gaps.iter().enumerate() {
            for site in self.first_start.iter().chain([&site]) {
                if let Some(shown) = gap.before.get(site) {
                    runs.entry(shown.grid.shape).or_insert(run);
                }
            }
        }
        runs
    }

    fn merit_of_places(&self, start: &Candidate<'_>, end: &Candidate<'_>) -> Merit {
        let Tracer { sites, outline, .. } = self.tracer;
        let is_in_search = |site: usize| self.cores.search.contains(&sites[site].function);
        let is_on_path = |site: usize| self.cores.path.contains(&Code::at(&sites[site]));
        let is_entry = |site: usize| sites[site].statement.is_none();
        let statement = sites[end.site].statement.map(|index| &outline.statements[index]);
        let is_returned = statement.is_some_and(|statement| statement.form == Form::Jump);
        Merit {
            right_if_turned: 0,
            right: 0,
            in_line: 0,
            end: (is_in_search(end.site) || is_returned, !is_entry(end.site), Reverse(end.event)),
            start: (
                is_in_search(start.site),
                (is_entry(start.site) && is_on_path(start.site) && !is_in_search(start.site))
                    .then_some(Reverse(start.event)),
                start.event,
            ),
        }
    }
}

/// The sites that fire at each run.
fn candidates<'a>(runs: Vec<&BTreeMap<usize, Shown<'a>>>) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for (&site, first) in runs[0] {
        let shown: Option<Vec<_>> = runs.iter().map(|run| run.get(&site)).collect();
        if let Some(shown) = shown
            && shown.iter().any(|shown| shown.times <= MOST_SHOWS)
        {
            let grids = shown.iter().map(|shown| shown.grid).collect();
            let are_new = shown.iter().map(|shown| shown.is_new).collect();
            candidates.push(Candidate { site, grids, are_new, event: first.event });
        }
    }
    candidates
}
