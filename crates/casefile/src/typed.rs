//! Reads boards as people type, paste and save them.
//!
//! `scan` reduces the text to lines of plain words, each of one `line::Kind`. The state machine in
//! `items` groups them into drafts of boards, and the engine's parser checks those. So every
//! spelling of a board meets the same checks, whether it is `single` or stands in `notes`.

mod answers;
mod brackets;
pub(crate) mod draft;
mod items;
mod label;
mod line;
pub(crate) mod notes;
mod plain;
mod scan;
pub(crate) mod single;
