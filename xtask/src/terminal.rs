//! The standard streams: input, results, and messages.

use std::{
    collections::HashSet,
    io::{self, ErrorKind, IsTerminal, Write},
    panic,
    path::Path,
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result, anyhow};
use judge2048_casefile::{Error as FileError, Input};
use judge2048_casefolder::open_input;
use judge2048_report::{Label, Notice, errors};

use crate::words::{WORDS, say};

static OMISSIONS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Reads a file, or standard input for `-`.
pub(crate) fn read_input(path: &Path) -> Result<Input, FileError> {
    if path != "-" {
        return open_input(path);
    }
    if io::stdin().is_terminal() {
        note(Label::Waiting, say!("progress.paste", windows = cfg!(windows)));
    }
    judge2048_casefolder::read_input(say!("usage.standard-input"), io::stdin())
}

/// Writes a result to standard output. A reader that has left, such as `head`, is no error.
pub(crate) fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.with_context(|| say!("usage.cannot-print")),
    }
}

pub(crate) fn note(label: Label, message: String) {
    tell(&Notice(label, message));
}

pub(crate) fn tell(notice: &Notice) {
    let text =
        if io::stderr().is_terminal() { notice.wrapped(&WORDS) } else { notice.whole(&WORDS) };
    // If standard error is closed, there is nobody left to tell.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Shows each error. `consequence` is the id of the message that says what came of them.
pub(crate) fn tell_errors(errors: &[FileError], consequence: &str) -> anyhow::Error {
    for error in errors {
        note(Label::Error, errors::in_file(&WORDS, error) + "\n");
    }
    anyhow!(say!(consequence, count = errors.len()))
}

/// Tells of something that the command leaves out, and keeps that for the web page.
pub(crate) fn omit(message: String) {
    let mut omissions = OMISSIONS.lock().unwrap_or_else(PoisonError::into_inner);
    // Under `--watch`, each run leaves out the same.
    if !omissions.contains(&message) {
        omissions.push(message.clone());
        note(Label::Note, message);
    }
}

pub(crate) fn omissions() -> Vec<String> {
    OMISSIONS.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

/// A broken solver may panic on hundreds of cases, and the report already lists those.
pub(crate) fn report_each_panic_once() {
    let report = panic::take_hook();
    let places = Mutex::new(HashSet::new());
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().map(ToString::to_string);
        if places.lock().is_ok_and(|mut places| places.insert(place)) {
            report(panic);
        }
    }));
}
