//! What the probe in an instrumented copy is told, and the trace that it gives back.
//!
//! The probe gets a [`Plan`] in `JUDGE2048_PROBE`, as words:
//!
//! 1. a letter for each site: see [`Mode`]
//! 2. the [`Job`], the board's side, and the index of its first row and column (0 or 1)
//! 3. the most lines, and the number of the last move; at either the copy exits
//! 4. the cells of the tags, and those of the trial, each with a comma after it; `,` for none
//! 5. the path of the trace, which the host adds
//!
//! A line of the trace is a site and the cells that it showed, if any. `<` ends a call, and `.` a
//! whole trace. `=` ends a move, with its core's site and the cells before and after it.

use std::collections::HashMap;

use judge2048_engine::{Board, Direction};
use judge2048_host::{Ending, Request, Run};

use crate::grid::Grid;

/// At 100 bytes for a line, a trace fits into a program's folder.
const MOST_LINES: usize = 300_000;
/// For each move, the probe adds this much more to the tiles of the tags.
pub(crate) const TAG_STEP: i64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Off,
    On,
    /// On from the end of the last move but one.
    InLastMove,
    /// Outside a move, it shows the board that the next one starts from. The trial is planted here.
    Start,
    /// Another name for that board. The trial is planted here too.
    StartToo,
    /// In a move, it shows the result and ends the move. The tags are planted here.
    End,
    /// A mark that opens a move. [`Job::Mend`] uses its direction, if it has only one.
    Core(Option<Direction>),
}

impl Mode {
    fn letter(self) -> char {
        match self {
            Self::Off => '0',
            Self::On => '1',
            Self::InLastMove => '2',
            Self::Start => '3',
            Self::StartToo => '4',
            Self::End => '5',
            Self::Core(direction) => direction.map_or('C', Direction::letter),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Job {
    Record = 0,
    /// Only the moves, and each only once, so that a long search fits.
    RecordDistinct = 1,
    /// Record nothing. Replace each result by the rules' nearest one.
    Mend = 2,
}

/// One run of the copy.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) input: Board,
    /// One for each site.
    pub(crate) modes: Vec<Mode>,
    pub(crate) job: Job,
    pub(crate) first_index: usize,
    pub(crate) most_lines: usize,
    /// Counted from 1. With 0, no move is the last.
    pub(crate) last_move: usize,
    /// It takes the place of each result, with other tiles each time. So a board that a move starts
    /// from tells which move it came from.
    pub(crate) tags: Option<Grid>,
    /// The board that the last move starts from.
    pub(crate) trial: Option<Grid>,
}

impl Plan {
    pub(crate) fn new(input: Board, modes: Vec<Mode>) -> Self {
        Self {
            input,
            modes,
            job: Job::Record,
            first_index: 0,
            most_lines: MOST_LINES,
            last_move: 0,
            tags: None,
            trial: None,
        }
    }

    /// Switches all marks off but those of the cores.
    pub(crate) fn keep_only_moves(&mut self, job: Job) {
        self.job = job;
        for mode in self.modes.iter_mut().filter(|mode| **mode == Mode::On) {
            *mode = Mode::Off;
        }
    }

    pub(crate) fn request(&self) -> Request {
        let Self { input, job, first_index, most_lines, last_move, .. } = self;
        // The last mode belongs to no site: the first word must not be empty.
        let modes = String::from_iter(self.modes.iter().map(|mode| mode.letter()).chain(['0']));
        let [tags, trial] = [&self.tags, &self.trial].map(|grid| {
            let cells = grid.iter().flat_map(|grid| grid.cells.iter().map(i64::to_string));
            Vec::from_iter(cells).join(",") + ","
        });
        let (job, side) = (*job as u8, input.side());
        let probe =
            format!("{modes} {job} {side} {first_index} {most_lines} {last_move} {tags} {trial}");
        Request { input: input.to_string(), probe: Some(probe) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A site shows a grid.
    Show(usize, Grid),
    /// A site tells that a statement starts, or that a function is entered.
    Mark(usize),
    /// A call ends.
    Leave,
    /// A move ends. It has its core's site, and the boards before and after it if both were seen.
    Move(usize, Option<(Grid, Grid)>),
}

/// What the probe recorded in one run.
pub(crate) struct Trace {
    pub(crate) events: Vec<Event>,
    /// The run came to its own end, so what is not in the trace did not happen at these sites.
    pub(crate) is_whole: bool,
    pub(crate) output: String,
}

impl Trace {
    /// Reads up to the first line that makes no sense: a run may be cut off anywhere.
    pub(crate) fn read(plan: &Plan, run: Run) -> Self {
        let side = plan.input.side();
        let mut reader = Reader { side, site_count: plan.modes.len(), grids: HashMap::new() };
        Self {
            events: run.trace.split_inclusive('\n').map_while(|line| reader.event(line)).collect(),
            is_whole: run.ending == Ending::Success && run.trace.ends_with(".\n"),
            output: run.stdout,
        }
    }

    /// Each grid, with the site that showed it.
    pub(crate) fn shown(&self) -> impl Iterator<Item = (usize, &Grid)> {
        self.events.iter().filter_map(|event| match event {
            Event::Show(site, grid) => Some((*site, grid)),
            Event::Mark(_) | Event::Leave | Event::Move(..) => None,
        })
    }

    pub(crate) fn marks(&self) -> impl Iterator<Item = usize> {
        self.events.iter().filter_map(|event| match event {
            Event::Mark(site) => Some(*site),
            Event::Show(..) | Event::Leave | Event::Move(..) => None,
        })
    }
}

struct Reader {
    side: usize,
    site_count: usize,
    /// Most grids come many times, so each is made only once.
    grids: HashMap<Vec<i64>, Grid>,
}

impl Reader {
    fn event(&mut self, line: &str) -> Option<Event> {
        let line = line.strip_suffix('\n')?;
        if line == "<" {
            return Some(Event::Leave);
        }
        let mut words = line.trim_start_matches('=').split_ascii_whitespace();
        let site = words.next()?.parse().ok().filter(|&site| site < self.site_count)?;
        let cells: Vec<i64> = words.map(str::parse).collect::<Result<_, _>>().ok()?;
        let size = self.side * self.side;
        if line.starts_with('=') {
            let boards = cells.split_at_checked(size).filter(|(_, after)| after.len() == size);
            let boards = boards.map(|(before, after)| (self.grid(before), self.grid(after)));
            Some(Event::Move(site, boards))
        } else if cells.is_empty() {
            Some(Event::Mark(site))
        } else {
            (cells.len() == size).then(|| Event::Show(site, self.grid(&cells)))
        }
    }

    fn grid(&mut self, cells: &[i64]) -> Grid {
        if !self.grids.contains_key(cells) {
            self.grids.insert(cells.into(), Grid::new(self.side, cells.into()));
        }
        self.grids[cells].clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trace_is_read_up_to_its_first_bad_line() {
        let plan = Plan::new(Board::from_rows(&[[2]]).unwrap(), vec![Mode::On; 2]);
        let grid = |cell| Grid::new(1, vec![cell]);
        for ending in [".\n", "1 4", "2\n0\n", "1 4 4\n0\n", "1 x\n0\n"] {
            let text = format!("0\n1 -3\n<\n= 0 2 4\n= 1 2\n{ending}");
            let trace = Trace::read(&plan, Run { trace: text, ..Run::default() });
            let expected = [
                Event::Mark(0),
                Event::Show(1, grid(-3)),
                Event::Leave,
                Event::Move(0, Some((grid(2), grid(4)))),
                Event::Move(1, None),
            ];
            assert_eq!(trace.events, expected, "{ending}");
            assert_eq!(trace.is_whole, ending == ".\n");
        }
    }
}
