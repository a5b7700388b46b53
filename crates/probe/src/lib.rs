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
//!
//! A trace has many thousands of grids, so this crate is optimised even where `trace` is not.

mod grid;
mod plan;
mod trace;

pub use grid::{Grid, Shape};
pub use plan::{Job, Mode, Plan, TAG_STEP};
pub use trace::{Event, Trace};
