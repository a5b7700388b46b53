//! Puts facts into words. Nothing here knows a format.

pub mod class;
pub(crate) mod comparison;
pub mod errors;
pub(crate) mod evidence;
pub(crate) mod failure;
pub(crate) mod faulty_case;
pub(crate) mod finding;
pub(crate) mod fix;
pub(crate) mod reason;
pub(crate) mod roster;
mod snippets;
pub(crate) mod subject;
pub(crate) mod too_slow;
