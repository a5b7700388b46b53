//! One warm process.

use std::{
    fs,
    time::{Duration, Instant},
};

use judge2048_host::{Action, Error, Request, Run, ShouldStop};

use crate::{
    capture::Output,
    executable::Executable,
    job::{Job, Purpose},
    language::Limits,
    scratch::Scratch,
    supervisor::{self, Stop},
    system::Process,
    trace_file::TraceFile,
};

/// What a warm run used. It serves only to compare the run with other warm ones.
#[derive(Clone, Copy)]
pub(crate) struct Weight {
    /// By the clock: the system counts CPU time too coarsely to tell one short run from another.
    pub(super) time: Duration,
    pub(super) memory: Option<u64>,
}

pub(super) struct Worker {
    process: Process,
    /// The CPU time of the runs so far.
    used: Duration,
    pub(super) runs: usize,
    scratch: Scratch,
    _channel: Scratch,
}

impl Worker {
    /// `None` if the harness does not get ready.
    pub(super) fn start(
        harness: &Executable,
        limits: Limits,
        should_stop: ShouldStop<'_>,
    ) -> Result<Option<Self>, Error> {
        let scratch = Scratch::new()?;
        let channel = Scratch::new()?;
        let mut job = Job { channel: Some(channel.path()), ..harness.job(scratch.path(), limits) };
        job.words.push(channel.path().into());
        let Ok(process) = Process::start(&job) else { return Ok(None) };

        let mut worker =
            Self { process, used: Duration::ZERO, runs: 0, scratch, _channel: channel };
        let is_ready = worker.await_reply(limits, should_stop)?.is_some();
        Ok(is_ready.then_some(worker))
    }

    /// `None` unless the program ended well.
    pub(super) fn run(
        &mut self,
        request: &Request,
        limits: Limits,
        should_stop: ShouldStop<'_>,
    ) -> Result<Option<(Run, Weight)>, Error> {
        self.runs += 1;
        let mut trace = None;
        let mut assignment = Vec::new();
        if let Some(settings) = &request.probe {
            let (file, (name, value)) = TraceFile::create(self.scratch.path(), settings)
                .map_err(Action::MakeScratchFolder.failed())?;
            trace = Some(file);
            assignment = [name.as_bytes(), value.as_encoded_bytes()].join(&b'=');
        }
        if self.process.request(request.input.as_bytes(), &assignment).is_err() {
            return Ok(None);
        }
        let Some((mut run, weight)) = self.await_reply(limits, should_stop)? else {
            return Ok(None);
        };
        run.trace = trace.map(TraceFile::take).unwrap_or_default();
        Ok(Some((run, weight)))
    }

    /// Whether it is still there, and the last run has left no file.
    pub(super) fn is_as_new(&mut self) -> bool {
        let is_empty =
            fs::read_dir(self.scratch.path()).is_ok_and(|mut files| files.next().is_none());
        is_empty && matches!(self.process.ending(), Ok(None))
    }

    fn await_reply(
        &mut self,
        limits: Limits,
        should_stop: ShouldStop<'_>,
    ) -> Result<Option<(Run, Weight)>, Error> {
        let start = Instant::now();
        let mut output = Output::new(Purpose::Run);
        let supervised = supervisor::supervise(
            &mut self.process,
            &mut output,
            limits,
            limits.time,
            self.used,
            should_stop,
        );
        let peak = match supervised {
            Ok((Stop::Requested, _)) => return Err(Error::Stopped),
            Ok((Stop::Over, peak)) => peak,
            Ok((Stop::WaitedTooLong | Stop::FilledFolder, _)) | Err(_) => return Ok(None),
        };
        supervisor::drain(&mut self.process, &mut output);

        let now = self.process.measure();
        let time = now.time.saturating_sub(self.used).max(peak.time);
        self.used += time;
        let reply = output.reply.text().trim().parse::<u64>().ok();
        let own_memory = reply.map(|kibibytes| kibibytes << 10).filter(|&bytes| bytes > 0);
        let memory = peak.memory.max(now.memory).max(own_memory.unwrap_or(0));

        // A program may end the whole process itself, and that is a good end too.
        let ended_well = reply.is_some() || matches!(self.process.ending(), Ok(Some(true)));
        let is_within = time <= limits.time && memory <= limits.bytes();
        if !ended_well || !is_within || output.stdout.overflowed || self.process.has_filled_folder()
        {
            return Ok(None);
        }
        Ok(Some((output.into_run(), Weight { time: start.elapsed(), memory: own_memory })))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.process.kill();
        let _ = self.process.reap();
    }
}
