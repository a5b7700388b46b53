//! Times a copy of a program that does nothing but count its moves.

use std::{ops::Range, time::Duration};

use judge2048_engine::Board;
use judge2048_host::{Batch, Build, Edit, Ending, Error, Program, ShouldStop};
use judge2048_probe::{Mode, Plan};
use judge2048_syntax::{Dialect, counting};

/// More than any search of five moves makes, even one that plays each sequence from the start.
const FIRST_MOVES: usize = 1 << 13;
/// More than all the sequences of ten moves take.
const MOST_MOVES: usize = 1 << 21;

/// Each is a name, the start of a call, and what copies row by row in its place.
const SLOW_COPIES: [(&str, &str, &str); 4] = [
    ("deepcopy", "copy.deepcopy(", "(lambda b: [r[:] for r in b])("),
    ("deepcopy", "deepcopy(", "(lambda b: [r[:] for r in b])("),
    ("structuredClone", "structuredClone(", "(b => b.map(r => r.slice()))("),
    ("JSON.stringify", "JSON.parse(JSON.stringify(", "(b => b.map(r => r.slice()))(("),
];

/// One run of a search.
#[derive(Clone, Copy, Debug)]
pub struct Lap {
    pub moves: usize,
    /// CPU time.
    pub time: Duration,
    /// Otherwise it was stopped after these moves.
    pub is_whole: bool,
}

impl Lap {
    /// All that the program does besides is included.
    pub fn time_per_move(&self) -> Duration {
        self.time.div_f64(self.moves as f64)
    }
}

/// The name of a slow copy, and the share of the time that it takes.
type SlowCopy = Option<(&'static str, f64)>;

pub(super) struct Stopwatch<'a> {
    pub(super) program: &'a dyn Program,
    pub(super) board: &'a Board,
    /// The bytes of each statement that makes a move.
    pub(super) places: &'a [Range<usize>],
    pub(super) time_limit: Duration,
    pub(super) should_stop: ShouldStop<'a>,
}

impl Stopwatch<'_> {
    /// A run that is killed loses its count. So each run has more moves, until one passes the limit.
    pub(super) fn measure(&self) -> Result<Option<(Lap, SlowCopy)>, Error> {
        let Some(source) = self.program.source() else { return Ok(None) };
        let Some(dialect) = Dialect::named(&source.language) else { return Ok(None) };
        let Ok(build) = counting(dialect, &source.text, self.places, self.should_stop) else {
            return Ok(None);
        };
        let Ok(copy) = self.program.build(&build, self.should_stop)? else { return Ok(None) };
        let Some(mut lap) = self.lap(&*copy, FIRST_MOVES)? else { return Ok(None) };
        let slow_copy = self.slow_copy(&source.text, build, lap)?;

        let limit = self.program.time_limit();
        while !lap.is_whole && lap.time <= limit && lap.moves < MOST_MOVES {
            let to_the_limit = lap.moves as f64 * limit.div_duration_f64(lap.time);
            let most = (to_the_limit as usize).clamp(lap.moves + 1, MOST_MOVES).next_power_of_two();
            let Some(longer) = self.lap(&*copy, most)? else { break };
            lap = longer;
        }
        Ok(Some((lap, slow_copy)))
    }

    /// Makes the moves of the `lap` again, with rows copied by slices.
    fn slow_copy(&self, text: &str, mut build: Build, lap: Lap) -> Result<SlowCopy, Error> {
        let is_used = |(_, call, _): &(_, &str, _)| text.contains(call);
        let Some((name, call, slices)) = SLOW_COPIES.into_iter().find(is_used) else {
            return Ok(None);
        };
        for (start, _) in text.match_indices(call) {
            build.edits.push(Edit { range: start..start + call.len(), replacement: slices.into() });
        }
        let Ok(copy) = self.program.build(&build, self.should_stop)? else { return Ok(None) };
        let same = self.lap(&*copy, FIRST_MOVES)?.filter(|other| other.moves == lap.moves);
        Ok(same.map(|same| (name, 1.0 - same.time.div_duration_f64(lap.time))))
    }

    /// `None` unless it made some moves, and then ended or was stopped by the probe.
    fn lap(&self, copy: &dyn Program, most: usize) -> Result<Option<Lap>, Error> {
        let plan = Plan { most_lines: most, ..Plan::new(self.board.clone(), vec![Mode::On]) };
        let requests = [plan.request()];
        let time_limit = Some(4 * self.time_limit);
        let run =
            copy.run(&Batch { time_limit, ..Batch::new(&requests, self.should_stop) })?.remove(0);
        let moves = run.trace.lines().filter(|&line| line == "0").count().min(most);
        let usage = run.usage.filter(|_| run.ending == Ending::Success && moves > 0);
        Ok(usage.map(|usage| Lap { moves, time: usage.time, is_whole: run.trace.ends_with(".\n") }))
    }
}
