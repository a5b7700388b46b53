//! `--watch` goes by the programs' contents. It asks the system for no events: some file systems send
//! none, and the others send many that mean nothing.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use judge2048_judge::SubjectReport;
use judge2048_runner::Languages;
use judge2048_submissions::Submission;

use crate::{stop, words::say};

const PAUSE: Duration = Duration::from_millis(150);

/// The fingerprint of each program, by name.
pub(crate) type Contents = BTreeMap<String, u64>;

/// The last report on each program, with the fingerprint of what was judged.
#[derive(Default)]
pub(crate) struct Memory(Mutex<HashMap<String, (u64, SubjectReport)>>);

impl Memory {
    /// `None` unless the file is as it was judged.
    pub(crate) fn recall(&self, submission: &Submission) -> Option<SubjectReport> {
        let reports = self.reports();
        let (judged, report) = reports.get(&submission.name)?;
        (fingerprint(&submission.path) == Some(*judged)).then(|| report.clone())
    }

    /// `before` is from before the build. A save since then may have got into it.
    pub(crate) fn keep(&self, submission: &Submission, before: &Contents, report: &SubjectReport) {
        if let Some(now) = fingerprint(&submission.path)
            && before.get(&submission.name) == Some(&now)
            && !stop::is_requested()
        {
            self.reports().insert(submission.name.clone(), (now, report.clone()));
        }
    }

    fn reports(&self) -> MutexGuard<'_, HashMap<String, (u64, SubjectReport)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Programs {
    paths: Vec<PathBuf>,
    languages: Languages,
}

impl Programs {
    pub(crate) fn at(paths: &[PathBuf], languages: Languages) -> Result<Self> {
        for path in paths {
            path.metadata().with_context(|| say!("watch.cannot", file = path.display()))?;
        }
        Ok(Self { paths: paths.into(), languages })
    }

    pub(crate) fn contents(&self) -> Contents {
        let is_source = |file: &Path| self.languages.of_file(file).is_some();
        let found = judge2048_submissions::find(&self.paths, &is_source);
        let mut all = found.map(|found| found.all).unwrap_or_default();
        all.retain(Submission::is_program);
        all.into_iter().filter_map(|found| Some((found.name, fingerprint(&found.path)?))).collect()
    }

    /// Waits until the programs differ from these, and gives them. `None` at Ctrl-C.
    pub(crate) fn await_change(&self, known: &Contents) -> Option<Contents> {
        let mut last = known.clone();
        let mut pause = PAUSE;
        while !stop::is_interrupted() {
            thread::sleep(pause);
            let start = Instant::now();
            let now = self.contents();
            // A save may be several steps, the first of which empties or removes the file.
            if now != *known && now == last && !now.is_empty() {
                return Some(now);
            }
            last = now;
            // A large class, or a slow drive, is not read all the time.
            pause = PAUSE.max(4 * start.elapsed());
        }
        None
    }
}

fn fingerprint(path: &Path) -> Option<u64> {
    // Reading a pipe would use it up.
    let bytes = path.is_file().then(|| fs::read(path))?.ok()?;
    Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes))
}
