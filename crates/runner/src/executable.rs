//! A command that is ready to run, and one run of it in a new process.

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
};

use judge2048_host::{Action, Ending, Error, Request, Run, ShouldStop};

use crate::{
    built_in::BUILT_IN,
    cache::Entry,
    isolation::Isolation,
    job::{Job, Variable},
    language::Limits,
    scratch::Scratch,
    supervisor::{self, Finished},
    trace_file::TraceFile,
};

#[derive(Debug, Default)]
pub(crate) struct Executable {
    /// Never empty. `{memory}` in them is not filled in yet.
    pub(crate) words: Vec<OsString>,
    pub(crate) isolation: Isolation,
    pub(crate) variables: Vec<Variable>,
    /// A relative path at which each run also finds its input.
    pub(crate) input_file: Option<&'static str>,
    /// The folder that it was built in or copied to, if any, and the files of a build.
    pub(crate) folder: PathBuf,
    pub(crate) entry: Entry,
}

impl Executable {
    /// Runs it in a new scratch folder. A run that is only just too slow is repeated alone.
    pub(crate) fn run(
        &self,
        request: &Request,
        limits: Limits,
        should_stop: ShouldStop<'_>,
    ) -> Result<Run, Error> {
        let execute = || {
            let finished = self.execute(request, limits, should_stop);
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

    /// A job with no input yet. It fills in `{memory}`, which is no part of a build.
    pub(crate) fn job<'a>(&'a self, folder: &'a Path, limits: Limits) -> Job<'a> {
        let megabytes = limits.megabytes.to_string();
        let fill = |word: &OsString| match word.to_str() {
            Some(text) => text.replace("{memory}", &megabytes).into(),
            None => word.clone(),
        };
        let words = self.words.iter().map(fill).collect();
        Job {
            variables: self.variables.clone(),
            ..Job::new(words, folder, &self.isolation, limits)
        }
    }

    fn execute(
        &self,
        request: &Request,
        limits: Limits,
        should_stop: ShouldStop<'_>,
    ) -> Result<Finished, Error> {
        let scratch = Scratch::new()?;
        let mut job = Job { input: request.input.as_bytes(), ..self.job(scratch.path(), limits) };
        let trace = self.furnish(&mut job, request).map_err(Action::MakeScratchFolder.failed())?;
        let mut finished = supervisor::execute(&job, should_stop)?;
        finished.run.trace = trace.map(TraceFile::take).unwrap_or_default();
        Ok(finished)
    }

    /// Puts the files into a job's folder that this request needs.
    fn furnish(&self, job: &mut Job<'_>, request: &Request) -> io::Result<Option<TraceFile>> {
        if let Some(name) = self.input_file {
            fs::create_dir_all(job.folder.join(name).with_file_name(""))?;
            fs::write(job.folder.join(name), job.input)?;
        }
        let Some(settings) = &request.probe else { return Ok(None) };
        let (trace, variable) = TraceFile::create(job.folder, settings)?;
        job.variables.push(variable);
        Ok(Some(trace))
    }
}

/// A command may be in any language, so the words of all count.
fn tells_of_no_memory(run: &Run) -> bool {
    let mut signs = BUILT_IN.values().flat_map(|language| &language.out_of_memory);
    signs.any(|sign| run.stderr.contains(sign) || run.stdout.contains(sign))
}
