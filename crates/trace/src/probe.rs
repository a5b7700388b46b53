//! What the probe in an instrumented copy is told, and the trace that it gives back.
//!
//! The probe gets its settings in `JUDGE2048_PROBE`, separated by spaces:
//!
//! 1. a digit for each site: 0 is off, 1 is on, and 2 is on only in the window
//! 2. the board's side, and the index of its first row and column (0 or 1)
//! 3. the most lines for one site, and the most bytes in all; at that size the copy exits
//! 4. the first and last tick of the window; a tick is one grid from a site of mode 1
//! 5. the path of the trace, which the host adds
//!
//! Each line of the trace is a site and then the cells that it showed, if any. `<` ends a call of
//! a recursive function, and `.` ends a whole trace.

use std::{collections::HashMap, ops::RangeInclusive};

use judge2048_engine::Board;
use judge2048_host::{Ending, Request, Run};

use crate::grid::Grid;

const MOST_BYTES: usize = 24 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Off = 0,
    On = 1,
    InWindow = 2,
}

/// One run of the copy: its input, and what to record.
pub(crate) struct ProbeSettings {
    pub(crate) board: Board,
    /// One for each site.
    pub(crate) modes: Vec<Mode>,
    pub(crate) first_index: usize,
    pub(crate) lines_per_site: usize,
    pub(crate) window: RangeInclusive<usize>,
}

impl ProbeSettings {
    pub(crate) fn request(&self) -> Request {
        let Self { board, modes, first_index, lines_per_site, window } = self;
        let modes: String = modes.iter().map(|&mode| (mode as u8).to_string()).collect();
        let side = board.side();
        let window = format!("{} {}", window.start(), window.end());
        // The last mode belongs to no site: the first word must not be empty.
        let probe = format!("{modes}0 {side} {first_index} {lines_per_site} {MOST_BYTES} {window}");
        Request { input: board.to_string(), probe: Some(probe) }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum TraceEvent {
    /// A site shows a grid.
    Show(usize, Grid),
    /// A site tells that a statement runs, or that a recursive function is entered.
    Mark(usize),
    /// A call of a recursive function ends.
    Leave,
}

/// What the probe recorded in one run.
pub(crate) struct Trace {
    pub(crate) board: Board,
    /// The same board as a grid.
    pub(crate) input: Grid,
    pub(crate) events: Vec<TraceEvent>,
    /// The run came to its own end, so what is not in the trace did not happen at these sites.
    pub(crate) is_whole: bool,
    pub(crate) has_crashed: bool,
    pub(crate) last_word: Option<String>,
}

impl Trace {
    /// Reads up to the first line that makes no sense: a run may be cut off anywhere.
    pub(crate) fn read(board: &Board, run: &Run, site_count: usize) -> Self {
        let mut reader = Reader { side: board.side(), site_count, grids: HashMap::new() };
        Self {
            board: board.clone(),
            input: Grid::from(board),
            events: run.trace.split_inclusive('\n').map_while(|line| reader.event(line)).collect(),
            is_whole: run.ending == Ending::Success && run.trace.ends_with(".\n"),
            has_crashed: matches!(run.ending, Ending::Crash(_)),
            last_word: last_word(run).map(String::from),
        }
    }

    /// Each grid, with the site that showed it.
    pub(crate) fn shown(&self) -> impl Iterator<Item = (usize, &Grid)> {
        self.events.iter().filter_map(|event| match event {
            TraceEvent::Show(site, grid) => Some((*site, grid)),
            TraceEvent::Mark(_) | TraceEvent::Leave => None,
        })
    }
}

/// The answer, even if a program prints more before it.
pub(crate) fn last_word(run: &Run) -> Option<&str> {
    run.stdout.split_whitespace().last()
}

struct Reader<'a> {
    side: usize,
    site_count: usize,
    /// Most grids come many times, so each is parsed only once.
    grids: HashMap<&'a str, Grid>,
}

impl<'a> Reader<'a> {
    fn event(&mut self, line: &'a str) -> Option<TraceEvent> {
        let line = line.strip_suffix('\n')?;
        if line == "<" {
            return Some(TraceEvent::Leave);
        }
        let (site, text) = line.split_once(' ').unwrap_or((line, ""));
        let site = site.parse().ok().filter(|&site| site < self.site_count)?;
        if text.is_empty() {
            return Some(TraceEvent::Mark(site));
        }
        if !self.grids.contains_key(text) {
            let cells: Result<Vec<i64>, _> = text.split_whitespace().map(str::parse).collect();
            let cells = cells.ok().filter(|cells| cells.len() == self.side * self.side)?;
            self.grids.insert(text, Grid::new(self.side, cells));
        }
        Some(TraceEvent::Show(site, self.grids[text].clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trace_is_read_up_to_its_first_bad_line() {
        let board = Board::from_rows(&[[2]]).unwrap();
        for ending in [".\n", "1 4", "2\n0\n", "1 4 4\n0\n", "1 x\n0\n"] {
            let run = Run { trace: format!("0\n1 -3\n<\n{ending}"), ..Run::default() };
            let trace = Trace::read(&board, &run, 2);
            let shown = TraceEvent::Show(1, Grid::new(1, vec![-3]));
            assert_eq!(trace.events, [TraceEvent::Mark(0), shown, TraceEvent::Leave], "{ending}");
            assert_eq!(trace.is_whole, ending == ".\n");
        }
    }
}
