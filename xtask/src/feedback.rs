//! Writes the pages of `--feedback`. It replaces only pages that are exactly as it once wrote them,
//! and never gives one submission's page to another.

mod address;
mod register;

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result};
use judge2048_judge::Verdicts;
use judge2048_report::{Label, class::Entry, feedback};
use judge2048_submissions::{FEEDBACK_MARK, Submission};

use self::{
    address::Owner,
    register::{Record, Register},
};
use crate::{
    output,
    seal::Seal,
    terminal,
    words::{WORDS, say},
};

/// Fails now, and not after a long run, if the folder cannot be used.
pub(crate) fn prepare(folder: &Path) -> Result<()> {
    open_mark(folder)?;
    Register::read(folder).map(drop)
}

/// Notes in each entry what has changed since the last run into this folder.
pub(crate) fn compare(
    folder: &Path,
    class: &mut [(String, Entry)],
    submissions: &[Submission],
) -> Result<()> {
    let register = Register::read(folder)?;
    if !register.rows().is_empty() {
        for (name, entry) in class {
            entry.compare(&WORDS, register.entry_of(&owner(folder, name, submissions), name));
        }
    }
    Ok(())
}

pub(crate) fn write(
    folder: &Path,
    verdicts: &Verdicts,
    class: Vec<(String, Entry)>,
    submissions: &[Submission],
) -> Result<()> {
    // Another judge may be writing here too. Not every file system has locks.
    let mark = open_mark(folder)?;
    let _ = mark.lock();
    let mut register = Register::read(folder)?;
    let date = output::date();

    let count = class.len();
    for (name, mut entry) in class {
        let owner = owner(folder, &name, submissions);
        let own_page = register.remove(&owner, &name).map(|record| record.page);

        let stem = address::stem(path_of(&name, submissions).unwrap_or(name.as_ref()));
        let is_free = |file: &str| !register.has_page(file) && is_replaceable(&folder.join(file));
        let file = match own_page {
            Some(own) if is_free(&own) => own,
            Some(old) => {
                let new = numbered(&stem, is_free);
                terminal::note(Label::Note, say!("class.kept", old, new));
                new
            }
            None => numbered(&stem, is_free),
        };
        let page = feedback::page(&WORDS, verdicts, &name, &date)?;
        replace(&folder.join(&file), &Seal::Feedback.put_on(&page))?;
        entry.cells.push(date.clone());
        register.add(Record { owner: Some(owner), page: file, entry });
    }
    register.write(folder)?;

    let index = folder.join(index_name(folder));
    let page = feedback::index(&WORDS, verdicts, &register.rows(), &date)?;
    replace(&index, &Seal::Feedback.put_on(&page))?;
    terminal::note(Label::Saved, say!("class.feedback", count, index = index.display()));
    Ok(())
}

/// A solver or a command has none.
fn path_of<'a>(name: &str, submissions: &'a [Submission]) -> Option<&'a Path> {
    submissions.iter().find(|found| found.name == name).map(|found| &*found.path)
}

fn owner(folder: &Path, name: &str, submissions: &[Submission]) -> Owner {
    path_of(name, submissions).map_or(Owner::named(name), |path| Owner::at(path, folder))
}

fn open_mark(folder: &Path) -> Result<File> {
    let open = |()| File::options().append(true).create(true).open(folder.join(FEEDBACK_MARK));
    fs::create_dir_all(folder)
        .and_then(open)
        .with_context(|| say!("usage.cannot-write", file = folder.display()))
}

fn index_name(folder: &Path) -> String {
    numbered("index", |file| is_replaceable(&folder.join(file)))
}

/// The first free one of `stem.html`, `stem-2.html` and so on.
fn numbered(stem: &str, is_free: impl Fn(&str) -> bool) -> String {
    let mut file = format!("{stem}.html");
    let mut number = 1;
    while !is_free(&file) {
        number += 1;
        file = format!("{stem}-{number}.html");
    }
    file
}

fn is_replaceable(file: &Path) -> bool {
    file.symlink_metadata().is_err() || Seal::Feedback.open(file).is_some()
}

/// The old file stays whole until the new one is.
fn replace(file: &Path, text: &str) -> Result<()> {
    let write = || -> io::Result<()> {
        // Unlike the usual temporary file, this one can be read by all who can read any new file.
        let mut draft = tempfile::Builder::new()
            .make_in(file.with_file_name(""), |path| File::create_new(path))?;
        draft.write_all(text.as_bytes())?;
        Ok(draft.persist(file).map(drop)?)
    };
    write().with_context(|| say!("usage.cannot-write", file = file.display()))
}
