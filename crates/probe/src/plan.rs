//! What the probe is told for one run.

use judge2048_engine::{Board, Direction};
use judge2048_host::Request;

use crate::grid::Grid;

/// At 100 bytes for a line, a trace fits into a program's folder.
const MOST_LINES: usize = 300_000;
/// For each move, the probe adds this much more to the tiles of the tags.
pub const TAG_STEP: i64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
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
pub enum Job {
    Record = 0,
    /// Only the moves, and each only once, so that a long search fits.
    RecordDistinct = 1,
    /// Record nothing. Replace each result by the rules' nearest one.
    Mend = 2,
}

/// One run of the copy.
#[derive(Clone)]
pub struct Plan {
    pub input: Board,
    /// One for each site.
    pub modes: Vec<Mode>,
    pub job: Job,
    pub first_index: usize,
    pub most_lines: usize,
    /// Counted from 1. With 0, no move is the last.
    pub last_move: usize,
    /// It takes the place of each result, with other tiles each time. So a board that a move starts
    /// from tells which move it came from.
    pub tags: Option<Grid>,
    /// The board that the last move starts from.
    pub trial: Option<Grid>,
}

impl Plan {
    pub fn new(input: Board, modes: Vec<Mode>) -> Self {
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
    pub fn keep_only_moves(&mut self, job: Job) {
        self.job = job;
        for mode in self.modes.iter_mut().filter(|mode| **mode == Mode::On) {
            *mode = Mode::Off;
        }
    }

    pub fn request(&self) -> Request {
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
