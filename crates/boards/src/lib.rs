//! Makes boards to try a program on: seeded ones, and ever smaller ones.

mod draw;
mod exponents;
mod random;
mod shrink;

pub use draw::below;
pub use exponents::{board_of, exponent_at};
pub use random::{nudged, random, seeded, typical};
pub use shrink::{lone_lines, size, smaller};
