//! Tells when one of the user's programs is saved.

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::words::say;

/// Calls `on_save` from another thread, for as long as the result is kept.
pub(crate) fn watch(
    paths: &[PathBuf],
    on_save: impl Fn() + Send + 'static,
) -> Result<RecommendedWatcher> {
    let cannot_watch = |path: &Path| say!("watch.cannot", file = path.display());
    let real = |path: &PathBuf| path.canonicalize().with_context(|| cannot_watch(path));
    let paths: Vec<PathBuf> = paths.iter().map(real).collect::<Result<_>>()?;

    let own = paths.clone();
    let is_program = move |path: &PathBuf| {
        own.iter().any(|own| path == own || path.starts_with(own) && !is_side_file(path))
    };
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(&is_program)) {
            on_save();
        }
    })?;
    for path in &paths {
        // Many editors save by renaming, which a watch on the file itself would not outlive.
        let watched = match path.parent() {
            Some(folder) if path.is_file() => watcher.watch(folder, RecursiveMode::NonRecursive),
            _ => watcher.watch(path, RecursiveMode::Recursive),
        };
        watched.map_err(io::Error::other).with_context(|| cannot_watch(path))?;
    }
    Ok(watcher)
}

/// An editor's own file, or a report that was written beside the programs.
fn is_side_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let endings = ["~", ".htm", ".html", ".json", ".log", ".txt", ".xml"];
    name.starts_with(['.', '#']) || endings.iter().any(|ending| name.ends_with(ending))
}
