//! Who has which page in a folder of feedback, over all runs.

use std::{
    fs,
    io::ErrorKind,
    path::{Component, Path},
};

use anyhow::{Context, Result};
use judge2048_report::class::Entry;
use serde::{Deserialize, Serialize};

use super::address::Owner;
use crate::{seal::Seal, words::say};

const FILE_NAME: &str = ".judge2048-class.json";
const VERSION: u32 = 1;
/// A row of the index has this many cells, the date included.
const CELLS: usize = 9;

#[derive(Deserialize, Serialize)]
pub(super) struct Register {
    version: u32,
    records: Vec<Record>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Record {
    /// `None` if only an index told of it.
    pub(super) owner: Option<Owner>,
    /// The page's file name.
    pub(super) page: String,
    /// Its row in the index.
    #[serde(flatten)]
    pub(super) entry: Entry,
}

impl Register {
    /// A record lasts as long as its page.
    pub(super) fn read(folder: &Path) -> Result<Self> {
        let file = folder.join(FILE_NAME);
        let mut register = match fs::read(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Self::from_index(folder),
            bytes => bytes
                .ok()
                .and_then(|bytes| serde_json::from_slice::<Self>(&bytes).ok())
                .filter(|register| register.version == VERSION)
                .with_context(|| say!("class.bad-register", file = file.display()))?,
        };
        register.records.retain(|record| {
            let is_plain_name = !record.page.contains(['/', '\\', ':']);
            is_plain_name && !record.entry.cells.is_empty() && folder.join(&record.page).is_file()
        });
        Ok(register)
    }

    pub(super) fn write(&self, folder: &Path) -> Result<()> {
        super::replace(&folder.join(FILE_NAME), &serde_json::to_string_pretty(self)?)
    }

    pub(super) fn add(&mut self, record: Record) {
        self.records.push(record);
    }

    /// The last entry of a submission.
    pub(super) fn entry_of(&self, owner: &Owner, name: &str) -> Option<&Entry> {
        let is_its = |record: &&Record| record.is_of(owner) || record.is_only_named(name);
        self.records.iter().find(is_its).map(|record| &record.entry)
    }

    /// Takes out all rows of a submission, and gives the record that surely is its own.
    pub(super) fn remove(&mut self, owner: &Owner, name: &str) -> Option<Record> {
        self.records.retain(|record| !record.is_only_named(name));
        let index = self.records.iter().position(|record| record.is_of(owner))?;
        Some(self.records.remove(index))
    }

    /// Some file systems see no difference between upper and lower case.
    pub(super) fn has_page(&self, file: &str) -> bool {
        let file = file.to_lowercase();
        self.records.iter().any(|record| record.page.to_lowercase() == file)
    }

    /// Each page with its entry, in order of name.
    pub(super) fn rows(&self) -> Vec<(&str, &Entry)> {
        let mut rows =
            Vec::from_iter(self.records.iter().map(|record| (&*record.page, &record.entry)));
        rows.sort_by_key(|&(_, entry)| &entry.cells);
        rows
    }

    /// For a folder that has no register, as those of release 58c69ce. An index has a line for each row.
    fn from_index(folder: &Path) -> Self {
        let own_index = Seal::Feedback.open(&folder.join(super::index_name(folder)));
        // A teacher's remark on the index does not take the class away.
        let index = own_index.or_else(|| fs::read_to_string(folder.join("index.html")).ok());
        let records = index.unwrap_or_default().lines().filter_map(read_row).collect();
        Self { version: VERSION, records }
    }
}

impl Record {
    fn is_of(&self, owner: &Owner) -> bool {
        self.owner.as_ref().is_some_and(|old| old.is_now(owner))
    }

    /// Whether only an index told of it, under this name.
    fn is_only_named(&self, name: &str) -> bool {
        self.owner.is_none() && is_same_name(&self.entry.cells[0], name)
    }
}

fn read_row(line: &str) -> Option<Record> {
    let row = line.trim().strip_prefix("<tr><td><a href=\"")?.strip_suffix("</td></tr>")?;
    let (page, _) = row.split_once('"')?;
    // A cell's text lies between the end of its opening tag and the next tag.
    let text = |cell: &str| Some(unescaped(cell.split_once('>')?.1.split('<').next()?));
    let mut cells: Vec<String> = row.split("</td><td").map(text).collect::<Option<_>>()?;
    cells.resize(CELLS, String::new());
    Some(Record { owner: None, page: unescaped(page), entry: Entry::from_cells(cells) })
}

/// Undoes what the templates do to a text.
fn unescaped(html: &str) -> String {
    let mut text = html.to_owned();
    for sign in ['"', '\'', '<', '>', '&'] {
        text = text.replace(&format!("&#{};", u32::from(sign)), &sign.to_string());
    }
    text
}

fn is_same_name(one: &str, other: &str) -> bool {
    let parts = |name| Path::new(name).components().filter(|&part| part != Component::CurDir);
    parts(one).eq(parts(other))
}
