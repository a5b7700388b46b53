//! Tells the page how the work goes.

use std::time::Instant;

use judge2048_attempt::{Event, Monitor, Stage};
use judge2048_report::{Words, say, text};

use crate::bridge::{Message, tell};

/// Does `work` with a monitor. It is never asked to stop: the page ends the judge's worker for that.
pub(crate) fn follow<T>(words: &Words, work: impl FnOnce(Monitor<'_>) -> T) -> T {
    let start = Instant::now();
    let tell = |event: Event<'_>| hear(words, event);
    work(Monitor { clock: &|| start.elapsed(), tell: &tell, ..Monitor::IDLE })
}

/// Work begins whose end is not known.
pub(crate) fn begin(label: &str) {
    tell(&Message::Progress { label, steps: 0 });
}

pub(crate) fn begin_stage(words: &Words, stage: Stage) {
    begin(&say!(words, "web-work.stage", stage = words.fact("stage", &stage)));
}

fn hear(words: &Words, event: Event<'_>) {
    let count = |steps, label: String| tell(&Message::Progress { label: &label, steps });
    match event {
        Event::Judging { name, steps } => {
            count(steps, say!(words, "progress.judging", name, left = 0))
        }
        Event::Proving { steps } => count(steps, say!(words, "progress.proving")),
        Event::Explaining(stage) => begin_stage(words, stage),
        Event::Mending { tried } => begin(&say!(words, "progress.mending", tried)),
        Event::Step => tell(&Message::Step),
        Event::Failed(attempt) => {
            tell(&Message::Failed { text: &text::first_news(words, attempt, false) });
        }
        // The page has no command that these come from.
        Event::CheckingCases
        | Event::Stressing { .. }
        | Event::Timing { .. }
        | Event::Solving { .. }
        | Event::FailedAgain(_)
        | Event::Slow(_) => {}
    }
}
