//! Times several subjects fairly on the same boards.

use std::{
    hint::black_box,
    ops::ControlFlow::{self, Break, Continue},
    time::{Duration, Instant},
};

use judge2048_casefile::Expected;
use judge2048_engine::{Board, Limits, Moves};

use crate::{
    Error, Failure, Miss, Subject, Verdict, Watch, right_answer, subject::Answers, within,
};

const ROUNDS: usize = 5;
/// A subject that takes longer on one board is not waited for.
const PATIENCE: Duration = Duration::from_secs(1);
/// A faster pass over the boards is repeated, so that the clock's grain does not show.
const SHORTEST_SAMPLE: Duration = Duration::from_millis(25);

/// How one subject did on the boards.
#[derive(Clone, Debug)]
pub enum Timing {
    /// It was right on all of them.
    Timed(Samples),
    /// It took more than a second on one of them.
    TooSlow,
    /// It failed on this board, with this expectation, in this way.
    Failed(Board, Expected, Failure),
}

/// [`Timing`], with a typed failure.
#[derive(Clone)]
pub(crate) enum Pace {
    Timed(Samples),
    TooSlow,
    Failed(Miss),
}

/// The time for one pass over the boards, measured in several rounds.
#[derive(Clone, Debug, Default)]
pub struct Samples {
    rounds: [Duration; ROUNDS],
    moves_made: u64,
}

impl Samples {
    /// The middle time.
    pub fn median(&self) -> Duration {
        self.sorted()[ROUNDS / 2]
    }

    /// The shortest and the longest time.
    pub fn range(&self) -> (Duration, Duration) {
        (self.sorted()[0], self.sorted()[ROUNDS - 1])
    }

    /// The moves that a solver made in one pass; 0 for a program.
    pub fn moves_made(&self) -> u64 {
        self.moves_made
    }

    /// Adds the samples for other boards, round by round.
    pub fn add(&mut self, other: &Self) {
        self.rounds.iter_mut().zip(other.rounds).for_each(|(round, time)| *round += time);
        self.moves_made += other.moves_made;
    }

    fn sorted(&self) -> [Duration; ROUNDS] {
        let mut rounds = self.rounds;
        rounds.sort_unstable();
        rounds
    }
}

/// A warm-up that checks the answers, then rounds in which the subjects take turns, on one thread.
/// Taking turns spreads a slow moment of the machine over all of them.
///
/// A solver's time is that of its calls, and a program's is the CPU time of its whole process. So
/// the two kinds must not be compared.
pub fn time_in_turns(
    subjects: &[Subject<'_>],
    boards: &[Board],
    moves: Moves,
    watch: &dyn Watch,
) -> Result<Vec<Timing>, Error> {
    let timing = |pace| match pace {
        Pace::Timed(samples) => Timing::Timed(samples),
        Pace::TooSlow => Timing::TooSlow,
        Pace::Failed(miss) => Timing::Failed(miss.board, miss.expected, miss.failure),
    };
    Ok(paces(subjects, boards, moves, watch)?.into_iter().map(timing).collect())
}

pub(crate) fn paces(
    subjects: &[Subject<'_>],
    boards: &[Board],
    moves: Moves,
    watch: &dyn Watch,
) -> Result<Vec<Pace>, Error> {
    let mut course = Course { tasks: Vec::new(), moves, watch };
    for board in boards {
        course.tasks.push((board, right_answer(board, moves, watch)?));
    }
    let mut paces = Vec::new();
    for &subject in subjects {
        paces.push(match course.checked_pass(subject)? {
            Continue(_) => Pace::Timed(Samples::default()),
            Break(pace) => pace,
        });
    }
    for round in 0..ROUNDS {
        for (&subject, pace) in subjects.iter().zip(&mut paces) {
            let Pace::Timed(samples) = pace else { continue };
            if let Break(dropped_out) = course.sample(subject, samples, round)? {
                *pace = dropped_out;
            } else if watch.should_stop() {
                return Err(Error::Stopped);
            }
        }
    }
    Ok(paces)
}

/// The boards with their answers. A pass over them breaks with the reason why it has no time.
struct Course<'a> {
    tasks: Vec<(&'a Board, u64)>,
    moves: Moves,
    watch: &'a dyn Watch,
}

impl Course<'_> {
    fn sample(
        &self,
        subject: Subject<'_>,
        samples: &mut Samples,
        round: usize,
    ) -> Result<ControlFlow<Pace>, Error> {
        let (start, mut passes, mut time) = (Instant::now(), 0, Duration::ZERO);
        while passes == 0 || start.elapsed() < SHORTEST_SAMPLE {
            passes += 1;
            if let Subject::Solver(solver) = subject {
                samples.moves_made = 0;
                for (board, _) in &self.tasks {
                    let outcome = solver.search(black_box(board), &Limits::new(self.moves));
                    samples.moves_made += black_box(outcome).moves_made;
                }
                time = start.elapsed();
            } else {
                match self.checked_pass(subject)? {
                    Continue(pass) => time += pass,
                    Break(pace) => return Ok(Break(pace)),
                }
            }
        }
        samples.rounds[round] = time / passes;
        Ok(Continue(()))
    }

    fn checked_pass(&self, subject: Subject<'_>) -> Result<ControlFlow<Pace, Duration>, Error> {
        let mut time = Duration::ZERO;
        for &(board, tile) in &self.tasks {
            let expected = Expected::Answer { moves: self.moves, tile };
            let run = |watch: &dyn Watch| subject.attempt(board, &expected, watch);
            let Some(attempt) = within(PATIENCE, self.watch, run)? else {
                return Ok(Break(Pace::TooSlow));
            };
            match attempt.miss(board, &expected) {
                None => time += attempt.time,
                Some(_) if attempt.verdict() == Verdict::TimeLimit => {
                    return Ok(Break(Pace::TooSlow));
                }
                Some(miss) => return Ok(Break(Pace::Failed(miss))),
            }
        }
        Ok(Continue(time))
    }
}
