//! Format 1 of the case file.

mod parts;
pub(crate) mod read;
pub(crate) mod schema;
mod toml_error;
pub(crate) mod write;
