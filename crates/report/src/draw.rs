//! Draws blocks as text: with colours for a terminal, and plain inside the other formats.

mod blocks;
mod boards;
mod exhibit;
mod pen;
mod remedy;

pub(crate) use self::{boards::side_by_side, pen::Pen};
