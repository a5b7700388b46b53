//! Times several subjects fairly on the same boards.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use judge2048_casefile::Expected;
use judge2048_engine::{Board, Limits, Moves};

use crate::{Error, Failure, Subject, Watch, right_answer, within};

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
    let task = |board: &Board| {
        Ok((board.clone(), Expected::Answer { moves, tile: right_answer(board, moves, watch)? }))
    };
    let tasks: Vec<(Board, Expected)> = boards.iter().map(task).collect::<Result<_, Error>>()?;

    let mut timings = Vec::new();
    for &subject in subjects {
        timings.push(
            checked_pass(subject, &tasks, watch)?
                .err()
                .unwrap_or(Timing::Timed(Samples::default())),
        );
    }
    for round in 0..ROUNDS {
        for (&subject, timing) in subjects.iter().zip(&mut timings) {
            let Timing::Timed(samples) = timing else { continue };
            let (start, mut passes, mut time) = (Instant::now(), 0, Duration::ZERO);
            let mut ended = None;
            while ended.is_none() && (passes == 0 || start.elapsed() < SHORTEST_SAMPLE) {
                passes += 1;
                match subject {
                    Subject::Solver(solver) => {
                        let search = |board| {
                            black_box(solver.search(black_box(board), &Limits::new(moves)))
                                .moves_made
                        };
                        samples.moves_made = boards.iter().map(search).sum();
                        time = start.elapsed();
                    }
                    Subject::Program(_) => match checked_pass(subject, &tasks, watch)? {
                        Ok(pass) => time += pass,
                        Err(end) => ended = Some(end),
                    },
                }
            }
            samples.rounds[round] = time / passes;
            if let Some(end) = ended {
                *timing = end;
            } else if watch.should_stop() {
                return Err(Error::Stopped);
            }
        }
    }
    Ok(timings)
}

/// The time for all the boards, or the reason why there is none.
fn checked_pass(
    subject: Subject<'_>,
    tasks: &[(Board, Expected)],
    watch: &dyn Watch,
) -> Result<Result<Duration, Timing>, Error> {
    let mut time = Duration::ZERO;
    for (board, expected) in tasks {
        let Some(attempt) =
            within(PATIENCE, watch, |watch| subject.attempt(board, expected, watch))?
        else {
            return Ok(Err(Timing::TooSlow));
        };
        match attempt.failure {
            None => time += attempt.time,
            Some(Failure::Time | Failure::Waiting) => return Ok(Err(Timing::TooSlow)),
            Some(failure) => {
                return Ok(Err(Timing::Failed(board.clone(), expected.clone(), failure)));
            }
        }
    }
    Ok(Ok(time))
}
