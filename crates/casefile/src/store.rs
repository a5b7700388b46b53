//! Adds cases to the end of a case file. The bytes that are there already never change.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, ErrorKind},
    path::Path,
};

use judge2048_engine::Board;

use crate::{
    Case, CaseSet, Expected, Fault, Input, Problem,
    encoding::Encoding,
    format::VERSION,
    input::{MAX_BYTES, has_extension, read_limited},
    names::Names,
    write,
};

/// A case to be stored.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NewCase {
    /// Made up if there is none. A number is added to a name that is taken.
    pub name: Option<String>,
    /// What the case is for.
    pub note: Option<String>,
    /// The board at the start.
    pub board: Board,
    /// What a solver must make of it.
    pub expected: Expected,
}

impl NewCase {
    /// A case with no name and no note yet.
    pub fn new(board: Board, expected: Expected) -> Self {
        Self { name: None, note: None, board, expected }
    }

    fn wished_name(&self) -> String {
        let side = self.board.side();
        match (self.name.as_deref(), &self.expected) {
            (Some(name), _) if !name.is_empty() => name.into(),
            (_, Expected::Answer { tile, .. }) => format!("{side}x{side}-{tile}"),
            (_, Expected::Play { .. }) => format!("{side}x{side}-play"),
        }
    }
}

/// What became of one [`NewCase`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stored {
    /// Its name in the file.
    pub name: String,
    /// False if the file had this case already, under that name.
    pub is_new: bool,
}

/// Adds the cases that the file does not have yet, and makes the file if it is missing.
///
/// Either all of them land, or the file is untouched. Processes that store at once take turns.
pub fn store(path: &Path, cases: &[NewCase]) -> Result<Vec<Stored>, Vec<Fault>> {
    check_name(path)?;
    fs::create_dir_all(write::folder_of(path))
        .map_err(Fault::io(path, Problem::CannotMakeFolder))?;
    // A link stays a link: it is the file behind it that is replaced.
    let real = if path.is_symlink() {
        path.canonicalize().map_err(Fault::io(path, Problem::CannotOpen))?
    } else {
        path.into()
    };
    let _lock = lock(write::folder_of(&real)).map_err(Fault::io(path, Problem::CannotLock))?;

    let (stored, bytes) = plan(path, cases)?;
    if stored.iter().any(|case| case.is_new) {
        if fs::metadata(&real).is_ok_and(|file| file.permissions().readonly()) {
            return Err(vec![Fault::new(path, Problem::ReadOnly)]);
        }
        write::replace(&real, &bytes).map_err(Fault::io(path, Problem::CannotWrite))?;
    }
    Ok(stored)
}

/// What [`store`] would do. Nothing is written.
pub fn preview(path: &Path, cases: &[NewCase]) -> Result<Vec<Stored>, Vec<Fault>> {
    check_name(path)?;
    Ok(plan(path, cases)?.0)
}

fn check_name(path: &Path) -> Result<(), Fault> {
    let is_case_file =
        has_extension(path, "toml") && !path.ends_with("Cargo.toml") && !path.is_dir();
    if is_case_file { Ok(()) } else { Err(Fault::new(path, Problem::TargetName)) }
}

/// The file itself is replaced by each write, so the lock is on its folder. It ends with the process.
fn lock(folder: &Path) -> io::Result<File> {
    let lock =
        if cfg!(unix) { File::open(folder) } else { File::create(folder.join(".judge2048.lock")) }?;
    lock.lock()?;
    Ok(lock)
}

/// The fate of each case, and the file's new content.
fn plan(path: &Path, cases: &[NewCase]) -> Result<(Vec<Stored>, Vec<u8>), Vec<Fault>> {
    let mut bytes = match File::open(path) {
        Ok(file) => read_limited(path, file)?,
        Err(error) if error.kind() == ErrorKind::NotFound => {
            format!("version = {VERSION}\n").into()
        }
        Err(error) => return Err(Fault::io(path, Problem::CannotOpen)(error).into()),
    };
    let old = parse(path, &bytes)?;
    let mut names = Names::default();
    let mut name_of: HashMap<(&Board, &Expected), String> = HashMap::new();
    for case in &old {
        names.claim(&case.name);
        name_of.entry((&case.board, &case.expected)).or_insert_with(|| case.name.clone());
    }

    let encoding = Encoding::detect(&bytes);
    let old_text = encoding.decode(&bytes);
    let mut text = String::from(if old_text.ends_with('\n') { "" } else { "\n" });
    let mut stored = Vec::new();
    for case in cases {
        let is_new = !name_of.contains_key(&(&case.board, &case.expected));
        let name = name_of
            .entry((&case.board, &case.expected))
            .or_insert_with(|| names.claim(&case.wished_name()));
        if is_new {
            text.extend(["\n", &write::case_text(name, case)]);
        }
        stored.push(Stored { name: name.clone(), is_new });
    }
    if old_text.contains("\r\n") {
        text = text.replace('\n', "\r\n");
    }
    bytes.extend(encoding.encode_toml(&text));

    if bytes.len() as u64 > MAX_BYTES {
        return Err(vec![Fault::new(path, Problem::TargetFull)]);
    }
    // TOML does not let `[[case]]` follow `case = [...]`, for one.
    parse(path, &bytes).map_err(|_| Fault::new(path, Problem::TargetClosed))?;
    Ok((stored, bytes))
}

fn parse(path: &Path, bytes: &[u8]) -> Result<Vec<Case>, Vec<Fault>> {
    let mut set = CaseSet::default();
    set.add_input(&Input::from_bytes(path, bytes), "");
    set.finish()
}
