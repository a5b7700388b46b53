//! Adds cases to the end of a case file. The bytes that are there already never change.

use std::{collections::HashMap, path::Path};

use judge2048_text::decode;

use crate::{
    case::{Case, Expected, NewCase},
    error::{Error, ErrorKind},
    format::{schema::VERSION, write},
    input::Input,
    names::UniqueNames,
    set::CaseSet,
};

#[derive(Debug)]
pub struct Appended {
    pub bytes: Vec<u8>,
    /// What became of each case, in order.
    pub stored: Vec<Stored>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub name: String,
    /// False if the file had this case already, under that name.
    pub is_new: bool,
}

/// Adds the cases that a file does not have yet. With no `old_bytes`, it starts a new file.
pub fn append(
    file: &Path,
    old_bytes: Option<Vec<u8>>,
    cases: &[NewCase],
) -> Result<Appended, Vec<Error>> {
    let mut bytes = old_bytes.unwrap_or_else(|| format!("version = {VERSION}\n").into());
    let stored = assign_names(cases, &parse(file, &bytes)?);

    let mut addition = String::new();
    for (case, stored) in cases.iter().zip(&stored) {
        if stored.is_new {
            addition += "\n";
            addition += &write::case_text(&stored.name, case);
        }
    }
    bytes.extend(encode_like(&bytes, addition));

    if bytes.len() > Input::MAX_BYTES {
        return Err(Error::new(file, ErrorKind::TargetFull).into());
    }
    // For example, TOML does not let `[[case]]` follow `case = [...]`.
    if parse(file, &bytes).is_err() {
        return Err(Error::new(file, ErrorKind::TargetClosed).into());
    }
    Ok(Appended { bytes, stored })
}

fn parse(file: &Path, bytes: &[u8]) -> Result<Vec<Case>, Vec<Error>> {
    let mut set = CaseSet::default();
    set.add_input(&Input::from_bytes(file, bytes), "");
    set.finish()
}

/// A case that the file has, or that came before, keeps that name. Each other gets a free one.
fn assign_names(cases: &[NewCase], old_cases: &[Case]) -> Vec<Stored> {
    let mut names = UniqueNames::default();
    let mut name_of = HashMap::new();
    for case in old_cases {
        names.claim(&case.name);
        name_of.entry((&case.board, &case.expected)).or_insert_with(|| case.name.clone());
    }
    let mut stored = Vec::new();
    for case in cases {
        let content = (&case.board, &case.expected);
        let is_new = !name_of.contains_key(&content);
        let name = name_of.entry(content).or_insert_with(|| names.claim(&wished_name(case)));
        stored.push(Stored { name: name.clone(), is_new });
    }
    stored
}

fn wished_name(case: &NewCase) -> String {
    if let Some(name) = &case.name
        && !name.is_empty()
    {
        return name.clone();
    }
    let side = case.board.side();
    match case.expected {
        Expected::Answer { tile, .. } => format!("{side}x{side}-{tile}"),
        Expected::Play { .. } => format!("{side}x{side}-play"),
    }
}

/// The addition on a line of its own, in the encoding and with the line ends of the old bytes.
fn encode_like(old_bytes: &[u8], mut addition: String) -> Vec<u8> {
    let (old_text, encoding) = decode(old_bytes);
    if !old_text.ends_with('\n') {
        addition.insert(0, '\n');
    }
    if old_text.contains("\r\n") {
        addition = addition.replace('\n', "\r\n");
    }
    if encoding.is_code_page() {
        addition = write::in_ascii(&addition);
    }
    encoding.encode(&addition)
}
