//! The folder of finished builds. Anybody may delete or damage any part of it, at any time.

use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hasher},
    io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use judge2048_host::{Action, Error};
use walkdir::{DirEntry, WalkDir};

use crate::{isolation::MOST_FOLDER_BYTES, scratch::Scratch};

/// It lists the files of a build, and its date is that of the last use.
const MANIFEST: &str = ".judge2048-build";
const DRAFT: &str = "judge2048-draft-";
const MOST_BYTES: u64 = 256 << 20;
/// Anything that was used since may be in use still, by this judge or another.
const IN_USE: Duration = Duration::from_hours(1);
const FORGOTTEN: Duration = Duration::from_hours(30 * 24);

/// A build that was whole when it was opened: the path and the size of each file.
#[derive(Debug, Default)]
pub(crate) struct Entry(Vec<(PathBuf, u64)>);

impl Entry {
    /// `None` unless every file is exactly as it was built.
    pub(crate) fn open(folder: &Path) -> Option<Self> {
        let manifest = fs::read_to_string(folder.join(MANIFEST)).ok()?;
        let mut files = Vec::new();
        for line in manifest.strip_suffix("end")?.lines() {
            let (expected, name) = line.split_once(' ')?;
            let path = folder.join(name);
            if fingerprint(&path).ok()? != expected {
                return None;
            }
            let size = path.metadata().ok()?.len();
            files.push((path, size));
        }
        // A cache that is only readable still serves.
        let manifest = File::options().append(true).open(folder.join(MANIFEST));
        let _ = manifest.and_then(|file| file.set_modified(SystemTime::now()));
        Some(Self(files))
    }

    /// Quick enough to ask after every run.
    pub(crate) fn is_whole(&self) -> bool {
        self.0.iter().all(|(path, size)| path.metadata().is_ok_and(|file| file.len() == *size))
    }

    /// The folder gets its real name only when it is whole, so other judges never see half of it.
    pub(crate) fn keep(draft: &Scratch, folder: &Path) -> io::Result<Self> {
        let mut manifest = String::new();
        for file in files_below(draft.path()) {
            // A confined build cannot mark its own executable.
            #[cfg(unix)]
            let _ = fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o755));
            let name = file.strip_prefix(draft.path()).ok().and_then(Path::to_str);
            if let Some(name) = name.filter(|name| !name.contains('\n')) {
                manifest += &format!("{} {name}\n", fingerprint(&file)?);
            }
        }
        fs::write(draft.path().join(MANIFEST), manifest + "end")?;
        if fs::rename(draft.path(), folder).is_err() {
            // Another judge was faster, or a damaged build is in the way.
            if let Some(theirs) = Self::open(folder) {
                return Ok(theirs);
            }
            fs::remove_dir_all(folder)?;
            fs::rename(draft.path(), folder)?;
        }
        Self::open(folder).ok_or(io::ErrorKind::NotFound.into())
    }
}

/// A folder to build in. Old builds make room for it.
pub(crate) fn draft(cache: &Path) -> io::Result<Scratch> {
    prune(cache);
    Scratch::inside(cache, DRAFT)
}

/// For `map_err`.
pub(crate) fn unwritable(cache: &Path) -> impl FnOnce(io::Error) -> Error {
    Action::WriteCache(cache.display().to_string()).failed()
}

/// Fails unless this folder's disk has room for the largest build. Writing is the one test that
/// also sees a quota.
pub(crate) fn check_room(folder: &Path) -> io::Result<()> {
    let scratch = Scratch::inside(folder, DRAFT)?;
    // Small files stay under any `ulimit -f` that a compiler could work with.
    let piece = vec![1; 256 << 10];
    for number in 0..MOST_FOLDER_BYTES / piece.len() as u64 {
        fs::write(scratch.path().join(number.to_string()), &piece)?;
    }
    Ok(())
}

fn prune(cache: &Path) {
    let entries = fs::read_dir(cache).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut by_age: Vec<(Duration, PathBuf)> =
        entries.filter(|path| is_ours(path)).filter_map(|path| Some((age(&path)?, path))).collect();
    by_age.sort();
    let mut total = 0;
    for (age, path) in by_age {
        let sizes = files_below(&path).into_iter().filter_map(|file| file.metadata().ok());
        // A small file takes a whole block.
        total += sizes.map(|file| file.len().max(4096)).sum::<u64>();
        if age > FORGOTTEN || age > IN_USE && (total > MOST_BYTES || is_draft(&path)) {
            let _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
        }
    }
}

/// The user may have pointed the cache at a folder that holds other things.
fn is_ours(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().as_encoded_bytes();
    let is_key = stem.len() == 16 && stem.iter().all(u8::is_ascii_hexdigit);
    let is_source = |file: &PathBuf| {
        file.file_stem().is_some_and(|stem| stem == "main")
            || file.extension().is_some_and(|ending| ending == "java")
    };
    let is_note = path.extension().is_some_and(|ending| ending == "failed");
    is_draft(path)
        || is_key
            && (is_note || path.join(MANIFEST).exists() || files_below(path).iter().any(is_source))
}

fn is_draft(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(DRAFT.as_bytes()))
}

fn age(path: &Path) -> Option<Duration> {
    let file = path.join(MANIFEST).metadata().or_else(|_| path.metadata());
    Some(file.ok()?.modified().ok()?.elapsed().unwrap_or_default())
}

/// The path itself, if it is a file. Links are not followed.
fn files_below(path: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(path).follow_root_links(false).into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path).collect()
}

fn fingerprint(file: &Path) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    hasher.write(&fs::read(file)?);
    #[cfg(unix)]
    hasher.write_u32(std::os::unix::fs::MetadataExt::mode(&file.metadata()?) & 0o100);
    Ok(format!("{:016x}", hasher.finish()))
}
