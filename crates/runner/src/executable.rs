//! A command that is ready to run, and one run of it in a new process.

use std::{ffi::OsString, path::PathBuf};

use judge2048_host::{Ending, Error, Run, ShouldStop};

use crate::{
    built_in::BUILT_IN,
    cache::Entry,
    job::{Job, Variable},
    language::Limits,
    scratch::Scratch,
    supervisor::{self, Finished},
};

#[derive(Debug, Default)]
pub(crate) struct Executable {
    /// Never empty. `{memory}` in them is not filled in yet.
    pub(crate) words: Vec<OsString>,
    /// For a source: the folder that it was built in, and the files there.
    pub(crate) folder: PathBuf,
    pub(crate) entry: Entry,
}

impl Executable {
    /// Runs it in a new scratch folder. A run that is only just too slow is repeated alone.
    pub(crate) fn run(
        &self,
        input: &str,
        variables: &[Variable],
        limits: Limits,
        should_stop: ShouldStop<'_>,
    ) -> Result<Run, Error> {
        let execute = || {
            let scratch = Scratch::new()?;
            let job = Job {
                variables: variables.into(),
                input: input.as_bytes(),
                ..Job::new(with_memory(&self.words, limits), scratch.path(), limits)
            };
            let finished = supervisor::execute(&job, should_stop);
            if self.entry.is_whole() { finished } else { Err(Error::CacheChanged) }
        };
        let Finished { mut run, is_close_call } = supervisor::sharing(execute)?;
        if is_close_call {
            run = supervisor::alone(execute)?.run;
        }
        if matches!(run.ending, Ending::Crash(_)) && tells_of_no_memory(&run) {
            run.ending = Ending::OutOfMemory;
        }
        Ok(run)
    }
}

/// Fills in `{memory}`, which depends on the limits of a run and not on the build.
pub(crate) fn with_memory(words: &[OsString], limits: Limits) -> Vec<OsString> {
    let megabytes = limits.megabytes.to_string();
    let fill = |word: &OsString| match word.to_str() {
        Some(text) => text.replace("{memory}", &megabytes).into(),
        None => word.clone(),
    };
    words.iter().map(fill).collect()
}

/// A command may be in any language, so the words of all count.
fn tells_of_no_memory(run: &Run) -> bool {
    let mut signs = BUILT_IN.values().flat_map(|language| &language.out_of_memory);
    signs.any(|sign| run.stderr.contains(sign) || run.stdout.contains(sign))
}
