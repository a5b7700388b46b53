//! The judge is seen to fail solvers that are broken in each way.

use std::sync::Arc;

use judge2048_attempt::{Failure, Monitor, Question, Round, Subject};
use judge2048_engine::{
    Board, Direction, Exhaustive, Limits, Outcome, Rule, Search, Slide, Solver,
};

use crate::fake::cases;

fn failures(solver: impl Solver + 'static) -> Vec<Option<Failure>> {
    let cases = cases(
        "case = [
            { name = 'a', board = [[2, 2], [0, 0]], answer = 4 },
            { name = 'b', board = [[8]], answer = 8 },
        ]",
    );
    let questions: Vec<Question<'_>> = cases.iter().map(Question::Case).collect();
    let subject = Subject::Solver(Arc::new(solver));
    let attempts = subject.attempt_all(&questions, Round::FRESH, Monitor::IDLE).unwrap();
    attempts.into_iter().map(|attempt| attempt.failure).collect()
}

struct SlideWith(fn(&Board) -> Board);

impl Slide for SlideWith {
    fn slide(&self, board: &Board, _: Direction) -> Board {
        self.0(board)
    }
}

#[test]
fn a_wrong_answer_fails() {
    assert_eq!(
        failures(Exhaustive(SlideWith(Board::clone))),
        [Some(Failure::Answer("2".into())), None]
    );
}

#[test]
fn a_panic_fails_its_case_and_the_run_goes_on() {
    let crash = Failure::Panic("oops".into());
    assert_eq!(failures(Exhaustive(SlideWith(|_| panic!("oops")))), [Some(crash), None]);
}

/// Gives the right tile, with this many moves up as its proof.
struct Boasts(usize);

impl Slide for Boasts {
    fn slide(&self, board: &Board, direction: Direction) -> Board {
        board.after(direction)
    }
}

impl Search for Boasts {
    fn search(&self, board: &Board, limits: &Limits<'_>) -> Outcome {
        let mut outcome = Exhaustive(Rule).search(board, limits);
        outcome.sequence = vec![Direction::Up; self.0];
        outcome
    }
}

#[test]
fn a_right_answer_needs_a_sequence_that_reaches_it_in_time() {
    let ups = |count| Some(Failure::Sequence(vec![Direction::Up; count]));
    assert_eq!(failures(Boasts(1)), [ups(1), None]);
    assert_eq!(failures(Boasts(6)), [ups(6), ups(6)]);
}
