use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use crate::Problem;

/// Something wrong with a file: where it is, what it is, and what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Fault {
    #[doc(hidden)]
    pub file: PathBuf,
    /// The number and the text of the line at fault.
    #[doc(hidden)]
    pub line: Option<(usize, String)>,
    #[doc(hidden)]
    pub problem: Box<Problem>,
}

impl Fault {
    pub(crate) fn new(file: &Path, problem: Problem) -> Self {
        Self { file: file.into(), line: None, problem: problem.into() }
    }

    /// For `map_err`.
    pub(crate) fn io(file: &Path, problem: fn(String) -> Problem) -> impl Fn(io::Error) -> Self {
        move |error| Self::new(file, problem(error.to_string()))
    }

    pub(crate) fn on_line(self, number: usize, text: &str) -> Self {
        Self { line: Some((number, clipped(text.trim_end(), 160))), ..self }
    }
}

impl From<Fault> for Vec<Fault> {
    fn from(fault: Fault) -> Self {
        vec![fault]
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, message) = (self.file.display(), clipped(&self.problem.to_string(), 300));
        match &self.line {
            Some((number, text)) => {
                write!(f, "line {number}: {message}\n  --> {file}:{number}\n{number:>4} | {text}")?;
            }
            None => write!(f, "{file}: {message}")?,
        }
        self.problem.help().map_or(Ok(()), |help| write!(f, "\n  help: {help}"))
    }
}

/// Cuts the middle out of a long text, and makes it [`visible`].
#[doc(hidden)]
pub fn clipped(text: &str, most_bytes: usize) -> String {
    if text.len() <= most_bytes {
        return visible(text);
    }
    let head = &text[..text.floor_char_boundary(most_bytes / 2)];
    let tail = &text[text.ceil_char_boundary(text.len() - most_bytes / 2)..];
    format!("{} ... {}", visible(head), visible(tail))
}

/// Escapes control characters, so that somebody's text cannot steer the terminal.
#[doc(hidden)]
pub fn visible(text: &str) -> String {
    let mut shown = String::new();
    for c in text.replace("\r\n", "\n").chars() {
        let changes_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let never_shown = matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}');
        if c.is_control() && c != '\n' && c != '\t' || changes_direction || never_shown {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}
