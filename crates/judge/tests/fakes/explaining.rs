//! Shrinking and diagnosis.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use judge2048_attempt::{Attempt, Failure, Monitor, Question, Round, Stage, Subject};
use judge2048_boards::random;
use judge2048_diagnose::{Clutter, Diagnosis, Finding, IoMistake, Shrinking, explain};
use judge2048_engine::{Board, Direction, Moves};

use crate::fake::{answer, answer_of, crashes, prints, program, slow_to_copy};

fn attempt(subject: &Subject, board: &Board) -> Attempt {
    subject.attempt(Question::Board(board, Moves::EASY), Round::FRESH, Monitor::IDLE).unwrap()
}

/// Explains the first failure among `boards`.
fn examine_on(
    subject: &Subject,
    mut boards: impl Iterator<Item = Board>,
    time: Duration,
    monitor: Monitor<'_>,
) -> Finding {
    let first = boards.by_ref().map(|board| attempt(subject, &board)).find(Attempt::failed);
    explain(subject, Moves::EASY, vec![first.unwrap()], boards, time, monitor).unwrap().unwrap()
}

fn small_boards() -> impl Iterator<Item = Board> {
    (0..).map(|index| random(1, index, Moves::EASY)).filter(|board| board.side() <= 5)
}

fn examine(subject: &Subject) -> Finding {
    examine_on(subject, small_boards(), Duration::MAX, Monitor::IDLE)
}

fn on_threads(threads: usize, work: impl FnOnce() -> Finding + Send) -> Finding {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

fn name(finding: &Finding) -> Option<&str> {
    finding.mistake().map(|named| named.mistake.id)
}

#[test]
fn a_report_is_the_same_for_a_slower_copy_on_more_threads() {
    let quick = program(|board| prints(answer_of("one-step", board)));
    let slow = program(|board| {
        // Runs then end in another order than they started in.
        thread::sleep(Duration::from_millis(board.tiles().count() as u64 % 4 * 5));
        prints(answer_of("one-step", board))
    });
    let alone = on_threads(1, || examine(&quick));
    let crowd = on_threads(7, || examine(&slow));
    assert_eq!(name(&alone), Some("one-step"));
    assert_eq!(alone.out_of_time, []);
    assert_eq!(format!("{alone:?}"), format!("{crowd:?}"));
}

#[test]
fn a_look_inside_that_never_ends_leaves_time_for_a_name() {
    let seconds = Arc::new(AtomicU64::new(0));
    let counter = seconds.clone();
    let tick = move || _ = counter.fetch_add(1, Relaxed);
    let subject = slow_to_copy(|board| prints(answer_of("gap-stays", board)), tick);
    let clock = || Duration::from_secs(seconds.load(Relaxed));
    let monitor = Monitor { clock: &clock, ..Monitor::IDLE };
    let found = examine_on(&subject, small_boards(), Duration::from_secs(60), monitor);
    assert_eq!((name(&found), &*found.out_of_time), (Some("gap-stays"), &[Stage::Inspect][..]));
}

#[test]
fn wherever_the_deadline_strikes_nothing_unfinished_is_claimed() {
    let mut first_cut = Vec::new();
    for allowed in [5, 45, 110, u64::MAX] {
        // By this clock each run takes a millisecond, and nothing else takes any time.
        let runs = Arc::new(AtomicU64::new(0));
        let counter = runs.clone();
        let subject = program(move |board| {
            counter.fetch_add(1, Relaxed);
            prints(answer_of("gap-stays", board))
        });
        let clock = || Duration::from_millis(runs.load(Relaxed));
        let monitor = Monitor { clock: &clock, ..Monitor::IDLE };
        let time = Duration::from_millis(allowed);
        // More threads would make runs that do not count, and so move the deadline.
        let found = on_threads(1, || examine_on(&subject, small_boards(), time, monitor));
        assert_eq!(found.shrinking == Shrinking::Done, !found.is_unfinished(Stage::Shrink));
        match name(&found) {
            Some(name) => assert_eq!(name, "gap-stays"),
            None => assert!(found.out_of_time.contains(&Stage::Name), "{found:?}"),
        }
        first_cut.push(found.out_of_time.first().copied());
    }
    for cut in [Some(Stage::Survey), Some(Stage::Shrink), Some(Stage::Name), None] {
        assert!(first_cut.contains(&cut), "{cut:?} is not in {first_cut:?}");
    }
}

#[test]
fn a_fitting_mistake_that_earns_no_name_is_not_ruled_out() {
    let only_left = program(|board| prints(board.after_all(&[Direction::Left; 5]).largest_tile()));
    let diagnosis = examine(&only_left).diagnosis;
    assert!(matches!(diagnosis, Diagnosis::Clues { no_mistake_fits: false, .. }), "{diagnosis:?}");

    let diagnosis = examine(&program(|board| prints(2 * answer(board)))).diagnosis;
    assert!(matches!(diagnosis, Diagnosis::Clues { no_mistake_fits: true, .. }), "{diagnosis:?}");
}

#[test]
fn the_logic_behind_other_output_is_examined() {
    let found =
        examine(&program(|board| prints(format!("{board}{}", answer_of("one-step", board)))));
    assert_eq!(name(&found), Some("one-step"));
    let hidden = answer_of("one-step", &found.attempt.board).to_string();
    assert_eq!(found.clutter, Some(Clutter::HidesAnswer(hidden)));

    let echo = examine(&program(|board| prints(format!("{board}0"))));
    assert_eq!(echo.clutter, Some(Clutter::HidesAnswer("0".into())));
    assert!(!matches!(echo.diagnosis, Diagnosis::Io(_)));
}

#[test]
fn a_crash_behind_other_output_is_found() {
    let subject = program(|board| match board.side() {
        1 => prints(format!("debug {}", board.largest_tile())),
        _ => crashes(""),
    });
    let boards = ["1\n2", "2 2\n0 0"].map(|text| text.parse().unwrap());
    let found = examine_on(&subject, boards.into_iter(), Duration::MAX, Monitor::IDLE);
    assert_eq!(found.clutter, Some(Clutter::HidesCrash));
    assert!(matches!(found.attempt.failure, Some(Failure::Crash(_))), "{found:?}");
}

#[test]
fn the_right_answer_is_there_only_if_it_has_a_fixed_place() {
    for (template, expected) in [
        ("many words", IoMistake::NotOneNumber),
        ("Case 1: TILE (3 ms)", IoMistake::ExtraOutput),
        ("BOARD TILE", IoMistake::ExtraOutput),
        ("answer: TILE in 5 moves", IoMistake::ExtraOutput),
        ("TILE.0", IoMistake::NumberFormat),
    ] {
        let found = examine(&program(move |board| {
            let with_board = template.replace("BOARD", &board.to_string());
            prints(with_board.replace("TILE", &answer(board).to_string()))
        }));
        let Diagnosis::Io(mistake) = &found.diagnosis else { panic!("{found:?}") };
        assert_eq!(*mistake, expected);
    }
}
