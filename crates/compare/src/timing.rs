//! Times several subjects fairly on the same boards.

use std::{
    hint::black_box,
    ops::ControlFlow::{self, Break, Continue},
    time::Duration,
};

use judge2048_attempt::{Attempt, Error, Monitor, Question, Round, Subject, Verdict, right_answer};
use judge2048_casefile::Expected;
use judge2048_engine::Limits;

use crate::workload::Step;

const ROUNDS: usize = 5;
/// A subject that takes longer on one board is not waited for.
const PATIENCE: Duration = Duration::from_secs(1);
/// A faster pass over the boards is repeated, so that the clock's grain does not show.
const SHORTEST_SAMPLE: Duration = Duration::from_millis(25);

/// How one subject did on the boards of one step.
#[derive(Clone)]
pub(crate) enum Timing {
    Timed(Samples),
    TooSlow,
    Failed(Attempt),
}

/// The time for one pass over some boards, measured in several rounds.
#[derive(Clone, Debug, Default)]
pub struct Samples {
    rounds: [Duration; ROUNDS],
    /// The moves that a solver made in one pass; 0 for a program.
    pub moves_made: u64,
}

impl Samples {
    pub fn median(&self) -> Duration {
        self.sorted()[ROUNDS / 2]
    }

    /// The shortest and the longest time.
    pub fn range(&self) -> (Duration, Duration) {
        (self.sorted()[0], self.sorted()[ROUNDS - 1])
    }

    /// The median time for one of the step's boards.
    pub fn per_board(&self, step: &Step) -> Duration {
        self.median().div_f64(step.boards.len() as f64)
    }

    /// The samples of all steps together, round by round, if there are steps and each was timed.
    pub(crate) fn sum(steps: &[Option<Self>]) -> Option<Self> {
        let mut total = Self::default();
        for samples in steps {
            let samples = samples.as_ref()?;
            for (round, time) in total.rounds.iter_mut().zip(samples.rounds) {
                *round += time;
            }
            total.moves_made += samples.moves_made;
        }
        (!steps.is_empty()).then_some(total)
    }

    fn sorted(&self) -> [Duration; ROUNDS] {
        let mut rounds = self.rounds;
        rounds.sort_unstable();
        rounds
    }
}

/// A warm-up that checks the answers, then rounds in which the subjects take turns, one board at a
/// time. Taking turns spreads a slow moment of the machine over all of them.
///
/// A solver's time is that of its calls, and a program's is the CPU time of its whole process. So
/// the two kinds must not be compared.
pub(crate) fn time_in_turns(
    subjects: &[Subject],
    step: &Step,
    monitor: Monitor<'_>,
) -> Result<Vec<Timing>, Error> {
    let mut answers = Vec::new();
    for board in &step.boards {
        let tile = right_answer(board, step.moves, monitor)?;
        answers.push(Expected::Answer { moves: step.moves, tile });
    }
    let course = Course { step, answers, monitor };

    let mut timings = Vec::new();
    for subject in subjects {
        let dropped_out = course.checked_pass(subject)?.break_value();
        timings.push(dropped_out.unwrap_or(Timing::Timed(Samples::default())));
    }
    for round in 0..ROUNDS {
        for (subject, timing) in subjects.iter().zip(&mut timings) {
            let Timing::Timed(samples) = timing else { continue };
            match course.sample(subject)? {
                Continue((time, moves_made)) => {
                    samples.rounds[round] = time;
                    samples.moves_made = moves_made;
                }
                Break(dropped_out) => *timing = dropped_out,
            }
            if (monitor.should_stop)() {
                return Err(Error::Stopped);
            }
        }
    }
    Ok(timings)
}

/// The boards with their answers. A pass over them breaks with the reason why it has no time.
struct Course<'a> {
    step: &'a Step,
    answers: Vec<Expected>,
    monitor: Monitor<'a>,
}

impl Course<'_> {
    /// The time of one pass, and the moves made in it.
    fn sample(&self, subject: &Subject) -> Result<ControlFlow<Timing, (Duration, u64)>, Error> {
        let start = (self.monitor.clock)();
        let elapsed = || (self.monitor.clock)() - start;
        let mut passes = 0;
        let mut time = Duration::ZERO;
        let mut moves_made = 0;
        while passes == 0 || elapsed() < SHORTEST_SAMPLE {
            passes += 1;
            if let Subject::Solver(solver) = subject {
                moves_made = 0;
                for board in &self.step.boards {
                    let outcome = solver.search(black_box(board), &Limits::new(self.step.moves));
                    moves_made += black_box(outcome).moves_made;
                }
                time = elapsed();
            } else {
                match self.checked_pass(subject)? {
                    Continue(pass) => time += pass,
                    Break(dropped_out) => return Ok(Break(dropped_out)),
                }
            }
        }
        Ok(Continue((time / passes, moves_made)))
    }

    fn checked_pass(&self, subject: &Subject) -> Result<ControlFlow<Timing, Duration>, Error> {
        let mut time = Duration::ZERO;
        for (board, expected) in self.step.boards.iter().zip(&self.answers) {
            let question = Question::Known(board, expected);
            let ask = |monitor: Monitor<'_>| subject.attempt(question, Round::FRESH, monitor);
            let attempt = self.monitor.within(PATIENCE, ask)?;
            let in_time = attempt.filter(|attempt| attempt.verdict() != Verdict::TimeLimit);
            let Some(attempt) = in_time else { return Ok(Break(Timing::TooSlow)) };
            if attempt.failed() {
                return Ok(Break(Timing::Failed(attempt)));
            }
            time += attempt.usage.map_or(Duration::ZERO, |usage| usage.time);
        }
        Ok(Continue(time))
    }
}
