//! Measures the files of a confined process. The kernel limits each file, but not their sum.

use std::{
    collections::HashSet,
    fs::{self, Metadata},
    io::ErrorKind,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
};

use rustix::process::Pid;
use walkdir::WalkDir;

use crate::isolation::MOST_FOLDER_BYTES;

/// Even an empty file takes room.
const BLOCK_BYTES: u64 = 4096;

/// Whether a folder has reached its limit, together with the deleted files that the `running`
/// process and its descendants hold open.
pub(crate) fn is_full(folder: &Path, running: Option<Pid>) -> bool {
    let mut files = running.map(deleted_files).unwrap_or_default();
    for entry in WalkDir::new(folder).min_depth(1) {
        match entry.and_then(|entry| entry.metadata()) {
            Ok(file) => files.push(file),
            Err(error) => {
                let is_gone =
                    error.io_error().is_some_and(|cause| cause.kind() == ErrorKind::NotFound);
                // A folder that cannot be looked into could hold any amount.
                if !is_gone {
                    return true;
                }
            }
        }
        if files.len() as u64 * BLOCK_BYTES >= MOST_FOLDER_BYTES {
            return true;
        }
    }

    let mut counted = HashSet::new();
    files.retain(|file| counted.insert((file.dev(), file.ino())));
    files.iter().map(|file| file.len().max(BLOCK_BYTES)).sum::<u64>() >= MOST_FOLDER_BYTES
}

fn deleted_files(root: Pid) -> Vec<Metadata> {
    let mut files = Vec::new();
    let mut processes = vec![root.as_raw_pid().to_string()];
    while let Some(process) = processes.pop() {
        let open = listing(&format!("/proc/{process}/fd")).flat_map(fs::metadata);
        files.extend(open.filter(|file| file.is_file() && file.nlink() == 0));
        for thread in listing(&format!("/proc/{process}/task")) {
            let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
            processes.extend(children.split_whitespace().map(String::from));
        }
    }
    files
}

/// Empty for a process that has just ended.
fn listing(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
