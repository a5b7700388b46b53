//! Lists what lies below a folder, without what tools have put there.

use std::{
    io,
    path::{Path, PathBuf},
};

use judge2048_host::{Action, Error};
use walkdir::WalkDir;

use crate::feedback::holds_only_feedback;

/// Tools make these, and fill them with programs that nobody handed in.
const MADE_BY_TOOLS: [&str; 7] =
    ["node_modules", "target", "__pycache__", "__MACOSX", "venv", "site-packages", "CMakeFiles"];

/// All that lies below a folder, in order of name.
#[derive(Default)]
pub(crate) struct Tree {
    pub(crate) files: Vec<PathBuf>,
    pub(crate) folders: Vec<Folder>,
}

pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    /// Why it was not entered.
    pub(crate) error: Option<Error>,
}

impl Tree {
    pub(crate) fn read(root: &Path) -> Result<Self, Error> {
        let mut tree = Self::default();
        let walk = WalkDir::new(root).min_depth(1).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| is_wanted(entry.path())) {
            match entry {
                Ok(entry) => tree.add(entry),
                // An error comes right after the folder that could not be listed.
                Err(error) => match tree.folders.last_mut() {
                    Some(folder) => folder.error = Some(cannot_list(error)),
                    None => return Err(cannot_list(error)),
                },
            }
        }
        Ok(tree)
    }

    fn add(&mut self, entry: walkdir::DirEntry) {
        let is_real_folder = entry.file_type().is_dir();
        let path = entry.into_path();
        if is_real_folder {
            self.folders.push(Folder { path, error: None });
        } else if path.is_dir() {
            // A link could lead in a circle, or out of the class.
            self.folders.push(Folder { path, error: Some(Error::LinkedFolder) });
        } else if path.is_file() || !path.exists() {
            // A broken link is kept, so that it is reported.
            self.files.push(path);
        }
    }
}

fn is_wanted(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if name.starts_with('.') {
        return false;
    }
    if !path.is_dir() {
        return true;
    }
    let is_made_by_tool = MADE_BY_TOOLS.contains(&&*name) || name.starts_with("cmake-build-");
    !is_made_by_tool && !holds_only_feedback(path)
}

fn cannot_list(error: walkdir::Error) -> Error {
    // Only a walk that follows links has errors of its own.
    let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
    Error::Io(Action::ReadFolder, cause.into())
}
