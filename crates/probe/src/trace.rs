//! What the probe gives back.

use std::collections::HashMap;

use judge2048_host::{Ending, Run};

use crate::{grid::Grid, plan::Plan};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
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
pub struct Trace {
    pub events: Vec<Event>,
    /// The run came to its own end, so what is not in the trace did not happen at these sites.
    pub is_whole: bool,
    pub output: String,
}

impl Trace {
    /// Reads up to the first line that makes no sense: a run may be cut off anywhere.
    pub fn read(plan: &Plan, run: Run) -> Self {
        let side = plan.input.side();
        let mut reader = Reader { side, site_count: plan.modes.len(), grids: HashMap::new() };
        Self {
            events: run.trace.split_inclusive('\n').map_while(|line| reader.event(line)).collect(),
            is_whole: run.ending == Ending::Success && run.trace.ends_with(".\n"),
            output: run.stdout,
        }
    }

    /// Each grid, with the site that showed it.
    pub fn shown(&self) -> impl Iterator<Item = (usize, &Grid)> {
        self.events.iter().filter_map(|event| match event {
            Event::Show(site, grid) => Some((*site, grid)),
            Event::Mark(_) | Event::Leave | Event::Move(..) => None,
        })
    }

    pub fn marks(&self) -> impl Iterator<Item = usize> {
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
    use judge2048_engine::Board;

    use super::*;
    use crate::plan::Mode;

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
