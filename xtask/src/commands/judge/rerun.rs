//! `judge --watch`: one run for each change to the programs.

use std::{sync::Arc, thread};

use anyhow::Result;
use judge2048_attempt::Error;
use judge2048_casefile::Case;
use judge2048_judge::Verdicts;
use judge2048_report::{Label, changes};

use super::{Args, judge_and_report, status};
use crate::{
    status::Status,
    stop, terminal,
    watch::{Contents, Memory, Programs},
    words::{WORDS, say},
};

/// What one run knows of those before it.
pub(super) struct Rerun<'a> {
    pub(super) memory: &'a Memory,
    /// The programs as they were when this run began.
    pub(super) contents: &'a Contents,
    /// The last whole run.
    last: Option<&'a (Contents, Verdicts)>,
}

impl Rerun<'_> {
    pub(super) fn changes(&self, verdicts: &Verdicts) -> String {
        let Some((before, last)) = self.last else { return String::new() };
        changes::since(&WORDS, last, verdicts, |name| before.get(name) != self.contents.get(name))
    }
}

/// Ends at Ctrl-C, with the status of the last whole run.
pub(super) fn at_each_save(args: &Args, cases: &[Case]) -> Result<Status> {
    let programs = Arc::new(Programs::at(&args.programs, args.options.settings.load()?)?);
    let memory = Memory::default();
    let mut last = None;
    let mut next = Some(programs.contents());
    while let Some(contents) = next {
        stop::set_saved(false);
        let (programs, known) = (programs.clone(), contents.clone());
        let watcher = thread::spawn(move || {
            let changed = programs.await_change(&known);
            stop::set_saved(true);
            changed
        });

        let rerun = Rerun { memory: &memory, contents: &contents, last: last.as_ref() };
        match judge_and_report(args, cases, Some(&rerun)) {
            Ok(verdicts) => last = Some((contents, verdicts)),
            Err(error) if matches!(error.downcast_ref(), Some(Error::Stopped)) => {}
            // The folder may be gone for a moment, and the next save may mend it.
            Err(error) if last.is_some() => terminal::note(Label::Error, format!("{error:#}")),
            Err(error) => return Err(error),
        }
        if !stop::is_requested() {
            let time = chrono::Local::now().format("%H:%M:%S");
            terminal::note(Label::Waiting, say!("watch.waiting", time) + "\n");
        }
        next = watcher.join().unwrap_or_default();
    }
    Ok(last.map_or(Status::Failure, |(_, last)| status(args, &last)))
}
