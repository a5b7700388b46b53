//! Writes a case as TOML, and a file as a whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::Path,
    thread,
    time::Duration,
};

use judge2048_engine::{Board, Moves};
use toml_writer::{ToTomlValue, TomlStringBuilder};

use crate::{Expected, NewCase};

pub(crate) fn case_text(name: &str, case: &NewCase) -> String {
    // A one-line string with escapes reads back the same under any line ends and encoding.
    let quoted = |text: &str| TomlStringBuilder::new(text).as_basic().to_toml_value();
    let note =
        case.note.as_deref().map(|note| format!("note = {}\n", quoted(note))).unwrap_or_default();
    let expected = match &case.expected {
        Expected::Answer { moves: Moves::EASY, tile } => format!("answer = {tile}"),
        Expected::Answer { moves, tile } => format!("moves = {moves}\nanswer = {tile}"),
        Expected::Play { sequence, after } => {
            let letters: String = sequence.iter().map(|direction| direction.letter()).collect();
            format!("play = \"{letters}\"\nafter = {}", board_text(after))
        }
    };
    format!(
        "[[case]]\nname = {}\n{note}board = {}\n{expected}\n",
        quoted(name),
        board_text(&case.board)
    )
}

/// The rows, with each column as wide as its widest cell.
fn board_text(board: &Board) -> String {
    let rows = board.to_rows();
    let width =
        |column: usize| rows.iter().map(|row| row[column]).max().unwrap_or(0).to_string().len();
    let widths: Vec<usize> = (0..board.side()).map(width).collect();
    let line = |row: &Vec<u64>| {
        let cells: Vec<String> =
            row.iter().zip(&widths).map(|(value, width)| format!("{value:>width$}")).collect();
        cells.join(" ") + "\n"
    };
    format!("\"\"\"\n{}\"\"\"", rows.iter().map(line).collect::<String>())
}

/// Writes a hidden file beside `path`, then renames it. Whatever happens, the old file stays whole.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // `File::create_new` gives a new file the usual permissions, not those of a private one.
    let mut draft =
        tempfile::Builder::new().make_in(folder_of(path), |path| fs::File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    // Windows refuses while anybody, such as a virus scanner, is looking at the old file.
    for _ in (0..50).filter(|_| cfg!(windows)) {
        let Err(refusal) = draft.persist(path) else { return Ok(()) };
        draft = refusal.file;
        thread::sleep(Duration::from_millis(20));
    }
    draft.persist(path)?;
    Ok(())
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
