//! Runs the instrumented copy on boards, and reads each trace as moves.

use std::{collections::HashMap, ops::RangeInclusive};

use judge2048_boards::board_of;
use judge2048_engine::{Board, Moves};
use judge2048_host::{Batch, Error, Program, Request, ShouldStop, Start};
use judge2048_syntax::{Instrumented, Outline, Site, SiteKind};
use rayon::prelude::*;

use crate::{
    landmarks::SearchCode,
    moves::{Move, hidden_starts, moves},
    probe::{Mode, ProbeSettings, Trace, TraceEvent},
    resting::{self, LINES_PER_SITE, SiteRoles},
};

/// As exponents. Each direction both slides and merges on these, for several moves. Between them
/// they hold the short lines that go wrong most: three and four equal tiles, a gap, and a merge
/// beside its result. The second has tiles past 127, where Java's `Integer` and a `char` give way.
const CALIBRATION_BOARDS: [[[u8; 4]; 4]; 2] = [
    [[1, 0, 1, 2], [2, 1, 1, 1], [0, 2, 3, 1], [2, 2, 0, 3]],
    [[8, 6, 6, 0], [6, 6, 7, 7], [6, 0, 7, 6], [9, 6, 7, 6]],
];
const NO_LINE_LIMIT: usize = 1 << 30;
pub(crate) const NO_WINDOW: RangeInclusive<usize> = 0..=0;

/// The boards on which the tracer learns what the sites of a program show.
pub(crate) fn calibration_boards(limit: Moves) -> [Board; 2] {
    // A deep search of a larger board might not end in time, and then leaves no trace.
    let side = if limit > Moves::EASY { 3 } else { 4 };
    CALIBRATION_BOARDS.map(|exponents| board_of(side, |row, column| exponents[row][column]))
}

pub(crate) struct TracedRun {
    pub(crate) trace: Trace,
    pub(crate) moves: Vec<Move>,
}

pub(crate) struct Tracer<'a> {
    copy: &'a dyn Program,
    should_stop: ShouldStop<'a>,
    /// Whether the program counts rows and columns from 0 or from 1.
    first_index: usize,
    pub(crate) outline: &'a Outline,
    pub(crate) sites: &'a [Site],
    pub(crate) roles: SiteRoles,
    pub(crate) search: SearchCode<'a>,
}

impl<'a> Tracer<'a> {
    /// Also gives the runs on the calibration boards. `None` if no board of a search was seen.
    pub(crate) fn calibrate(
        copy: &'a dyn Program,
        instrumented: &'a Instrumented,
        limit: Moves,
        should_stop: ShouldStop<'a>,
    ) -> Result<Option<(Self, Vec<TracedRun>)>, Error> {
        let Instrumented { outline, sites, .. } = instrumented;
        let mode = |site: &Site| if site.is_fine { Mode::Off } else { Mode::On };
        for first_index in [0, 1] {
            let plans = calibration_boards(limit).map(|board| ProbeSettings {
                board,
                modes: sites.iter().map(mode).collect(),
                first_index,
                lines_per_site: LINES_PER_SITE,
                window: NO_WINDOW,
            });
            let mut traces = run_plans(copy, &plans, should_stop)?;
            let Some(mut roles) = resting::learn(&traces, sites, limit) else { continue };
            for trace in &mut traces {
                cut_at_first_gap(trace, &roles);
            }
            roles.resting.extend(hidden_starts(&traces[0], &roles, sites));

            let search = SearchCode::new(outline, sites, &roles);
            let tracer = Self { copy, should_stop, first_index, outline, sites, roles, search };
            let runs = tracer.read_moves(traces);
            return Ok(Some((tracer, runs)));
        }
        Ok(None)
    }

    /// Traces the boards at rest.
    pub(crate) fn trace(&self, boards: &[Board]) -> Result<Vec<TracedRun>, Error> {
        self.run(&Vec::from_iter(boards.iter().map(|board| self.plan(board))))
    }

    /// Traces half-made boards too, so that a board which is missing was truly never built.
    pub(crate) fn trace_widely(&self, board: &Board) -> Result<TracedRun, Error> {
        let mut plan = self.plan(board);
        for (index, site) in self.sites.iter().enumerate() {
            if site.kind == SiteKind::After && !site.is_fine && !self.roles.noisy.contains(&index) {
                plan.modes[index] = Mode::On;
            }
        }
        Ok(self.run(&[plan])?.remove(0))
    }

    /// A plan to trace each statement that runs, and each write in a window of ticks.
    pub(crate) fn zoom(&self, board: &Board, window: RangeInclusive<usize>) -> ProbeSettings {
        let mut plan = ProbeSettings { window, ..self.plan(board) };
        for (site, mode) in self.sites.iter().zip(&mut plan.modes) {
            if site.kind == SiteKind::Mark {
                *mode = Mode::On;
            } else if site.is_fine {
                *mode = Mode::InWindow;
            }
        }
        plan
    }

    pub(crate) fn run(&self, plans: &[ProbeSettings]) -> Result<Vec<TracedRun>, Error> {
        Ok(self.read_moves(run_plans(self.copy, plans, self.should_stop)?))
    }

    /// A plan with only the sites that it takes to see the moves.
    fn plan(&self, board: &Board) -> ProbeSettings {
        let mode = |site| if self.roles.is_needed(site) { Mode::On } else { Mode::Off };
        ProbeSettings {
            board: board.clone(),
            modes: (0..self.sites.len()).map(mode).collect(),
            first_index: self.first_index,
            lines_per_site: NO_LINE_LIMIT,
            window: NO_WINDOW,
        }
    }

    fn read_moves(&self, traces: Vec<Trace>) -> Vec<TracedRun> {
        let read = |trace| TracedRun { moves: moves(&trace, &self.roles, self.sites), trace };
        traces.into_par_iter().map(read).collect()
    }
}

fn run_plans(
    copy: &dyn Program,
    plans: &[ProbeSettings],
    should_stop: ShouldStop<'_>,
) -> Result<Vec<Trace>, Error> {
    let requests: Vec<Request> = plans.iter().map(ProbeSettings::request).collect();
    let runs = copy.run(&Batch { start: Start::Warm, ..Batch::new(&requests, should_stop) })?;
    let planned_runs = plans.par_iter().zip(runs);
    Ok(planned_runs.map(|(plan, run)| Trace::read(&plan.board, &run, plan.modes.len())).collect())
}

/// Once a site that matters has used up its lines, the rest of a trace would be misread.
fn cut_at_first_gap(trace: &mut Trace, roles: &SiteRoles) {
    let mut lines: HashMap<usize, usize> = HashMap::new();
    for (index, event) in trace.events.iter().enumerate() {
        let (TraceEvent::Show(site, _) | TraceEvent::Mark(site)) = *event else { continue };
        let count = lines.entry(site).or_default();
        *count += 1;
        if *count == LINES_PER_SITE && roles.is_needed(site) {
            trace.events.truncate(index);
            trace.is_whole = false;
            return;
        }
    }
}
