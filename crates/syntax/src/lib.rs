//! Reads and edits a program's source. It runs nothing.
//!
//! - [`outline()`] lists the statements and functions of a source.
//! - [`instrument()`] gives the edits that make a copy show its grids to a *probe*. The probes are
//!   in the folder `probes`, one for each language.
//! - [`Tree`] and [`node`] are for those who need single expressions.
//! - [`lexer`] and [`local_file_line`] need no grammar, so they serve every language.

mod dialect;
mod instrument;
pub mod lexer;
mod local_file;
pub mod node;
mod outline;
mod parse;
mod probe;
mod signs;
mod tree;

pub use dialect::Dialect;
pub use instrument::{Instrumented, Site, SiteKind, counting, instrument};
pub use local_file::local_file_line;
pub use outline::{Form, Function, Number, Outline, Statement};
pub use parse::{outline, outline_of};
pub use tree::{Node, Tree, Unread};
