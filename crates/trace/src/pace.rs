//! Measures a program that is too slow: how many moves it makes, what one costs, and which cuts it has.

mod cuts;
mod model;
mod stopwatch;

use std::{
    collections::{BTreeSet, HashSet},
    time::Duration,
};

use judge2048_engine::{Board, Moves};
use judge2048_host::{Error, Program, ShouldStop};
use judge2048_probe::{Event, Grid, Mode, Plan};
use judge2048_syntax::SiteKind;

use self::{cuts::Trail, stopwatch::Stopwatch};
pub use self::{
    model::{Cut, moves_needed},
    stopwatch::Lap,
};
use crate::{
    bounds::Guess,
    cores::{Cores, is_scope, marked_runs},
    leads::{Lead, long_loop},
    moves::{Move, moves},
    samples::lasting,
    steps::Code,
    tracer::{Tracer, instrumented},
};

/// The experiments count their moves, so a tight limit on the program must not cut them short.
const TIME_FOR_AN_EXPERIMENT: Duration = Duration::from_secs(5);
const MOVES_TO_CHECK: usize = 200;

#[derive(Clone, Debug)]
pub struct Pace {
    /// On the board that it was too slow for.
    pub lap: Lap,
    /// Those that were seen at work.
    pub cuts: BTreeSet<Cut>,
    /// If it copies boards with a slow, general function: its name, and the share of the time that
    /// copying row by row saved.
    pub slow_copy: Option<(&'static str, f64)>,
    pub is_recursive: bool,
}

/// Where the time of a slow program goes.
#[derive(Debug)]
pub enum TimeSink {
    Search(Pace),
    Loop(Lead),
}

/// `None` if the program could not be watched.
pub fn time_sink(
    program: &dyn Program,
    board: &Board,
    limit: Moves,
    should_stop: ShouldStop<'_>,
) -> Result<Option<TimeSink>, Error> {
    let Ok(instrumented) = instrumented(program, should_stop)? else { return Ok(None) };
    let Some(mut tracer) = Tracer::new(program, &instrumented, &[], should_stop)? else {
        return Ok(None);
    };
    let time_limit = TIME_FOR_AN_EXPERIMENT.max(program.time_limit());
    tracer.time_limit = Some(time_limit);
    let traces = marked_runs(&tracer, [cuts::growing(), lasting(), board.clone()])?;
    if let Some(lead) = long_loop(&traces[2], &tracer) {
        return Ok(Some(TimeSink::Loop(lead)));
    }

    let cores = Cores::guess([&traces[0], &traces[1]], tracer.sites, tracer.outline);
    let Some(Guess { cores, .. }) = counted_guess(&tracer, cores)? else { return Ok(None) };
    let statements = cores.statements.iter().map(|&core| &tracer.outline.statements[core]);
    let places = Vec::from_iter(statements.map(|core| core.bytes.clone()));
    let stopwatch = Stopwatch { program, board, places: &places, time_limit, should_stop };
    let Some((lap, slow_copy)) = stopwatch.measure()? else { return Ok(None) };

    let recurses = |code| matches!(code, Code::Function(_)) && is_scope(code, tracer.outline);
    let modes = Vec::from_iter(tracer.sites.iter().map(|site| match (site.kind, Code::at(site)) {
        (SiteKind::Mark, Code::Statement(core)) if cores.statements.contains(&core) => {
            Mode::Core(None)
        }
        (SiteKind::Frame, code) if cores.path.contains(&code) && recurses(code) => Mode::On,
        _ => Mode::Off,
    }));
    let cuts = cuts::at_work(limit, |board, most| trail(&tracer, &modes, board, most))?;
    let is_recursive = modes.contains(&Mode::On);
    Ok(Some(TimeSink::Search(Pace { lap, cuts, slow_copy, is_recursive })))
}

/// `None` unless each run of a core was seen to be one whole, legal move, and no move went uncounted.
fn counted_guess(tracer: &Tracer<'_>, cores: Cores) -> Result<Option<Guess>, Error> {
    let Some(guess) = Guess::new(tracer, cores, &lasting())? else { return Ok(None) };
    let trace = tracer.run_one(guess.plan(lasting(), MOVES_TO_CHECK))?;
    let runs = trace.events.iter().filter(|event| matches!(event, Event::Move(..))).count();
    let made = moves(&trace, tracer);
    let mut known = HashSet::from([Grid::from(&lasting()).shape]);
    known.extend(made.iter().map(|made| made.after.shape));
    let is_proven = made.len() == runs
        && made.iter().all(|made| known.contains(&made.before.shape))
        && made.iter().any(|made| made.after.shape != made.before.shape)
        && !made.iter().any(Move::is_illegal);
    Ok(is_proven.then_some(guess))
}

/// `modes` mark the cores, and the calls of a recursive search.
fn trail(tracer: &Tracer<'_>, modes: &[Mode], board: Board, most: usize) -> Result<Trail, Error> {
    let trace = tracer.run_one(Plan { last_move: most + 1, ..Plan::new(board, modes.into()) })?;
    let mut depths = Vec::new();
    let mut depth = 0_u8;
    for event in &trace.events {
        match *event {
            Event::Mark(site) if modes[site] == Mode::On => depth = depth.wrapping_add(1),
            Event::Mark(_) => depths.push(depth),
            Event::Leave => depth = depth.wrapping_sub(1),
            Event::Show(..) | Event::Move(..) => {}
        }
    }
    Ok(Trail { depths, is_whole: trace.is_whole })
}
