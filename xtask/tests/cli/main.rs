//! The commands, end to end: the real binary, in a folder of its own.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod judge;
mod sandbox;
mod solve;
