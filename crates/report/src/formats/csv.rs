//! A class's verdicts for a spreadsheet.

use judge2048_judge::Verdicts;

use crate::{catalogue::Words, describe::roster, layout::one_line};

/// One row for each submission.
pub fn verdicts(words: &Words, verdicts: &Verdicts) -> Result<String, csv::Error> {
    // Without a byte order mark, Excel reads the file in the system's code page.
    let mut bytes = Vec::from("\u{feff}");
    let mut table =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    for mut row in roster::rows(words, verdicts) {
        for cell in [&mut row.name, &mut row.fault, &mut row.same_as] {
            *cell = as_text(cell);
        }
        table.serialize(row)?;
    }
    table.flush()?;
    drop(table);
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(text: &str) -> String {
    let text = one_line(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
