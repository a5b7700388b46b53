//! Reads, writes, imports and exports cases.
//!
//! ```
//! use judge2048_casefile::{CaseSet, Expected, Input};
//!
//! let text = "[[case]]\nname = 'pair'\nboard = [[2, 2], [0, 0]]\nanswer = 4";
//! let mut set = CaseSet::default();
//! set.add_input(&Input::from_bytes("tiny.toml", text.as_bytes()), "");
//!
//! let cases = set.finish().expect("the file has no fault");
//! assert_eq!(cases[0].id, "tiny/pair");
//! assert!(matches!(cases[0].expected, Expected::Answer { tile: 4, .. }));
//! ```

mod case;
mod encoding;
mod export;
mod fault;
mod format;
mod import;
mod input;
mod names;
mod pairs;
mod problem;
mod set;
mod store;
mod typed;
mod write;

pub use case::{Case, Expected};
pub use encoding::decoded;
pub use export::{Existing, export, file_stem, write_files};
pub use fault::{Fault, clipped, visible};
pub use import::{Imported, import};
pub use input::{Input, files_in};
pub use problem::{Problem, TomlSlip};
pub use set::CaseSet;
pub use store::{NewCase, Stored, preview, store};
pub use typed::{Found, read_board, read_notes};
