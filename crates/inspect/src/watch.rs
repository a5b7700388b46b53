//! Runs the copy on boards, once it is known where its boards are at rest.

use std::{collections::HashMap, ops::RangeInclusive};

use judge2048_engine::Moves;
use rayon::prelude::*;

use crate::{
    Error,
    grid::Grid,
    landmarks::Search,
    moves::{Move, hidden_starts, moves},
    outline::{Kind, Outline, Site},
    resting::{self, LINES_PER_SITE, Roles},
    witness::{Event, Mode, Record, Settings, Witness},
};

/// Each direction both slides and merges on these, for several moves. Between them they hold the
/// short lines that go wrong most: three and four equal tiles, a gap, and a merge beside its result.
/// The second has tiles past 127, where Java's `Integer` and a `char` give way.
const PROBES: [[i64; 16]; 2] = [
    [2, 0, 2, 4, 4, 2, 2, 2, 0, 4, 8, 2, 4, 4, 0, 8],
    [256, 64, 64, 0, 64, 64, 128, 128, 64, 0, 128, 64, 512, 64, 128, 64],
];
const NO_LIMIT: usize = 1 << 30;

pub(crate) fn probes(limit: Moves) -> Vec<Grid> {
    // A deep search of a larger board might not end in time, and then leaves no record.
    let side = if limit > Moves::EASY { 3 } else { 4 };
    let corner = |cells: [i64; 16]| {
        cells.chunks(4).take(side).flat_map(|row| &row[..side]).copied().collect()
    };
    PROBES.map(|cells| Grid::new(side, corner(cells))).into()
}

pub(crate) struct Watched {
    pub(crate) record: Record,
    pub(crate) moves: Vec<Move>,
}

pub(crate) struct Watcher<'a> {
    witness: Witness<'a>,
    pub(crate) outline: &'a Outline,
    pub(crate) roles: Roles,
    pub(crate) search: Search<'a>,
    first_index: usize,
}

impl<'a> Watcher<'a> {
    /// Also gives the runs on the probe boards. `None` if no board of a search was seen.
    pub(crate) fn calibrate(
        witness: Witness<'a>,
        outline: &'a Outline,
        limit: Moves,
    ) -> Result<Option<(Self, Vec<Watched>)>, Error> {
        let probes = probes(limit);
        let modes: Vec<Mode> = outline
            .sites
            .iter()
            .map(|site| if site.is_fine { Mode::Off } else { Mode::On })
            .collect();
        for first_index in [0, 1] {
            let settings = Settings {
                modes: modes.clone(),
                first_index,
                lines_per_site: LINES_PER_SITE,
                window: 0..=0,
            };
            let records: Result<Vec<Record>, Error> =
                probes.par_iter().map(|it| witness.run(it, &settings)).collect();
            let mut records = records?;
            if let Some(mut roles) = resting::learn(&records, outline, limit) {
                records.iter_mut().for_each(|record| cut_at_first_gap(record, &roles));
                roles.resting.extend(hidden_starts(&records[0], &roles, outline));
                let watcher = Self {
                    witness,
                    outline,
                    search: Search::new(outline, &roles),
                    roles,
                    first_index,
                };
                let runs = records.into_iter().map(|record| watcher.read(record)).collect();
                return Ok(Some((watcher, runs)));
            }
        }
        Ok(None)
    }

    /// Records the boards at rest.
    pub(crate) fn watch_all(&self, inputs: &[Grid]) -> Result<Vec<Watched>, Error> {
        inputs.par_iter().map(|input| self.watch(input, 0..=0, |_, _| Mode::Off)).collect()
    }

    /// Records half-made boards too, so that a board which is missing was truly never built.
    pub(crate) fn watch_widely(&self, input: &Grid) -> Result<Watched, Error> {
        let is_wide = |index, site: &Site| {
            site.kind == Kind::After && !site.is_fine && !self.roles.noisy.contains(&index)
        };
        self.watch(
            input,
            0..=0,
            |index, site| if is_wide(index, site) { Mode::On } else { Mode::Off },
        )
    }

    /// Records each statement that runs, and each write in the window.
    pub(crate) fn zoom(
        &self,
        input: &Grid,
        window: RangeInclusive<usize>,
    ) -> Result<Watched, Error> {
        self.watch(input, window, |_, site| match site.kind {
            Kind::Mark => Mode::On,
            Kind::Before | Kind::After if site.is_fine => Mode::InWindow,
            _ => Mode::Off,
        })
    }

    /// The resting sites and the search's frames are on, and `others` decides for the rest.
    fn watch(
        &self,
        input: &Grid,
        window: RangeInclusive<usize>,
        others: impl Fn(usize, &Site) -> Mode,
    ) -> Result<Watched, Error> {
        let is_needed =
            |index| self.roles.resting.contains(&index) || self.roles.frames.contains(&index);
        let mode = |(index, site)| if is_needed(index) { Mode::On } else { others(index, site) };
        let modes = self.outline.sites.iter().enumerate().map(mode).collect();
        let settings =
            Settings { modes, first_index: self.first_index, lines_per_site: NO_LIMIT, window };
        Ok(self.read(self.witness.run(input, &settings)?))
    }

    fn read(&self, record: Record) -> Watched {
        Watched { moves: moves(&record, &self.roles, self.outline), record }
    }
}

/// Once a site that matters has used up its lines, the rest of a record would be misread.
fn cut_at_first_gap(record: &mut Record, roles: &Roles) {
    let mut lines: HashMap<usize, usize> = HashMap::new();
    let is_last = |event: &Event| {
        let (Event::Show(site, _) | Event::Mark(site)) = event else { return false };
        let count = lines.entry(*site).or_default();
        *count += 1;
        *count == LINES_PER_SITE && (roles.resting.contains(site) || roles.frames.contains(site))
    };
    if let Some(end) = record.events.iter().position(is_last) {
        record.events.truncate(end);
        record.is_whole = false;
    }
}
