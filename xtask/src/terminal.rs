//! Everything that reaches the user: results, messages, progress, and Ctrl-C in return.

use std::{
    collections::HashSet,
    io::{self, ErrorKind, IsTerminal, Write},
    panic,
    path::Path,
    process,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use judge2048_casefile::{Case, Fault, Input};
use judge2048_judge::{Miss, Task, Watch, commands::Status};
use judge2048_report::{Notice, one_line, say, stage, text};

/// Reads a file, or standard input for `-`.
pub(crate) fn read_input(path: &Path) -> Result<Input, Fault> {
    if path != "-" {
        return Input::open(path);
    } else if io::stdin().is_terminal() {
        note("waiting", say!("progress.paste", windows = cfg!(windows)));
    }
    Input::read(say!("usage.standard-input"), io::stdin())
}

/// Writes a result to standard output. A reader that has left, such as `head`, is no error.
pub(crate) fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.with_context(|| say!("usage.cannot-print")),
    }
}

pub(crate) fn note(label: &'static str, message: String) {
    tell(&Notice::new(label, message));
}

static OMISSIONS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Tells of something that the command leaves out, and keeps that for the web page.
pub(crate) fn omit(message: String) {
    OMISSIONS.lock().unwrap_or_else(PoisonError::into_inner).push(message.clone());
    note("note", message);
}

pub(crate) fn omissions() -> Vec<String> {
    OMISSIONS.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

pub(crate) fn tell(notice: &Notice) {
    // If standard error is closed, there is nobody left to tell.
    let text = if io::stderr().is_terminal() { notice.wrapped() } else { format!("{notice}\n") };
    let _ = anstream::stderr().write_all(text.as_bytes());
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
    let (mut count, main) = (0, thread::current());
    let handler = move || {
        INTERRUPTED.store(true, Relaxed);
        main.unpark();
        count += 1;
        if count == 3 {
            process::exit(Status::Failure as i32);
        }
    };
    ctrlc::set_handler(handler)
        .map_err(io::Error::other)
        .with_context(|| say!("usage.cannot-listen"))
}

static TIMED_OUT: AtomicBool = AtomicBool::new(false);

/// Has the work stop once this time has passed.
pub(crate) fn stop_after(timeout: Option<Duration>) {
    if let Some(timeout) = timeout {
        thread::spawn(move || {
            thread::sleep(timeout);
            TIMED_OUT.store(true, Relaxed);
        });
    }
}

pub(crate) fn has_timed_out() -> bool {
    TIMED_OUT.load(Relaxed)
}

static SAVED: AtomicBool = AtomicBool::new(false);

/// What to call when a program is saved. It stops the work, and wakes this thread.
pub(crate) fn on_save() -> impl Fn() + Send + 'static {
    let main = thread::current();
    move || {
        SAVED.store(true, Relaxed);
        main.unpark();
    }
}

/// Sleeps until a program is saved. False at Ctrl-C.
pub(crate) fn await_save() -> bool {
    while !SAVED.load(Relaxed) && !INTERRUPTED.load(Relaxed) {
        thread::park();
    }
    // One save may be several writes.
    while SAVED.swap(false, Relaxed) {
        thread::sleep(Duration::from_millis(100));
    }
    !INTERRUPTED.load(Relaxed)
}

/// A line on standard error that shows the work going on. It is drawn only on a terminal.
pub(crate) struct StatusLine(ProgressBar);

impl StatusLine {
    pub(crate) fn new() -> Self {
        Self(ProgressBar::no_length())
    }

    pub(crate) fn is_seen(&self) -> bool {
        !self.0.is_hidden()
    }

    /// For work whose end is not known.
    pub(crate) fn spin(&self, label: String) {
        self.show("{spinner} {elapsed} {wide_msg}", label);
    }

    pub(crate) fn relabel(&self, label: impl FnOnce() -> String) {
        if self.is_seen() {
            self.0.set_message(one_line(&label()));
        }
    }

    fn count(&self, steps: usize, label: String) {
        self.0.set_length(steps as u64);
        self.show("[{bar:24}] {pos}/{len} {wide_msg}", label);
    }

    fn show(&self, template: &str, label: String) {
        let style = ProgressStyle::with_template(&format!("{{prefix}}{template}"));
        if let (true, Ok(style)) = (self.is_seen(), style) {
            self.0.set_style(style.progress_chars("=> "));
            self.0.set_position(0);
            self.relabel(|| label);
            self.0.enable_steady_tick(Duration::from_millis(100));
        }
    }
}

impl Drop for StatusLine {
    /// After Ctrl-C there is no report, so a failure that is known stays on the screen.
    fn drop(&mut self) {
        self.0.finish_and_clear();
        if INTERRUPTED.load(Relaxed) && self.is_seen() {
            let _ = write!(io::stderr(), "{}", self.0.prefix());
        }
    }
}

impl Watch for StatusLine {
    fn should_stop(&self) -> bool {
        INTERRUPTED.load(Relaxed) || SAVED.load(Relaxed) || has_timed_out()
    }

    /// A progress bar that stands still does not tell why, and a log has none.
    fn slow(&self, case: &Case) {
        self.0.suspend(|| note("note", say!("progress.slow", id = one_line(&case.id))));
    }

    fn step(&self) {
        self.0.inc(1);
    }

    /// It stays above the status line, until the report takes the place of both.
    fn failed(&self, miss: &Miss, is_old_board: bool) {
        self.0.set_prefix(text::first_news(miss, is_old_board));
    }

    fn begin(&self, task: Task<'_>) {
        match task {
            Task::Judge { name, steps } => self.count(steps, name.into()),
            Task::Program { name, left } => self.spin(say!("progress.judging", name, left)),
            Task::Time { steps } => self.count(steps, say!("progress.timing")),
            Task::Solve { steps } => self.count(steps, say!("progress.solving")),
            Task::Explain(its) => self.spin(stage(its)),
            Task::Stress { name, seed } => {
                let boards = say!("progress.boards");
                let template = format!("{{spinner}} {{elapsed}}, {{pos}} {boards}: {{wide_msg}}");
                self.show(&template, say!("progress.stress", name, seed));
            }
            _ => self.spin(say!("progress.checking-cases")),
        }
    }
}
