//! Everything that reaches the user: results, messages, progress, and Ctrl-C in return.

use std::{
    collections::HashSet,
    fmt::Display,
    io::{self, ErrorKind, Write},
    panic, process,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use anstyle::Style;
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge2048_judge::Watch;

use crate::{
    Status,
    render::{BAD, NOTICE, visible},
};

/// Writes a result to standard output. A reader that has left, such as `head`, is no error.
pub(crate) fn print(text: impl Display) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.to_string().as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the result"),
    }
}

pub(crate) fn error(message: impl Display) {
    tell(BAD, "error", message);
}

pub(crate) fn warn(message: impl Display) {
    tell(NOTICE, "warning", message);
}

pub(crate) fn note(label: &str, message: impl Display) {
    tell(NOTICE, label, message);
}

fn tell(style: Style, label: &str, message: impl Display) {
    // If standard error is closed, there is nobody left to tell.
    let _ =
        writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", visible(&message.to_string()));
}

/// A broken solver may panic on hundreds of cases, and the report already lists those.
pub(crate) fn report_each_panic_once() {
    let (report, places) = (panic::take_hook(), Mutex::new(HashSet::new()));
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().map(ToString::to_string);
        if places.lock().is_ok_and(|mut places| places.insert(place)) {
            report(panic);
        }
    }));
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From here on, Ctrl-C asks the work to stop, so that it can clean up. A third one ends the program.
pub(crate) fn catch_interrupts() -> Result<()> {
    let mut count = 0;
    let handler = move || {
        INTERRUPTED.store(true, Relaxed);
        count += 1;
        if count == 3 {
            process::exit(Status::Failure as i32);
        }
    };
    ctrlc::set_handler(handler).map_err(io::Error::other).context("cannot listen for Ctrl-C")
}

/// A line on standard error that shows the work going on. It is drawn only on a terminal.
pub(crate) struct Progress(ProgressBar);

impl Progress {
    pub(crate) fn bar(label: &str, steps: usize) -> Self {
        Self::start(ProgressBar::new(steps as u64), label, "[{bar:24}] {pos}/{len} {wide_msg}")
    }

    /// For work that goes through boards until its time is up.
    pub(crate) fn counter(label: &str) -> Self {
        Self::start(
            ProgressBar::no_length(),
            label,
            "{spinner} {elapsed}, {pos} boards: {wide_msg}",
        )
    }

    /// For work whose end is not known.
    pub(crate) fn spinner(label: &str) -> Self {
        Self::start(ProgressBar::no_length(), label, "{spinner} {elapsed} {wide_msg}")
    }

    fn start(bar: ProgressBar, label: &str, template: &str) -> Self {
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = bar
            .with_style(style.progress_chars("=> "))
            .with_message(visible(label))
            .with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self(bar)
    }

    pub(crate) fn set_label(&self, label: String) {
        self.0.set_message(label);
    }
}

impl Watch for Progress {
    fn should_stop(&self) -> bool {
        INTERRUPTED.load(Relaxed)
    }

    fn step(&self) {
        self.0.inc(1);
    }

    fn stage(&self, name: &str) {
        self.set_label(name.into());
    }
}
