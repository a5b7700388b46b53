//! The commands, end to end: the real binary, real compilers, and a real browser.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod add;
#[cfg(unix)]
mod browser;
mod catalogue;
#[cfg(unix)]
mod class;
mod compare;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(unix)]
mod diagnosis;
mod export;
#[cfg(unix)]
mod feedback;
#[cfg(unix)]
mod fix;
#[cfg(unix)]
mod hints;
#[cfg(unix)]
mod inside;
mod judge;
mod korean;
#[cfg(unix)]
mod languages;
mod mixups;
mod output;
#[cfg(unix)]
mod page;
mod play;
#[cfg(unix)]
mod play_program;
mod released;
#[cfg(unix)]
mod reports;
#[cfg(target_os = "linux")]
mod running;
mod sandbox;
#[cfg(unix)]
mod screens;
mod solve;
#[cfg(unix)]
mod summary;
#[cfg(target_os = "linux")]
mod surroundings;
mod systems;
#[cfg(unix)]
mod tryout;
#[cfg(unix)]
mod verdicts;
#[cfg(target_os = "linux")]
mod waiting;
#[cfg(target_os = "linux")]
mod watch;
