//! Checks solvers and programs, and then times them side by side on the same boards.

mod comparison;
mod race;
mod timing;
mod workload;

pub use comparison::{Comparison, Row, Standing};
pub use race::{Race, compare};
pub use timing::Samples;
pub use workload::{Step, Workload};
