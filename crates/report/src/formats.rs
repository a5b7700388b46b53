//! One module for each format.

pub mod chart;
pub(crate) mod draw;
pub mod game;
pub mod json;
pub mod junit;
pub mod markdown;
pub mod page;
pub mod text;
