//! Shrinking and diagnosis, on subjects that are closures. No test here depends on a clock.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use judge2048_casefile::Expected;
use judge2048_engine::{Limits, Search};
use judge2048_mistakes::Mistake;

use super::*;
use crate::{Attempt, Failure, Unwatched, boards};

/// Prints what the closure makes of the board and its right answer. `None` is the deadline.
struct Prints<F>(F);

impl<F: Fn(&Board, u64) -> Option<String> + Sync> Answers for Prints<F> {
    fn attempt(&self, board: &Board, expected: &Expected, _: &dyn Watch) -> Result<Attempt, Error> {
        let &Expected::Answer { tile, .. } = expected else { unreachable!() };
        let output = self.0(board, tile).ok_or(Error::Stopped)?;
        let failure = (output != tile.to_string()).then_some(Failure::Answer(output));
        Ok(Attempt {
            failure,
            cause: None,
            stderr: String::new(),
            time: Duration::ZERO,
            memory: None,
            is_warm: false,
        })
    }
}

fn examine(moves: Moves, prints: impl Fn(&Board, u64) -> Option<String> + Sync) -> Finding {
    let subject = Prints(prints);
    let mut series = (0..).map(|index| boards::random(1, index, moves)).filter(|it| it.side() <= 5);
    let observe = |board| Observation::make(&subject, board, moves, &Unwatched).unwrap();
    let first = series.by_ref().map(observe).find(|seen| seen.failure.is_some()).unwrap();
    explain(&subject, moves, vec![first], series, Duration::MAX, &Unwatched).unwrap().unwrap()
}

fn answer_of(id: &str, board: &Board) -> String {
    Mistake::by_id(id).unwrap().typical().search(board, &Limits::new(Moves::EASY)).tile.to_string()
}

#[test]
fn a_report_is_the_same_on_any_number_of_threads() {
    let [alone, crowd] = [1, 7].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| examine(Moves::EASY, |board, _| Some(answer_of("wrong-pair", board))))
    });
    assert!(matches!(&alone.diagnosis, Diagnosis::Mistake(it) if it.mistake.id == "wrong-pair"));
    assert_eq!(format!("{alone:?}"), format!("{crowd:?}"));
}

#[test]
fn wherever_the_deadline_strikes_nothing_unfinished_is_claimed() {
    let mut first_cut = Vec::new();
    for allowed in [15, 20, 25, 30, 45, 60, 120, 180, usize::MAX] {
        let runs = AtomicUsize::new(0);
        let found = examine(Moves::EASY, |board, _| {
            (runs.fetch_add(1, Relaxed) < allowed).then(|| answer_of("gap-stays", board))
        });
        assert_eq!(found.shrinking == Shrinking::Done, !found.is_unfinished(Stage::Shrink));
        match &found.diagnosis {
            Diagnosis::Mistake(named) => assert_eq!(named.mistake.id, "gap-stays"),
            _ => assert!(found.out_of_time.contains(&Stage::Name), "{found:?}"),
        }
        first_cut.push(found.out_of_time.first().copied());
    }
    for cut in [Some(Stage::Survey), Some(Stage::Shrink), Some(Stage::Name), None] {
        assert!(first_cut.contains(&cut), "{cut:?} is not in {first_cut:?}");
    }
}

#[test]
fn a_fitting_mistake_that_earns_no_name_is_not_ruled_out() {
    let only_left = |board: &Board| board.after_all(&[Direction::Left; 5]).largest_tile();
    let found = examine(Moves::EASY, |board, _| Some(only_left(board).to_string()));
    assert!(matches!(found.diagnosis, Diagnosis::Clues(_)) && !found.no_mistake_fits);
    assert!(examine(Moves::EASY, |_, tile| Some((2 * tile).to_string())).no_mistake_fits);
}

#[test]
fn the_logic_behind_other_output_is_examined() {
    let found =
        examine(Moves::EASY, |board, _| Some(format!("{board}{}", answer_of("one-step", board))));
    assert!(matches!(&found.diagnosis, Diagnosis::Mistake(it) if it.mistake.id == "one-step"));
    assert_eq!(found.answer_in_clutter, Some(answer_of("one-step", &found.board)));

    let echo = examine(Moves::EASY, |board, _| Some(format!("{board}0")));
    assert_eq!(echo.answer_in_clutter.as_deref(), Some("0"));
    assert!(!matches!(echo.diagnosis, Diagnosis::Habit(_)));
}

#[test]
fn a_crash_behind_other_output_is_found() {
    struct CrashesLater;
    impl Answers for CrashesLater {
        fn attempt(&self, board: &Board, _: &Expected, _: &dyn Watch) -> Result<Attempt, Error> {
            let failure = Some(match board.side() {
                1 => Failure::Answer(format!("debug {}", board.largest_tile())),
                _ => Failure::Crash { cause: "a panic".into(), message: String::new() },
            });
            Ok(Attempt {
                failure,
                cause: None,
                stderr: String::new(),
                time: Duration::ZERO,
                memory: None,
                is_warm: false,
            })
        }
    }
    let (moves, board) = (Moves::EASY, |text: &str| text.parse::<Board>().unwrap());
    let first = Observation::make(&CrashesLater, board("1\n2"), moves, &Unwatched).unwrap();
    let others = [board("2 2\n0 0")].into_iter();
    let found = explain(&CrashesLater, moves, vec![first], others, Duration::MAX, &Unwatched);
    let found = found.unwrap().unwrap();
    assert!(found.is_cluttered && matches!(found.failure, Failure::Crash { .. }), "{found:?}");
}

#[test]
fn the_right_answer_is_there_only_if_it_has_a_fixed_place() {
    for (template, habit) in [
        ("many words", Habit::NotOneNumber),
        ("Case 1: TILE (3 ms)", Habit::ExtraOutput),
        ("BOARD TILE", Habit::ExtraOutput),
        ("answer: TILE in 5 moves", Habit::ExtraOutput),
        ("TILE.0", Habit::NumberFormat),
    ] {
        let found = examine(Moves::EASY, |board, tile| {
            Some(template.replace("BOARD", &board.to_string()).replace("TILE", &tile.to_string()))
        });
        assert!(matches!(&found.diagnosis, Diagnosis::Habit(it) if *it == habit), "{found:?}");
    }
}
