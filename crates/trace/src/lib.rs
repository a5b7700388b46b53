//! Finds where a 2048 program leaves the rules, and says only what an experiment has confirmed.
//!
//! 1. `tracer` runs an instrumented copy of the program. The crate `probe` says what the copy can be
//!    told, and `steps` reads a trace as the statements and calls that ran.
//! 2. `cores` guesses which code makes a move, and `bounds` where each move starts and ends.
//! 3. `bench` tests that guess by planting boards. Then it can try each move on any board.
//! 4. `wrong_move`, `wrong_start` and `wrong_search` hold the moves against the rules. `input`,
//!    `prints` and `crash` look at the rest.
//! 5. `suspects`, `depth` and `landmarks` point at lines.
//!
//! `inspection` puts these steps in order. `mover` lends the proven moves to a player, `pace` measures
//! a search that is too slow, and `leads` has what is left when nothing is proven.

mod bench;
mod bounds;
mod cores;
mod crash;
mod depth;
mod evidence;
mod input;
mod inspection;
mod landmarks;
mod leads;
mod mover;
mod moves;
mod pace;
mod prints;
mod samples;
mod sanitizer;
mod steps;
mod suspects;
pub mod traceback;
mod tracer;
mod wrong_move;
mod wrong_search;
mod wrong_start;

pub use evidence::{Evidence, EvidenceKind, Inspection, Pointer, Role, Rows, Sound, Untraced};
pub use inspection::{Failing, check_accesses, inspect};
pub use leads::{Lead, LeadKind, compiler_warning};
pub use mover::{Made, Mover, Unseen, wrong_moves};
pub use pace::{Cut, Lap, Pace, TimeSink, moves_needed, time_sink};
pub use prints::{ExtraOutput, extra_output};
pub use sanitizer::Access;
