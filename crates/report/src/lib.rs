//! Every sentence that a user of judge2048 reads, and the formats of its reports. It decides
//! nothing, and reads and writes nothing.
//!
//! A report becomes blocks of `words` from the `catalogue`, and then one of the `formats`. The
//! terminal and the web page draw the same blocks, so they show the same facts.
//!
//! This crate serves the `judge2048` command alone, and offers other programs no interface.
#![allow(missing_docs, reason = "only our own command uses these items")]

mod block;
mod catalogue;
mod formats;
mod layout;
mod words;

#[doc(hidden)]
pub use self::{
    catalogue::{Language, find, say, speak},
    formats::{chart, csv, feedback, game, json, junit, markdown, package, page, text},
    layout::{one_line, quoted, quoted_path},
    words::{changes, commands, errors, listing, notice::Notice, stage},
};
