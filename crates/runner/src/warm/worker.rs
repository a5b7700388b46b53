//! One warm process.

use std::{
    ffi::OsString,
    fs,
    time::{Duration, Instant},
};

use crate::{
    End, Program, Run, RunLimits, Scratch, ShouldStop, Trouble,
    capture::{Keep, Output},
    supervisor::{self, Job, Watched},
    system::Process,
};

pub(super) struct Worker {
    process: Process,
    limits: RunLimits,
    /// The CPU time of the runs so far.
    used: Duration,
    pub(super) runs: usize,
    scratch: Scratch,
    _channel: Scratch,
}

impl Worker {
    /// `None` if the harness does not get ready.
    pub(super) fn start(
        harness: &[OsString],
        program: &Program,
        should_stop: ShouldStop<'_>,
    ) -> Result<Option<Self>, Trouble> {
        let (scratch, channel) = (Scratch::new()?, Scratch::new()?);
        let mut command = program.with_memory(harness);
        command.push(channel.path().into());
        let job = Job { channel: Some(channel.path()), ..program.job(&command, &scratch, &[]) };
        let Ok(process) = Process::start(&job) else { return Ok(None) };

        // A warm run is cheaper than a new one, so only one that is far from the limits tells.
        let RunLimits { time, megabytes } = program.limits;
        let limits = RunLimits { time: time / 2, megabytes: megabytes / 2 };
        let mut worker =
            Self { process, limits, used: Duration::ZERO, runs: 0, scratch, _channel: channel };
        Ok(worker.await_reply(should_stop)?.map(|_| worker))
    }

    /// `None` unless the program ended well.
    pub(super) fn run(
        &mut self,
        program: &Program,
        input: &[u8],
        should_stop: ShouldStop<'_>,
    ) -> Result<Option<Run>, Trouble> {
        self.runs += 1;
        let set = |(name, value): &(&str, OsString)| {
            [name.as_bytes(), value.as_encoded_bytes()].join(&b'=')
        };
        let variables: Vec<Vec<u8>> = program.variables.iter().map(set).collect();
        match self.process.request(input, &variables.join(&b'\t')) {
            Ok(()) => self.await_reply(should_stop),
            Err(_) => Ok(None),
        }
    }

    /// Whether it is still there, and the last run has left no file.
    pub(super) fn is_as_new(&mut self) -> bool {
        let is_empty =
            fs::read_dir(self.scratch.path()).is_ok_and(|mut files| files.next().is_none());
        is_empty && matches!(self.process.ending(), Ok(None))
    }

    fn await_reply(&mut self, should_stop: ShouldStop<'_>) -> Result<Option<Run>, Trouble> {
        let (start, mut output) = (Instant::now(), Output::new(Keep::End));
        let watched = supervisor::watch(
            &mut self.process,
            &mut output,
            self.limits,
            self.limits.time,
            self.used,
            should_stop,
        );
        let seen = match watched {
            Ok((Watched::Stopped, _)) => return Err(Trouble::Stopped),
            Ok((Watched::Over, seen)) => seen,
            _ => return Ok(None),
        };
        supervisor::drain(&mut self.process, &mut output);

        let now = self.process.measure();
        let time = now.time.saturating_sub(self.used).max(seen.time);
        self.used += time;
        let reply = output.reply.text().trim().parse::<u64>().ok();
        // A program may end the whole process itself, and that is a good end too.
        let ended_well = reply.is_some() || matches!(self.process.ending(), Ok(Some(true)));
        let own_memory = reply.map(|kibibytes| kibibytes << 10).filter(|&bytes| bytes > 0);
        let memory = seen.memory.max(now.memory).max(own_memory.unwrap_or(0));
        let is_within = time <= self.limits.time && memory <= self.limits.bytes();
        Ok((ended_well && is_within && !output.stdout.overflowed).then(|| Run {
            end: End::Success,
            crash: None,
            stdout: output.stdout.text(),
            stderr: output.stderr.text(),
            // The system counts CPU time too coarsely to tell one short run from another.
            time: start.elapsed(),
            memory: own_memory,
            is_warm: true,
            is_close_call: false,
        }))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.process.kill();
        let _ = self.process.reap();
    }
}
