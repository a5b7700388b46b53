//! A class's verdicts for a spreadsheet.

use judge2048_judge::commands::Verdicts;

use crate::words::roster;

pub fn verdicts(verdicts: &Verdicts) -> Result<String, csv::Error> {
    // Without a byte order mark, Excel reads the file in the system's code page.
    let mut bytes = Vec::from("\u{feff}");
    let mut table =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    for row in roster::rows(verdicts) {
        table.serialize(row.with_texts(as_text))?;
    }
    table.flush()?;
    drop(table);
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(text: &str) -> String {
    let text = crate::one_line(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
