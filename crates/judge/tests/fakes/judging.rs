//! From runs to a report.

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use judge2048_attempt::{Entrant, Monitor, Subject, Verdict};
use judge2048_engine::Moves;
use judge2048_host::{Ending, Error, Run, ToolError};
use judge2048_judge::{Change, Judge, Judged, MainFault, Plan, SubjectReport, Verdicts, stress};

use crate::fake::{answer, cases, crashes, prints, program};

const CASES: &str = "case = [
    { name = 'large', board = [[2, 2, 2], [4, 4, 4], [8, 8, 8]], answer = 16 },
    { name = 'pair', board = [[2, 2], [0, 0]], answer = 4 },
    { name = 'one', board = [[8]], answer = 8 },
]";

fn entrant(subject: Result<Subject, Error>) -> Entrant {
    Entrant { name: "class/kim.py".into(), command: String::new(), subject }
}

fn judged(subject: Result<Subject, Error>, plan: Plan) -> Judged {
    Judge::new(&cases(CASES), plan).judge(&entrant(subject), Monitor::IDLE).unwrap()
}

fn report(subject: Subject) -> SubjectReport {
    judged(Ok(subject), Plan::new(Moves::EASY)).unwrap()
}

#[test]
fn a_program_gets_the_smallest_case_first_and_stops_at_a_failure() {
    let subject = program(|board| prints(if board.side() == 2 { 0 } else { answer(board) }));
    let stopped = report(subject.clone());
    let ids: Vec<&str> = stopped.cases.iter().map(|report| report.case.id.as_str()).collect();
    assert_eq!(ids, ["t/one", "t/pair"]);
    assert_eq!((stopped.verdict(), stopped.score()), (Verdict::WrongAnswer, (1, 3)));

    let plan = Plan { goes_on: true, ..Plan::new(Moves::EASY) };
    assert_eq!(judged(Ok(subject), plan).unwrap().score(), (2, 3));
}

#[test]
fn seeded_boards_catch_what_the_cases_miss() {
    let subject = program(|board| prints(if board.side() > 3 { 0 } else { answer(board) }));
    assert_eq!(report(subject.clone()).verdict(), Verdict::Accepted);

    let plan = Plan { tries_seeded_boards: true, ..Plan::new(Moves::EASY) };
    let caught = judged(Ok(subject), plan).unwrap();
    assert_eq!(caught.first_failure().unwrap().board.side(), 4);
}

#[test]
fn work_that_a_new_process_contradicts_is_done_again() {
    let is_warm = AtomicBool::new(true);
    let subject = program(move |board| {
        if board.side() == 3 && is_warm.swap(false, Relaxed) {
            return Err(Error::Contradicted);
        }
        prints(answer(board))
    });
    assert_eq!(report(subject).score(), (3, 3));
}

#[test]
fn a_failure_stands_when_its_explanation_is_contradicted() {
    let runs = AtomicUsize::new(0);
    let subject = program(move |board| match runs.fetch_add(1, Relaxed) {
        0 => prints(0),
        1 => Err(Error::Contradicted),
        _ => prints(answer(board)),
    });
    let one_case = &cases(CASES)[..1];
    let judge = Judge::new(one_case, Plan::new(Moves::EASY));
    let report = judge.judge(&entrant(Ok(subject)), Monitor::IDLE).unwrap().unwrap();
    assert_eq!(report.verdict(), Verdict::WrongAnswer);
    assert!(matches!(report.main_fault(), Some((MainFault::Unstable, None))));
}

#[test]
fn a_fault_of_the_machine_is_no_verdict() {
    let subject = program(|_| Err(Error::CacheChanged));
    let not_judged = judged(Ok(subject), Plan::new(Moves::EASY)).unwrap_err();
    assert!(matches!(not_judged.error, Error::CacheChanged));
}

#[test]
fn the_main_fault_of_a_compile_error_is_its_first_error_and_a_copy_has_its_own_name() {
    let message = "kim.py:3:1: warning: unused\nkim.py:7:2: error: no `x` in kim.py";
    let refused = Err(Error::Compile(ToolError::Message(message.into())));
    let mut verdicts = Verdicts::from_iter([judged(refused, Plan::new(Moves::EASY))]);
    verdicts.add_copy("class/kim.py", "class/lee.py", String::new());
    for (report, name) in verdicts.subjects.iter().zip(["kim.py", "lee.py"]) {
        assert_eq!(report.verdict(), Verdict::CompileError);
        let Some((MainFault::Quote(text), Some(7))) = report.main_fault() else { panic!() };
        assert!(text.ends_with(&format!("no `x` in {name}")), "{text}");
    }
    assert_eq!(verdicts.original_of("class/lee.py"), Some("class/kim.py"));
}

#[test]
fn a_slow_program_is_told_how_far_it_came() {
    let subject = program(|board| match board.side() {
        3 => Ok(Run { ending: Ending::Timeout, ..Run::default() }),
        _ => prints(answer(board)),
    });
    let slowness = report(subject).slowness().unwrap();
    assert_eq!((slowness.right_before, slowness.needs_cuts), (2, false));
}

#[test]
fn a_change_lists_only_what_differs() {
    let old = report(program(|_| crashes("")));
    let new = report(program(|board| prints(answer(board))));
    let verdict = Some((Verdict::RuntimeError, Verdict::Accepted));
    assert_eq!(new.change_since(&old), Change { verdict, passed: Some((0, 3)), old_fault: None });
    assert_eq!(new.change_since(&new), Change { verdict: None, passed: None, old_fault: None });
}

#[test]
fn stress_finds_the_same_board_for_the_same_seed() {
    let subject = program(|board| prints(answer(board).min(64)));
    let plan = Plan::new(Moves::EASY);
    let [first, second] = [7, 7].map(|seed| {
        let judged =
            stress(&entrant(Ok(subject.clone())), plan, seed, Duration::MAX, Monitor::IDLE);
        judged.unwrap().unwrap().first_failure().unwrap().clone()
    });
    assert_eq!(first.right_answer(), 128);
    assert_eq!(first.board, second.board);
}
