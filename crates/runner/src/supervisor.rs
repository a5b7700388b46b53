//! Supervises one process, and decides how its run ended. It is the same on every system.

use std::{
    io,
    sync::{PoisonError, RwLock},
    time::{Duration, Instant},
};

use judge2048_host::{Action, Crash, Ending, Error, Run, ShouldStop, Usage};

use crate::{
    capture::Output,
    job::Job,
    language::Limits,
    system::{Process, Sample},
};

/// Samples start often, to see a short run at all, and then slow down.
const FIRST_PAUSE: Duration = Duration::from_micros(500);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// A longer gap between two samples means that the judge itself was suspended.
const LONGEST_GAP: Duration = Duration::from_millis(200);
/// A run may go on for this many times its limit, to tell whether it is only just too slow.
const GRACE: f64 = 1.2;

/// All runs share it, but for one that must be alone.
static MACHINE: RwLock<()> = RwLock::new(());

pub(crate) struct Finished {
    pub(crate) run: Run,
    /// It passed its time limit only just, or mostly inside the system. The machine may be at fault.
    pub(crate) is_close_call: bool,
}

/// Why supervising ended.
#[derive(PartialEq, Eq)]
pub(crate) enum Stop {
    /// The process ended, replied, or passed a limit that its samples show.
    Over,
    WaitedTooLong,
    FilledFolder,
    Requested,
}

/// Does `work` beside other runs.
pub(crate) fn sharing<T>(work: impl FnOnce() -> T) -> T {
    let _turn = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
    work()
}

/// Does `work` while no other run goes on.
pub(crate) fn alone<T>(work: impl FnOnce() -> T) -> T {
    let _turn = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
    work()
}

pub(crate) fn execute(job: &Job<'_>, should_stop: ShouldStop<'_>) -> Result<Finished, Error> {
    let cannot_run = |cause| Action::Run(job.words[0].display().to_string()).failed()(cause);
    let mut process = Process::start(job).map_err(cannot_run)?;
    let mut output = Output::new(job.purpose);
    let most_time = job.limits.time.mul_f64(GRACE);
    let supervised =
        supervise(&mut process, &mut output, job.limits, most_time, Duration::ZERO, should_stop);
    process.kill();
    let has_filled_folder = process.has_filled_folder();
    let (crash, total) = process.reap().map_err(cannot_run)?;
    let (stop, peak) = supervised.map_err(cannot_run)?;
    if stop == Stop::Requested {
        return Err(Error::Stopped);
    }
    drain(&mut process, &mut output);

    let time = total.time.max(peak.time);
    let memory = total.memory.max(peak.memory);
    let has_huge_file = matches!(crash, Some(Crash::Signal(_, Some("SIGXFSZ"))));
    let ending = if output.stdout.overflowed {
        Ending::Flood
    } else if has_filled_folder
        || stop == Stop::FilledFolder
        || (has_huge_file && job.isolation.is_confined())
    {
        Ending::FullFolder
    } else if memory > job.limits.bytes() {
        Ending::OutOfMemory
    } else if time > job.limits.time {
        Ending::Timeout
    } else if stop == Stop::WaitedTooLong {
        Ending::Waiting
    } else {
        crash.map_or(Ending::Success, Ending::Crash)
    };
    let usage = Usage { time, memory: (memory > 0).then_some(memory) };
    let may_be_the_machine = time <= most_time || total.system_time > time / 4;
    let run = output.into_run();
    let refusal = job.isolation.refusal_in(&run.stderr);
    Ok(Finished {
        run: Run { ending, usage: Some(usage), refusal, ..run },
        is_close_call: ending == Ending::Timeout && may_be_the_machine,
    })
}

/// Reads only what is there: a child that escaped may keep a pipe open for ever.
pub(crate) fn drain(process: &mut Process, output: &mut Output) {
    for _ in 0..128 {
        if !process.read(output, Duration::ZERO).unwrap_or(false) {
            break;
        }
    }
}

/// Also gives the most that the process was seen to use, less the CPU time of `earlier` runs.
pub(crate) fn supervise(
    process: &mut Process,
    output: &mut Output,
    limits: Limits,
    most_time: Duration,
    earlier: Duration,
    should_stop: ShouldStop<'_>,
) -> io::Result<(Stop, Sample)> {
    // A warm process is still there after its run, so it can be measured then.
    let mut pause = if earlier.is_zero() { FIRST_PAUSE } else { LONGEST_PAUSE };
    process.cap_time(earlier + most_time);
    let mut last_sample = Instant::now();
    let mut peak = Sample::default();
    let mut waited = Duration::ZERO;
    loop {
        process.read(output, pause)?;
        if process.ending()?.is_some() || output.stdout.overflowed || output.reply.has_line() {
            return Ok((Stop::Over, peak));
        }
        if last_sample.elapsed() < pause {
            continue;
        }

        let sample = process.measure();
        peak.time = peak.time.max(sample.time.saturating_sub(earlier));
        peak.memory = peak.memory.max(sample.memory);
        // Waiting for a free core does not count, so a busy machine cannot fail a program.
        if !sample.busy {
            waited += last_sample.elapsed().min(LONGEST_GAP);
        }
        pause = LONGEST_PAUSE.min(2 * pause);
        last_sample = Instant::now();

        if should_stop() {
            return Ok((Stop::Requested, peak));
        } else if peak.time > most_time || peak.memory > limits.bytes() {
            return Ok((Stop::Over, peak));
        } else if waited > 2 * limits.time {
            return Ok((Stop::WaitedTooLong, peak));
        } else if pause == LONGEST_PAUSE && process.has_filled_folder() {
            return Ok((Stop::FilledFolder, peak));
        }
    }
}
