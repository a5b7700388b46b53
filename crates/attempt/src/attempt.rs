//! How a subject did on one board.

use std::fmt;

use judge2048_casefile::Expected;
use judge2048_engine::{Board, Direction, Moves};
use judge2048_host::{Crash, Ending, Refusal, Run, Usage};

/// How a subject did on one board.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub board: Board,
    pub expected: Expected,
    /// `None` if it was right.
    pub failure: Option<Failure>,
    /// What a program wrote to standard error, if it failed.
    pub stderr: String,
    /// What that says the program was refused.
    pub refusal: Option<Refusal>,
    /// For a solver, the time that its call took. `None` for a warm run of a program.
    pub usage: Option<Usage>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Failure {
    /// The subject gave this instead of the answer. It may be any text.
    Answer(String),
    /// The answer is right, but by the rules the solver's own moves do not reach it in time.
    Sequence(Vec<Direction>),
    /// A play case ended on this board.
    Board(Board),
    /// The solver panicked, with this message.
    Panic(String),
    Crash(Crash),
    /// The program printed the right answer, and then crashed.
    CrashAfterAnswer(Crash),
    Timeout,
    /// The program slept or waited for too long.
    Waiting,
    OutOfMemory,
    /// The program printed too much.
    Flood,
    /// The program wrote too much into files.
    FullFolder,
}

/// The verdicts of an online judge. They display as the usual codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Attempt {
    /// Checks a program's run on a board whose answer is `tile`. Output is compared by tokens.
    pub fn of_run(board: Board, moves: Moves, tile: u64, run: &Run) -> Self {
        let printed_it = run.stdout.trim_ascii() == tile.to_string();
        let failure = match run.ending {
            Ending::Success if printed_it => None,
            Ending::Success => Some(Failure::Answer(run.stdout.trim_ascii().into())),
            Ending::Crash(crash) if printed_it => Some(Failure::CrashAfterAnswer(crash)),
            Ending::Crash(crash) => Some(Failure::Crash(crash)),
            Ending::Timeout => Some(Failure::Timeout),
            Ending::Waiting => Some(Failure::Waiting),
            Ending::OutOfMemory => Some(Failure::OutOfMemory),
            Ending::Flood => Some(Failure::Flood),
            Ending::FullFolder => Some(Failure::FullFolder),
        };
        let stderr = if failure.is_some() { run.stderr.clone() } else { String::new() };
        Self {
            board,
            expected: Expected::Answer { moves, tile },
            failure,
            stderr,
            refusal: run.refusal,
            usage: run.usage,
        }
    }

    /// An attempt of something that is no process.
    pub fn of_solver(board: Board, expected: Expected, failure: Option<Failure>) -> Self {
        Self { board, expected, failure, stderr: String::new(), refusal: None, usage: None }
    }

    /// The attempt with a right answer counted as right, whatever moves a solver gave for it.
    #[must_use]
    pub fn answer_only(mut self) -> Self {
        self.failure.take_if(|failure| matches!(failure, Failure::Sequence(_)));
        self
    }

    pub fn failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn verdict(&self) -> Verdict {
        let Some(failure) = &self.failure else { return Verdict::Accepted };
        match failure {
            Failure::Answer(_) | Failure::Sequence(_) | Failure::Board(_) => Verdict::WrongAnswer,
            Failure::Panic(_) | Failure::Crash(_) | Failure::CrashAfterAnswer(_) => {
                Verdict::RuntimeError
            }
            Failure::Timeout | Failure::Waiting => Verdict::TimeLimit,
            Failure::OutOfMemory => Verdict::MemoryLimit,
            Failure::Flood | Failure::FullFolder => Verdict::OutputLimit,
        }
    }

    /// The largest tile that it had to reach.
    pub fn right_answer(&self) -> u64 {
        match &self.expected {
            Expected::Answer { tile, .. } => *tile,
            Expected::Play { after, .. } => after.largest_tile(),
        }
    }

    /// What it gave in place of the answer, if that is how it failed.
    pub fn wrong_output(&self) -> Option<&str> {
        if let Some(Failure::Answer(output)) = &self.failure { Some(output) } else { None }
    }

    /// What it said as it crashed, if that is how it failed.
    pub fn crash_message(&self) -> Option<&str> {
        if let Some(Failure::Panic(message)) = &self.failure {
            return Some(message);
        }
        (self.verdict() == Verdict::RuntimeError).then_some(&self.stderr)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_one_number_passes_and_only_in_a_run_that_ends_well() {
        let crash = Crash::ExitCode(1);
        for (stdout, ending, failure) in [
            ("\n  16 \r\n", Ending::Success, None),
            ("16 16\n", Ending::Success, Some(Failure::Answer("16 16".into()))),
            ("016", Ending::Success, Some(Failure::Answer("016".into()))),
            ("16", Ending::Crash(crash), Some(Failure::CrashAfterAnswer(crash))),
            ("8", Ending::Crash(crash), Some(Failure::Crash(crash))),
            ("16", Ending::Timeout, Some(Failure::Timeout)),
        ] {
            let run = Run { stdout: stdout.into(), ending, ..Run::default() };
            let attempt = Attempt::of_run("1\n16".parse().unwrap(), Moves::EASY, 16, &run);
            assert_eq!(attempt.failure, failure, "{stdout:?}");
        }
    }
}
