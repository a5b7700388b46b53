//! What a folder of submissions holds. Nobody who handed something in may disappear, and nobody may
//! be made up.

mod class;
mod feedback;
mod files;
mod find;
mod names;
mod tree;

pub use feedback::FEEDBACK_MARK;
pub use files::IsSource;
pub use find::{Content, NoProgramIn, Submission, Submissions, find};
