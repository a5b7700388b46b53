//! Proposes changes to a 2048 program, the likeliest first. It runs nothing, so any of them may be wrong.
//!
//! - [`Code::small_changes`] edits single tokens and statements. `small` has the kinds of edit, and
//!   `ranking` puts them in order.
//! - [`Code::rewrites`] writes the moves anew. `regions` finds them.
//! - [`Code::without_prints`] and [`Code::without_file`] clean up the input and output.
//! - [`Bundle`] builds many candidates into one program.
//! - [`edited_file`] makes edits in a file's own bytes.
//!
//! ```
//! use judge2048_host::edited;
//! use judge2048_mend::{Code, Fault, Focus, edits_of};
//! use judge2048_syntax::Dialect;
//!
//! let text = "best = max(max(board))\n";
//! let code = Code::read(Dialect::Python, text, &|| false).expect("it is short");
//! let focus = Focus { fault: Fault::Result, lines: vec![1], within: None, like: None, moves: 5 };
//! let first = &code.small_changes(&focus)[0];
//! assert_eq!(edited(text, &edits_of(first)), "best = max(map(max, board))\n");
//! ```

mod bundle;
mod change;
mod code;
mod file;
mod hunk;
mod layout;
mod local_file;
mod prints;
mod ranking;
mod regions;
mod rewrite;
mod small;
mod tree;
mod variables;

pub use bundle::Bundle;
pub use change::{Change, Genre, edits_of, original_offset, overlap};
pub use code::Code;
pub use file::edited_file;
pub use hunk::Hunk;
pub use ranking::{Fault, Focus};
