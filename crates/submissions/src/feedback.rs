//! Knows the folders that `--feedback` wrote, so that none passes for a student's.

use std::{fs, path::Path};

use walkdir::WalkDir;

/// The name of the empty file that marks a folder of feedback.
pub const FEEDBACK_MARK: &str = ".judge2048-feedback";

/// Whether a folder holds feedback and nothing else, perhaps in folders of its own.
pub(crate) fn holds_only_feedback(folder: &Path) -> bool {
    let walk = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in walk.filter_entry(|entry| !is_feedback(entry.path())) {
        let Ok(entry) = entry else { return false };
        if !entry.file_type().is_dir() || !has_entries(entry.path()) {
            return false;
        }
    }
    has_entries(folder)
}

/// A page or a hidden file, beside the mark.
fn is_feedback(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let has_fitting_name = name.starts_with('.') || name.ends_with(".html");
    has_fitting_name && path.with_file_name(FEEDBACK_MARK).exists()
}

fn has_entries(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some())
}
