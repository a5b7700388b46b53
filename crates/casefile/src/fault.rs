use std::{
    fmt, io,
    path::{Path, PathBuf},
};

/// Something wrong with a file: where it is, what it is, and what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    file: PathBuf,
    /// The number and the text of the line at fault.
    line: Option<(usize, String)>,
    message: String,
    help: Option<&'static str>,
}

impl Fault {
    pub(crate) fn new(file: &Path, message: impl fmt::Display) -> Self {
        Self { file: file.into(), line: None, message: clip(&message.to_string(), 300), help: None }
    }

    pub(crate) fn io(file: &Path, action: &str, error: &io::Error) -> Self {
        Self::new(file, format!("cannot {action}: {error}"))
    }

    pub(crate) fn on_line(self, number: usize, text: &str) -> Self {
        Self { line: Some((number, clip(text.trim_end(), 160))), ..self }
    }

    pub(crate) fn help(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, message) = (self.file.display(), &self.message);
        match &self.line {
            Some((number, text)) => {
                write!(f, "line {number}: {message}\n  --> {file}:{number}\n{number:>4} | {text}")?;
            }
            None => write!(f, "{file}: {message}")?,
        }
        self.help.map_or(Ok(()), |help| write!(f, "\n  help: {help}"))
    }
}

/// Cuts the middle out of a long text, and makes control characters visible.
fn clip(text: &str, most_bytes: usize) -> String {
    let visible = |part: &str| -> String {
        let show = |c: char| match c {
            _ if c.is_control() && c != '\t' => c.escape_default().to_string(),
            _ => c.to_string(),
        };
        part.chars().map(show).collect()
    };
    if text.len() <= most_bytes {
        return visible(text);
    }
    let head = &text[..text.floor_char_boundary(most_bytes / 2)];
    let tail = &text[text.ceil_char_boundary(text.len() - most_bytes / 2)..];
    format!("{} ... {}", visible(head), visible(tail))
}
