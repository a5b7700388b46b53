//! The arguments that several commands share.

use std::{num::NonZeroUsize, str::FromStr, thread, time::Duration};

use anyhow::Result;
use judge2048_diagnose::EXPLAIN_FOR;
use judge2048_engine::{Direction, Moves};
use judge2048_report::errors;

use crate::{
    stop,
    words::{WORDS, say},
};

pub(crate) fn seconds_or_0(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| say!("usage.seconds-or-0"))
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    seconds_or_0(text).ok().filter(|time| !time.is_zero()).ok_or_else(|| say!("usage.seconds"))
}

pub(crate) fn up_to<const MOST: u32>(text: &str) -> Result<u32, String> {
    let number = text.parse().ok().filter(|number| (1..=MOST).contains(number));
    number.ok_or_else(|| say!("usage.up-to", most = MOST))
}

pub(crate) fn whole<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| say!("usage.whole"))
}

pub(crate) fn moves(text: &str) -> Result<Moves, String> {
    text.parse().map_err(|_| say!("fault.moves"))
}

/// Under this name clap reads it as one value, not as a list of values.
pub(crate) type Sequence = Vec<Direction>;

pub(crate) fn sequence(text: &str) -> Result<Sequence, String> {
    Direction::parse_sequence(text).map_err(|error| errors::in_sequence(&WORDS, &error))
}

pub(crate) fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

#[derive(clap::Args)]
pub(crate) struct Effort {
    #[arg(long, short, value_name = "N", value_parser = up_to::<256>)]
    jobs: Option<u32>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds_or_0)]
    explain_for: Option<Duration>,
    #[arg(long)]
    fresh: bool,
}

impl Effort {
    pub(crate) fn start_threads(&self) -> Result<()> {
        let threads = self.jobs.map_or(cores().get(), |jobs| jobs as usize);
        Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?)
    }

    /// Whether the user has left all cores to the judge.
    pub(crate) fn is_unbounded(&self) -> bool {
        self.jobs.is_none()
    }

    pub(crate) fn is_warm(&self) -> bool {
        !self.fresh
    }

    pub(crate) fn explain_for(&self) -> Duration {
        self.explain_for.unwrap_or(EXPLAIN_FOR)
    }

    /// The options that make another command run in the same way, and with as much time.
    pub(crate) fn as_typed(&self) -> String {
        let mut typed = String::from(if self.fresh { " --fresh" } else { "" });
        if let Some(time) = self.explain_for.filter(|&time| time > EXPLAIN_FOR) {
            typed += &format!(" --explain-for {}", time.as_secs_f64());
        }
        typed
    }
}

#[derive(clap::Args)]
pub(crate) struct Deadline {
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) timeout: Option<Duration>,
}

impl Deadline {
    /// From now on, the work stops at the deadline or at Ctrl-C.
    pub(crate) fn start(&self) -> Result<()> {
        stop::after(self.timeout);
        stop::on_interrupt()
    }
}
