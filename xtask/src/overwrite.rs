//! Changes a user's file, so that nothing of it can be lost.

use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

/// Puts `new` in the place of `old` in one step, and gives the path of a copy of `old`. Gives `None`,
/// and changes nothing, if the file no longer holds `old`.
pub(crate) fn replace(path: &Path, old: &[u8], new: &[u8]) -> io::Result<Option<PathBuf>> {
    // A link stays a link.
    let file = if path.is_symlink() { fs::canonicalize(path)? } else { path.into() };
    if fs::metadata(&file)?.permissions().readonly() {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let mended = draft_beside(&file, new)?;
    let copy = keep_copy(&file, old)?;
    // This comes last, to leave a save the least time to slip through.
    if fs::read(&file)? != old {
        fs::remove_file(copy)?;
        return Ok(None);
    }
    mended.persist(&file)?;
    Ok(Some(copy))
}

/// As `mine.py.orig`, then `mine.py.orig2`. With such an ending it does not count as a program.
fn keep_copy(file: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut draft = draft_beside(file, bytes)?;
    let mut copy = file.with_added_extension("orig");
    for number in 2.. {
        match draft.persist_noclobber(&copy) {
            Ok(_) => break,
            Err(refused) if refused.error.kind() == ErrorKind::AlreadyExists => {
                draft = refused.file
            }
            Err(refused) => return Err(refused.error),
        }
        copy = file.with_added_extension(format!("orig{number}"));
    }
    Ok(copy)
}

fn draft_beside(file: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut draft = NamedTempFile::new_in(std::path::absolute(file)?.with_file_name(""))?;
    draft.write_all(bytes)?;
    draft.as_file().set_permissions(fs::metadata(file)?.permissions())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files_in(folder: &Path) -> io::Result<Vec<(String, String)>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            files
                .push((entry.file_name().display().to_string(), fs::read_to_string(entry.path())?));
        }
        files.sort();
        Ok(files)
    }

    #[test]
    fn each_old_text_is_kept_and_a_newer_save_is_left_alone() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("a.py");
        fs::write(&file, "1")?;
        assert_eq!(replace(&file, b"1", b"2")?, Some(folder.path().join("a.py.orig")));
        assert_eq!(replace(&file, b"2", b"3")?, Some(folder.path().join("a.py.orig2")));
        assert_eq!(replace(&file, b"2", b"4")?, None);
        let expected = [("a.py", "3"), ("a.py.orig", "1"), ("a.py.orig2", "2")];
        assert_eq!(
            files_in(folder.path())?,
            expected.map(|(name, text)| (name.into(), text.into()))
        );
        Ok(())
    }

    #[test]
    #[cfg(unix)]
    fn a_link_stays_and_the_file_keeps_its_permissions() -> io::Result<()> {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir()?;
        let [file, link] = ["a.py", "link.py"].map(|name| folder.path().join(name));
        fs::write(&file, "1")?;
        fs::set_permissions(&file, fs::Permissions::from_mode(0o750))?;
        symlink(&file, &link)?;
        replace(&link, b"1", b"2")?;
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file)?, b"2");
        assert_eq!(fs::metadata(&file)?.permissions().mode() & 0o777, 0o750);

        fs::set_permissions(&file, fs::Permissions::from_mode(0o444))?;
        assert!(replace(&file, b"2", b"3").is_err());
        Ok(())
    }
}
