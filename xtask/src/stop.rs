//! What stops the work: Ctrl-C, `--timeout`, and under `--watch` a save.

use std::{
    io, process,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};

use crate::{status::Status, words::say};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static TIMED_OUT: AtomicBool = AtomicBool::new(false);
static SAVED: AtomicBool = AtomicBool::new(false);

pub(crate) fn is_requested() -> bool {
    is_interrupted() || has_timed_out() || SAVED.load(Relaxed)
}

pub(crate) fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

pub(crate) fn has_timed_out() -> bool {
    TIMED_OUT.load(Relaxed)
}

/// From here on, Ctrl-C asks the work to stop, so that it can clean up. A third one ends the program.
pub(crate) fn on_interrupt() -> Result<()> {
    let mut count = 0;
    let handler = move || {
        INTERRUPTED.store(true, Relaxed);
        count += 1;
        if count == 3 {
            process::exit(Status::Failure as i32);
        }
    };
    ctrlc::set_handler(handler)
        .map_err(io::Error::other)
        .with_context(|| say!("usage.cannot-listen"))
}

/// Has the work stop once this time has passed.
pub(crate) fn after(timeout: Option<Duration>) {
    if let Some(timeout) = timeout {
        thread::spawn(move || {
            thread::sleep(timeout);
            TIMED_OUT.store(true, Relaxed);
        });
    }
}

/// A save stops the work, until it is taken back for the next run.
pub(crate) fn set_saved(is_saved: bool) {
    SAVED.store(is_saved, Relaxed);
}
