//! Guesses where each move starts and ends: which sites around its core show its two boards.

mod choice;
mod gaps;

use judge2048_engine::Board;
use judge2048_host::Error;
use judge2048_probe::{Grid, Mode, Plan};
use judge2048_syntax::{Site, SiteKind};

use crate::{
    cores::{Cores, is_scope},
    steps::Code,
    tracer::Tracer,
};

/// A depth-first search of five moves has then tried all that follows its first one.
const MOVES_TO_READ: usize = 350;

/// How to see a program's moves. Nothing here is proven: see [`Bench`](crate::bench::Bench).
pub(crate) struct Guess {
    pub(crate) cores: Cores,
    /// With the cores, their starts and ends, and the marks of the search.
    modes: Vec<Mode>,
    first_index: usize,
}

impl Guess {
    /// From a run on the `sample`. `None` if no sites fit.
    pub(crate) fn new(
        tracer: &Tracer<'_>,
        cores: Cores,
        sample: &Board,
    ) -> Result<Option<Self>, Error> {
        let mut guess = Self { modes: marks_of_search(tracer, &cores), cores, first_index: 0 };
        let input = Grid::from(sample);
        let mut readings = Vec::new();
        // A program may count its rows from 1, and it may have misread the input.
        for first_index in [0, 1] {
            guess.first_index = first_index;
            let trace = tracer.run_one(guess.wide_plan(tracer, sample.clone(), MOVES_TO_READ))?;
            let gaps = gaps::gaps(&trace, tracer, &guess);
            for needs_input in [true, false] {
                let reading = choice::reading(tracer, &guess.cores, &gaps, &input, needs_input);
                readings.extend(reading.map(|reading| (first_index, reading)));
            }
            if readings.iter().any(|(_, reading)| !reading.has_wrong_moves) {
                break;
            }
        }
        let best = readings.into_iter().min_by_key(|(_, reading)| reading.has_wrong_moves);
        let Some((first_index, reading)) = best else { return Ok(None) };
        guess.first_index = first_index;
        for (site, mode) in reading.modes {
            guess.modes[site] = mode;
        }
        Ok(Some(guess))
    }

    pub(crate) fn plan(&self, input: Board, last_move: usize) -> Plan {
        Plan { first_index: self.first_index, last_move, ..Plan::new(input, self.modes.clone()) }
    }

    /// The same, with every grid outside the cores.
    pub(crate) fn wide_plan(&self, tracer: &Tracer<'_>, input: Board, last_move: usize) -> Plan {
        let mut plan = self.plan(input, last_move);
        for (site, mode) in tracer.sites.iter().zip(&mut plan.modes) {
            let shows = matches!(site.kind, SiteKind::Before | SiteKind::After) && !site.is_fine;
            if shows && *mode == Mode::Off && !self.cores.hold(site, tracer.outline) {
                *mode = Mode::On;
            }
        }
        plan
    }
}

/// Two runs with the same marks up to a move make the same move there, with the same arguments.
fn marks_of_search(tracer: &Tracer<'_>, cores: &Cores) -> Vec<Mode> {
    let mode = |site: &Site| {
        let parent = site.statement.and_then(|index| tracer.outline.statements[index].parent);
        let is_in_search_loop = parent
            .map(Code::Statement)
            .is_some_and(|parent| cores.path.contains(&parent) && is_scope(parent, tracer.outline));
        if !matches!(site.kind, SiteKind::Mark | SiteKind::Frame) {
            Mode::Off
        } else if site.statement.is_some_and(|statement| cores.statements.contains(&statement)) {
            Mode::Core(None)
        } else if cores.path.contains(&Code::at(site)) || is_in_search_loop {
            Mode::On
        } else {
            Mode::Off
        }
    };
    tracer.sites.iter().map(mode).collect()
}
