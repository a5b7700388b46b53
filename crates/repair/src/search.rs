//! The course of a search: find a draft, polish it, prove it, and go on if the proof fails.

use std::{sync::Arc, time::Duration};

use judge2048_attempt::{Attempt, Error, Event, Monitor, Stopwatch, Subject};
use judge2048_diagnose::{Diagnosis, Finding, IoMistake};
use judge2048_engine::{Board, Moves};
use judge2048_host::{Program, Source, edited};
use judge2048_mend::{Change, Code, Fault, Genre, edits_of, overlap};
use judge2048_syntax::{Dialect, Unread, local_file_line};

use crate::{
    fix::{Fix, Outcome, Step, Unmended},
    progress::Progress,
    steps::MOST_FAULTS,
    suite::{Suite, is_small, is_too_slow},
};

/// A draft that fails its proof sends the search on with that board.
const MOST_PROOFS: usize = 4;

/// What a mended program must pass.
pub struct Problem<'a> {
    pub moves: Moves,
    /// Each with its answer.
    pub cases: Vec<(Board, u64)>,
    /// Gives it the further boards that the judge has for a program which passes the cases.
    pub try_seeded: &'a FindFailure<'a>,
}

type FindFailure<'a> = dyn Fn(&Subject, Monitor<'_>) -> Result<Option<Attempt>, Error> + Sync + 'a;

/// A *draft* is the user's program with some changes.
pub(crate) struct Search<'a> {
    pub(crate) program: &'a dyn Program,
    pub(crate) source: &'a Source,
    pub(crate) code: Code,
    pub(crate) problem: &'a Problem<'a>,
    pub(crate) finding: &'a Finding,
    pub(crate) suite: Suite,
    pub(crate) monitor: Monitor<'a>,
    pub(crate) progress: Progress,
    /// A checked build was seen to stop, so each draft must pass in one.
    pub(crate) needs_sanitizers: bool,
    /// The last draft that was built as for a verdict.
    pub(crate) last_built: Option<(Vec<Change>, Arc<dyn Program>)>,
}

/// Whether its language is one that can be mended.
pub fn can_mend(source: &Source) -> bool {
    Dialect::named(&source.language).is_some()
}

/// Searches for a fix of the failure in `finding`. When it is stopped, it gives what it has found.
pub fn repair(
    program: &dyn Program,
    finding: &Finding,
    problem: &Problem<'_>,
    time: Duration,
    monitor: Monitor<'_>,
) -> Result<Fix, Error> {
    let Some(source) = program.source() else { return Ok(Fix::none(Unmended::NoSource)) };
    let Some(dialect) = Dialect::named(&source.language) else {
        return Ok(Fix::none(Unmended::Language));
    };
    let code = match Code::read(dialect, &source.text, monitor.should_stop) {
        Ok(code) if code.is_short() => code,
        Ok(_) | Err(Unread::TooLarge | Unread::TooDeep) => return Ok(Fix::none(Unmended::Unread)),
        Err(Unread::Stopped) => return Err(Error::Stopped),
    };
    let mut suite = Suite::new(problem, program.time_limit());
    // On a large board that is too slow, each candidate would take the whole time limit.
    if !is_too_slow(&finding.attempt) || is_small(&finding.attempt.board, problem.moves) {
        suite.learn(&finding.attempt);
    }

    let stopwatch = Stopwatch::start(monitor.clock);
    let should_stop = || (monitor.should_stop)() || stopwatch.elapsed() >= time;
    let mut search = Search {
        program,
        source,
        code,
        problem,
        finding,
        suite,
        monitor: Monitor { should_stop: &should_stop, ..monitor },
        progress: Progress::default(),
        needs_sanitizers: false,
        last_built: None,
    };
    (monitor.tell)(Event::Mending { tried: 0 });
    match search.run() {
        Ok(()) => Ok(search.result()),
        Err(Error::Stopped) => Ok(Fix { was_stopped: true, ..search.result() }),
        Err(error) => Err(error),
    }
}

impl Search<'_> {
    fn run(&mut self) -> Result<(), Error> {
        let mut start = self.without_files();
        for attempt in 0..MOST_PROOFS {
            let Some(found) = self.mend(start.clone(), MOST_FAULTS)? else { break };
            if found.is_empty() {
                // It fails only on a large board, or only by chance.
                if is_too_slow(&self.finding.attempt) {
                    self.progress.best = Some((found, Outcome::None(Unmended::TooSlow)));
                }
                return Ok(());
            }
            let unproven = Outcome::Unproven(self.suite.tests.len());
            let before = self.progress.best.replace((found.clone(), unproven));
            let draft = self.polish(found.clone())?;
            self.progress.best = Some((draft.clone(), unproven));
            let outcome = self.prove(&draft, attempt)?;
            self.progress.best = outcome.map(|outcome| (draft.clone(), outcome)).or(before);
            match outcome {
                Some(Outcome::Better(Fault::BadAccess)) => start = draft,
                Some(_) => return Ok(()),
                // A small edit may only fit the suite, so it is searched for again. A rewrite is right.
                None => {
                    start.extend(Vec::from_iter(found.into_iter().filter(|change| {
                        change.genre == Genre::Rewrite && !overlap(&start, change)
                    })))
                }
            }
        }
        self.trim_best()
    }

    fn without_files(&self) -> Vec<Change> {
        let mut draft = Vec::new();
        while matches!(self.finding.diagnosis, Diagnosis::Io(IoMistake::LocalFile(_)))
            && let Some((line, _)) =
                local_file_line(&Source { text: self.text_of(&draft), ..self.source.clone() })
            && let Some(change) = self.code.without_file(self.original_line(&draft, line))
            && !overlap(&draft, &change)
        {
            draft.push(change);
        }
        draft
    }

    pub(crate) fn text_of(&self, draft: &[Change]) -> String {
        edited(&self.source.text, &edits_of(draft))
    }

    fn result(&self) -> Fix {
        let Some((draft, outcome)) = &self.progress.best else {
            return Fix::none(Unmended::NotFound(self.progress.candidates));
        };
        // The same change in pasted copies is one step.
        let mut groups: Vec<Vec<&Change>> = Vec::new();
        for change in draft {
            match groups.iter_mut().find(|group| group[0].is_like(change)) {
                Some(group) => group.push(change),
                None => groups.push(vec![change]),
            }
        }
        let step = |group: Vec<&Change>| Step {
            genre: group[0].genre,
            fault: self.progress.reason_for(&group),
            hunks: self.code.hunks(&edits_of(group)),
        };
        let edits = edits_of(draft);
        let steps = groups.into_iter().map(step).collect();
        Fix { outcome: *outcome, steps, hunks: self.code.hunks(&edits), edits, was_stopped: false }
    }
}
