//! The judge is seen to fail solvers that are broken in each way.

use judge2048_casefile::{CaseSet, Input};
use judge2048_engine::{
    Board, Direction, Exhaustive, Limits, Outcome, Rule, Search, Slide, Solver,
};
use judge2048_judge::{Failure, Subject, Until, Unwatched, judge};

fn failures(solver: &dyn Solver) -> Vec<Option<Failure>> {
    let text = "case = [
        { name = 'a', board = [[2, 2], [0, 0]], answer = 4 },
        { name = 'b', board = [[8]], answer = 8 },
    ]";
    let mut set = CaseSet::default();
    set.add_input(&Input::from_bytes("t.toml", text.as_bytes()), "");
    let cases = set.finish().expect("the cases are valid");
    let results = judge(Subject::Solver(solver), &[&cases[0], &cases[1]], Until::End, &Unwatched);
    results.expect("nothing stops it").into_iter().map(|result| result.attempt.failure).collect()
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
        failures(&Exhaustive(SlideWith(Board::clone))),
        [Some(Failure::Answer("2".into())), None]
    );
}

#[test]
fn a_panic_fails_its_case_and_the_run_goes_on() {
    let crash = Failure::Crash { cause: "a panic".into(), message: "oops".into() };
    assert_eq!(failures(&Exhaustive(SlideWith(|_| panic!("oops")))), [Some(crash), None]);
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
    assert_eq!(failures(&Boasts(1)), [ups(1), None]);
    assert_eq!(failures(&Boasts(6)), [ups(6), ups(6)]);
}
