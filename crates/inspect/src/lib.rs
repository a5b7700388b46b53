//! Watches the boards that a 2048 program builds, and finds where it first leaves the rules.
//!
//! 1. `instrument` makes a copy of the source that shows its grids to a small probe.
//! 2. `witness` runs the copy. `resting` learns where its boards are whole, and `moves` reads a
//!    record as moves.
//! 3. `wrong_move` and `wrong_search` hold those against the rules, the same way for each language.
//! 4. `suspects` and `landmarks` point at lines. `crash` reads them from a runtime or a sanitizer.
//!
//! This crate serves the judge alone, and offers other programs no interface.
#![allow(missing_docs, reason = "only our own judge uses these items")]

mod crash;
mod dialect;
mod direction;
mod evidence;
mod grid;
mod inspection;
mod instrument;
mod landmarks;
mod moves;
mod outline;
mod resting;
mod suspects;
mod syntax;
mod watch;
mod witness;
mod wrong_move;
mod wrong_search;

use judge2048_runner::Error;

#[doc(hidden)]
pub use self::{
    evidence::{Blindness, Evidence, Inspection, Pointer, Role, Rows, Sight},
    inspection::{check_accesses, inspect},
};

type ShouldStop<'a> = &'a (dyn Fn() -> bool + Sync);
