//! Reads cases and boards from text, and writes cases as text. It touches no file or folder.
//!
//! ```
//! use judge2048_casefile::{CaseSet, Expected, Input};
//!
//! let text = "[[case]]\nname = 'pair'\nboard = [[2, 2], [0, 0]]\nanswer = 4";
//! let mut set = CaseSet::default();
//! set.add_input(&Input::from_bytes("tiny.toml", text.as_bytes()), "");
//!
//! let cases = set.finish().expect("the file is valid");
//! assert_eq!(cases[0].id, "tiny/pair");
//! assert!(matches!(cases[0].expected, Expected::Answer { tile: 4, .. }));
//! ```

mod append;
mod case;
mod error;
mod format;
mod import;
mod input;
mod names;
mod set;
mod typed;

pub use append::{Appended, Stored, append};
pub use case::{Case, Expected, NewCase};
pub use error::{Error, ErrorKind, TomlSlip};
pub use format::read::is_bare_board;
pub use import::Imported;
pub use input::Input;
pub use names::UniqueNames;
pub use set::CaseSet;
pub use typed::{
    notes::{Found, read_notes},
    single::read_board,
};
