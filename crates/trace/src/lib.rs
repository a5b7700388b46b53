//! Traces the boards that a 2048 program builds, and finds where it first leaves the rules.
//!
//! 1. `tracer` runs an instrumented copy of the program, and `probe` reads the trace of each run.
//! 2. `resting` learns at which sites the boards are whole, and `moves` reads a trace as moves.
//! 3. `wrong_move` and `wrong_search` hold those against the rules, the same way for each language.
//! 4. `suspects` and `landmarks` point at lines. `crash` takes its lines from a [`traceback`].
//!
//! `inspection` puts these steps in order.

mod crash;
mod direction;
mod evidence;
mod grid;
mod inspection;
mod landmarks;
mod moves;
mod probe;
mod resting;
mod suspects;
pub mod traceback;
mod tracer;
mod wrong_move;
mod wrong_search;

pub use evidence::{Evidence, EvidenceKind, Inspection, Pointer, Role, Rows, Untraced};
pub use inspection::{check_accesses, inspect};
