//! Cases and boards on disk. `judge2048_casefile` reads and writes the text; this crate has the files.

mod error;
mod export;
mod import;
mod load;
mod package;
mod pairs;
mod read;
mod store;
mod walk;
mod write;

pub use export::{export, file_stem};
pub use import::import;
pub use load::add_paths;
pub use package::package_files;
pub use read::{open_input, read_input};
pub use store::{preview, store};
pub use walk::files_in;
pub use write::{Existing, write_files};
