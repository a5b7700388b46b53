//! Runs a program on many inputs without starting its runtime for each.
//!
//! A *harness* in the program's own language stays alive, and gives the program a clean start for
//! each input. Standard input is a real file that is written anew, and the output goes to real
//! pipes. The harness's last argument is a folder with two named pipes:
//!
//! - `requests`: each line asks for one run. It may set a variable, as `NAME=value`. The JVM gets
//!   that as a property.
//! - `replies`: one line when it is ready, and one after each run. The line is the run's peak
//!   memory in KiB, or 0 if that is the harness's own.
//!
//! At anything unusual the harness exits with an error, and a new process runs that input instead.

mod confirmation;
mod harness;
mod pool;
mod worker;

pub(crate) use self::{
    confirmation::{Confirmation, to_confirm},
    pool::{Pool, Warmed, build_harness},
    worker::Weight,
};
