//! Writes a case as TOML.

use judge2048_engine::{Board, Moves};
use toml_writer::{ToTomlValue, TomlStringBuilder};

use crate::case::{Expected, NewCase};

pub(crate) fn case_text(name: &str, case: &NewCase) -> String {
    let mut text = format!("[[case]]\nname = {}\n", quoted(name));
    for (key, note) in [("note", &case.note), ("note_ko", &case.note_ko)] {
        if let Some(note) = note {
            text += &format!("{key} = {}\n", quoted(note));
        }
    }
    text += &format!("board = {}\n", board_text(&case.board));
    match &case.expected {
        Expected::Answer { moves, tile } => {
            if *moves != Moves::EASY {
                text += &format!("moves = {moves}\n");
            }
            text += &format!("answer = {tile}\n");
        }
        Expected::Play { sequence, after } => {
            let letters: String = sequence.iter().map(|direction| direction.letter()).collect();
            text += &format!("play = {}\n", quoted(&letters));
            text += &format!("after = {}\n", board_text(after));
        }
    }
    text
}

/// The same cases in ASCII. Other characters occur only in strings, and those allow escapes.
pub(crate) fn in_ascii(cases_text: &str) -> String {
    let mut ascii = String::new();
    for character in cases_text.chars() {
        if character.is_ascii() {
            ascii.push(character);
        } else {
            ascii += &format!("\\U{:08X}", u32::from(character));
        }
    }
    ascii
}

/// A one-line string with escapes, which reads back the same under any line ends.
fn quoted(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

/// The rows, with each column as wide as its widest cell.
fn board_text(board: &Board) -> String {
    let rows = board.to_rows();
    let mut widths = vec![0; board.side()];
    for row in &rows {
        for (column, cell) in row.iter().enumerate() {
            widths[column] = widths[column].max(cell.to_string().len());
        }
    }
    let mut lines = Vec::new();
    for row in &rows {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:>width$}"));
        lines.push(Vec::from_iter(cells).join(" "));
    }
    format!("\"\"\"\n{}\n\"\"\"", lines.join("\n"))
}
