//! Builds and runs the copy with the probe, and reads what it recorded.
//!
//! The probe gets its settings in `JUDGE2048_PROBE`, parted by spaces:
//!
//! 1. a digit for each site: 0 is off, 1 is on, and 2 is on only in the window
//! 2. the board's side, and the index of its first row and column (0 or 1)
//! 3. the most lines for one site, and the most bytes in all; at that size the copy exits
//! 4. the first and last tick of the window; a tick is one grid from a site of mode 1
//! 5. the path of the record
//!
//! Each line of the record is a site and then the cells that it showed, if any. `<` ends a call of
//! a recursive function, and `.` ends a whole record.

use std::{collections::HashMap, ffi::OsString, fs, io, ops::RangeInclusive};

use judge2048_runner::{Action, End, Program, Run, Scratch, Trouble};
use tempfile::NamedTempFile;

use crate::{Error, ShouldStop, dialect::Dialect, grid::Grid, outline::Outline};

const MOST_BYTES: usize = 24 << 20;
/// The size of the tables in `probe.c`.
const MOST_SITES: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Off = 0,
    On = 1,
    InWindow = 2,
}

#[derive(Clone)]
pub(crate) struct Settings {
    pub(crate) modes: Vec<Mode>,
    pub(crate) first_index: usize,
    pub(crate) lines_per_site: usize,
    pub(crate) window: RangeInclusive<usize>,
}

pub(crate) enum Event {
    Show(usize, Grid),
    /// A statement runs, or a recursive function is entered.
    Mark(usize),
    Leave,
}

pub(crate) struct Record {
    pub(crate) input: Grid,
    pub(crate) events: Vec<Event>,
    /// The run came to its own end, so what is not in the record did not happen at these sites.
    pub(crate) is_whole: bool,
    pub(crate) run: Run,
}

impl Record {
    pub(crate) fn shown(&self) -> impl Iterator<Item = (usize, &Grid)> {
        self.events.iter().filter_map(|event| match event {
            Event::Show(site, grid) => Some((*site, grid)),
            _ => None,
        })
    }
}

pub(crate) struct Witness<'a> {
    copy: Program,
    folder: Scratch,
    should_stop: ShouldStop<'a>,
}

impl<'a> Witness<'a> {
    /// `None` if the copy does not build.
    pub(crate) fn build(
        program: &Program,
        dialect: Dialect,
        copy: String,
        outline: &Outline,
        should_stop: ShouldStop<'a>,
    ) -> Result<Option<Self>, Error> {
        let folder = Scratch::new()?;
        for (name, text) in dialect.probe_files() {
            fs::write(folder.path().join(name), text).map_err(no_scratch)?;
        }
        let mut flags: Vec<OsString> = Vec::new();
        if dialect.is_native() {
            // Optimising would only make the build slower.
            flags = vec!["-O0".into(), "-w".into(), folder.path().join("probe.c").into()];
        }
        let mut copy = match program.rebuilt(flags, Some((copy, folder.path())), &should_stop) {
            Ok(Some(copy)) if outline.sites.len() <= MOST_SITES => copy,
            Ok(_) | Err(Trouble::Compile(_)) => return Ok(None),
            Err(trouble) => return Err(trouble.into()),
        };
        // Only Python's probe can start anew in a warm process.
        if dialect == Dialect::Python {
            copy = copy.with_variable("PYTHONPATH", folder.path());
            if program.is_warm() {
                copy = copy.warmed(&should_stop);
            }
        }
        Ok(Some(Self { copy, folder, should_stop }))
    }

    /// The input must be a board.
    pub(crate) fn run(&self, input: &Grid, settings: &Settings) -> Result<Record, Error> {
        let Settings { modes, first_index, lines_per_site, window } = settings;
        let file = NamedTempFile::new_in(self.folder.path()).map_err(no_scratch)?;
        let modes: String = modes.iter().map(|&mode| (mode as u8).to_string()).collect();
        let (side, start, end) = (input.side, window.start(), window.end());
        // The last mode belongs to no site: the first word must not be empty.
        let mut variable = OsString::from(format!(
            "{modes}0 {side} {first_index} {lines_per_site} {MOST_BYTES} {start} {end} "
        ));
        variable.push(file.path());

        let text = input.board().map(|board| board.to_string()).unwrap_or_default();
        let copy = self.copy.clone().with_variable("JUDGE2048_PROBE", variable);
        let run = copy.run_warm(text.as_bytes(), &self.should_stop)?;
        let text = fs::read_to_string(file.path()).unwrap_or_default();
        let is_whole = run.end == End::Success && text.ends_with(".\n");
        Ok(Record { input: input.clone(), events: events(&text, side, modes.len()), is_whole, run })
    }
}

fn no_scratch(cause: io::Error) -> Error {
    Trouble::Io(Action::MakeScratchFolder, cause).into()
}

/// Reads up to the first line that makes no sense: a run may be cut off anywhere.
fn events(text: &str, side: usize, sites: usize) -> Vec<Event> {
    let mut known: HashMap<&str, Grid> = HashMap::new();
    let event = |line| {
        let line = str::strip_suffix(line, '\n')?;
        if line == "<" {
            return Some(Event::Leave);
        }
        let (site, cells) = line.split_once(' ').unwrap_or((line, ""));
        let site = site.parse().ok().filter(|&site| site < sites)?;
        if cells.is_empty() {
            return Some(Event::Mark(site));
        } else if !known.contains_key(cells) {
            let numbers: Option<Vec<i64>> =
                cells.split_whitespace().map(|it| it.parse().ok()).collect();
            known.insert(cells, Grid::new(side, numbers.filter(|it| it.len() == side * side)?));
        }
        Some(Event::Show(site, known[cells].clone()))
    };
    text.split_inclusive('\n').map_while(event).collect()
}
