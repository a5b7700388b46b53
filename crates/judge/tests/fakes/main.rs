//! Judging and explaining, on programs that are Rust functions. No process or clock takes part.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod explaining;
mod fake;
mod judging;
mod solvers;
