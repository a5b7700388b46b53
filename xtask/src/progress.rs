//! A line on standard error that shows the work going on. It is drawn only on a terminal.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use judge2048_attempt::{Event, Monitor};
use judge2048_report::{Label, one_line, text};

use crate::{
    stop, terminal,
    words::{WORDS, say},
};

pub(crate) struct StatusLine(ProgressBar);

/// Does `work` with a status line, which is gone afterwards.
pub(crate) fn follow<T>(work: impl FnOnce(Monitor<'_>) -> T) -> T {
    StatusLine::new().follow(work)
}

impl StatusLine {
    pub(crate) fn new() -> Self {
        Self(ProgressBar::no_length())
    }

    pub(crate) fn follow<T>(&self, work: impl FnOnce(Monitor<'_>) -> T) -> T {
        let start = Instant::now();
        work(Monitor {
            should_stop: &stop::is_requested,
            clock: &|| start.elapsed(),
            tell: &|event| self.hear(event),
        })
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

    fn hear(&self, event: Event<'_>) {
        match event {
            Event::CheckingCases => self.spin(say!("progress.checking-cases")),
            Event::Judging { name, steps } => self.count(steps, name.into()),
            Event::Stressing { name, seed } => {
                let boards = say!("progress.boards");
                let template = format!("{{spinner}} {{elapsed}}, {{pos}} {boards}: {{wide_msg}}");
                self.show(&template, say!("progress.stress", name, seed));
            }
            Event::Explaining(stage) => self.spin(WORDS.fact("stage", &stage)),
            Event::Timing { steps } => self.count(steps, say!("progress.timing")),
            Event::Solving { steps } => self.count(steps, say!("progress.solving")),
            Event::Mending { tried } => self.spin(say!("progress.mending", tried)),
            Event::Proving { steps } => self.count(steps, say!("progress.proving")),
            Event::Step => self.0.inc(1),
            // The news stays above the status line, until the report takes the place of both.
            Event::Failed(attempt) => self.0.set_prefix(text::first_news(&WORDS, attempt, false)),
            Event::FailedAgain(attempt) => {
                self.0.set_prefix(text::first_news(&WORDS, attempt, true))
            }
            // A progress bar that stands still does not tell why, and a log has none.
            Event::Slow(case) => self.0.suspend(|| {
                terminal::note(Label::Note, say!("progress.slow", id = one_line(&case.id)))
            }),
        }
    }

    fn count(&self, steps: usize, label: String) {
        self.0.set_length(steps as u64);
        self.show("[{bar:24}] {pos}/{len} {wide_msg}", label);
    }

    fn show(&self, template: &str, label: String) {
        if self.is_seen()
            && let Ok(style) = ProgressStyle::with_template(&format!("{{prefix}}{template}"))
        {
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
        if stop::is_interrupted() && self.is_seen() {
            let _ = write!(io::stderr(), "{}", self.0.prefix());
        }
    }
}
