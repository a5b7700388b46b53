//! One module for each format.

pub mod chart;
pub mod csv;
pub(crate) mod draw;
pub mod feedback;
pub mod game;
pub mod json;
pub mod junit;
pub mod markdown;
pub mod package;
pub mod page;
pub mod text;
