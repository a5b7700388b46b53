//! Every sentence that a user of judge2048 reads, and the formats of its reports. It decides
//! nothing, parses nothing, and reads and writes nothing.
//!
//! `describe` turns a report into blocks of [`Words`] in one language, and one of the `formats` lays
//! those out. The terminal and the web page show the same blocks, and so the same facts.

mod block;
mod catalogue;
mod describe;
mod draw;
mod formats;
mod layout;
mod phrases;

#[cfg(feature = "browser")]
pub use self::formats::browser;
pub use self::{
    catalogue::{Language, Words},
    describe::{class, errors},
    formats::{
        changes, chart, commands, csv, feedback, game, json, junit, listing, markdown,
        notice::{Label, Notice},
        own_game, page, patch, text,
    },
    layout::{one_line, quoted, quoted_path},
};
