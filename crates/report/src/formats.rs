//! One module for each format, and for each command that has only one.

#[cfg(feature = "browser")]
pub mod browser;
pub mod changes;
pub mod chart;
pub mod commands;
pub mod csv;
mod drawing;
pub mod feedback;
pub mod game;
pub mod json;
pub mod junit;
pub mod listing;
pub mod markdown;
pub(crate) mod notice;
pub mod own_game;
pub mod page;
pub mod patch;
pub mod text;
