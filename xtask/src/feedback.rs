//! Writes the pages of `--feedback`. It replaces only pages that are exactly as it once wrote them.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use judge2048_casefolder::file_stem;
use judge2048_judge::Verdicts;
use judge2048_report::{Label, feedback};
use judge2048_submissions::FEEDBACK_MARK;

use crate::{
    terminal,
    words::{WORDS, say},
};

const SEAL: &str = "\n<!-- judge2048 feedback ";

/// Fails now, and not after a long run, if the folder cannot be made.
pub(crate) fn prepare(folder: &Path) -> Result<()> {
    let mark = folder.join(FEEDBACK_MARK);
    let mut made = fs::create_dir_all(folder);
    if made.is_ok() && !mark.exists() {
        made = File::create_new(mark).map(drop);
    }
    made.with_context(|| say!("usage.cannot-write", file = folder.display()))
}

pub(crate) fn write(folder: &Path, verdicts: &Verdicts) -> Result<()> {
    let mut taken = HashSet::new();
    let mut put = |stem: &str, page: &str| {
        let file = free_name(folder, stem, &mut taken);
        replace(&file, &sealed(page))
            .with_context(|| say!("usage.cannot-write", file = file.display()))?;
        anyhow::Ok(file)
    };
    let mut files = Vec::new();
    for (name, page) in feedback::pages(&WORDS, verdicts) {
        // The end of a path tells more than its start. The prefix keeps `index` and `con` away.
        let ending = &name[name.ceil_char_boundary(name.len().saturating_sub(120))..];
        let stem = format!("for-{}", file_stem(ending).trim_start_matches(['-', '_']));
        files.push(put(&stem, &page?)?.file_name().unwrap_or_default().display().to_string());
    }
    let index = put("index", &feedback::index(&WORDS, verdicts, &files)?)?;
    terminal::note(
        Label::Saved,
        say!("class.feedback", count = files.len(), index = index.display()),
    );
    Ok(())
}

fn free_name(folder: &Path, stem: &str, taken: &mut HashSet<String>) -> PathBuf {
    let mut name = format!("{stem}.html");
    let mut number = 1;
    let is_foreign = |file: &Path| file.symlink_metadata().is_ok() && !is_ours(file);
    // Some file systems see no difference between upper and lower case.
    while is_foreign(&folder.join(&name)) || !taken.insert(name.to_lowercase()) {
        number += 1;
        name = format!("{stem}-{number}.html");
    }
    folder.join(name)
}

fn replace(file: &Path, text: &str) -> io::Result<()> {
    if is_ours(file) {
        fs::remove_file(file)?;
    }
    File::create_new(file)?.write_all(text.as_bytes())
}

/// A page that a teacher has added a remark to is no longer ours.
fn is_ours(file: &Path) -> bool {
    let is_plain =
        file.symlink_metadata().is_ok_and(|file| file.is_file() && file.len() < 64 << 20);
    is_plain
        && fs::read_to_string(file)
            .is_ok_and(|text| text.rsplit_once(SEAL).is_some_and(|(page, _)| sealed(page) == text))
}

/// The checksum is written out, as it must stay the same in every release.
fn sealed(page: &str) -> String {
    let checksum =
        page.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(131).wrapping_add(byte.into()));
    format!("{page}{SEAL}{checksum:016x} -->\n")
}
