//! Whole inspections of fake programs, each with one planted fault.

mod fake;
mod probe;

use judge2048_engine::{Board, Direction, Exhaustive, Limits, Rule, Search};
use judge2048_host::{Crash, Ending, Run};
use judge2048_trace::{
    Evidence, EvidenceKind, Inspection, Role, Rows, Untraced, check_accesses, inspect,
};

use crate::fake::{Fake, Fault, MOVES, limit};

/// Its answer is 16, which takes all three moves, and one of them down. A fourth would make 32.
const BOARD: &str = "3\n8 2 0\n4 2 8\n2 8 2\n";

fn board() -> Board {
    BOARD.parse().expect("it is a board")
}

fn rows(board: &Board) -> Rows {
    let signed = |row: Vec<u64>| row.into_iter().map(u64::cast_signed).collect();
    board.to_rows().into_iter().map(signed).collect()
}

fn inspected(program: &Fake) -> Inspection {
    let solution = Exhaustive(Rule).search(&board(), &Limits::new(limit())).sequence;
    inspect(program, &board(), limit(), &solution, &|| false).expect("a fake always runs")
}

fn sole_evidence(mut inspection: Inspection) -> Evidence {
    assert_eq!(inspection.untraced, None);
    assert_eq!(inspection.evidence.len(), 1, "{inspection:?}");
    inspection.evidence.remove(0)
}

fn evidence_of(fault: Fault) -> Evidence {
    sole_evidence(inspected(&Fake::search(Some(fault))))
}

fn lines(evidence: &Evidence) -> Vec<(usize, Role)> {
    evidence.pointers.iter().map(|pointer| (pointer.line, pointer.role)).collect()
}

#[test]
fn a_right_program_is_not_accused() {
    let inspection = inspected(&Fake::search(None));
    assert!(inspection.evidence.is_empty(), "{inspection:?}");
    assert_eq!(inspection.untraced, None);
}

#[test]
fn a_wrong_move_is_shrunk_and_has_its_direction_and_line() {
    let evidence = evidence_of(Fault::DoublesCornerGoingUp);
    let expected = EvidenceKind::WrongMove {
        direction: Direction::Up,
        before: vec![vec![0, 0], vec![2, 0]],
        expected: vec![vec![2, 0], vec![0, 0]],
        actual: vec![vec![4, 0], vec![0, 0]],
        is_first_move: true,
    };
    assert_eq!(evidence.kind, expected);
    assert_eq!(lines(&evidence)[0], (3, Role::Runs));
    assert_eq!(evidence.pointers[0].function.as_deref(), Some("move"));
}

#[test]
fn a_shared_board_is_a_wrong_start() {
    let evidence = evidence_of(Fault::SharesBoard);
    // A move left changes nothing here, so the move right is the first to leave a board behind.
    let left_behind = rows(&board().after(Direction::Right));
    let expected = EvidenceKind::WrongStart { expected: rows(&board()), actual: left_behind };
    assert_eq!(evidence.kind, expected);
    assert_eq!(lines(&evidence)[0], (14, Role::StartsBranch));
}

#[test]
fn a_move_too_many_goes_too_far() {
    let evidence = evidence_of(Fault::OneMoveTooMany);
    let EvidenceKind::TooFar { sequence, board: reached } = &evidence.kind else {
        panic!("{evidence:?}")
    };
    assert_eq!(sequence.len(), MOVES + 1);
    assert_eq!(*reached, rows(&board().after_all(sequence)));
    assert_eq!(board().after_all(sequence).largest_tile(), 32);
    assert!(lines(&evidence).contains(&(10, Role::LimitsDepth)), "{evidence:?}");
}

#[test]
fn an_answer_that_is_built_and_lost_is_a_wrong_result() {
    let evidence = evidence_of(Fault::KeepsLastResult);
    let EvidenceKind::WrongResult { board } = &evidence.kind else { panic!("{evidence:?}") };
    assert!(board.concat().contains(&16));
    assert_eq!(lines(&evidence)[..2], [(11, Role::KeepsAnswer), (20, Role::Prints)]);
}

#[test]
fn a_board_that_is_never_built_points_at_what_left_it_out() {
    for (fault, pointer) in [
        (Fault::NeverMovesDown, (13, Role::ChoosesMoves)),
        (Fault::OneMoveTooFew, (10, Role::LimitsDepth)),
    ] {
        let evidence = evidence_of(fault);
        let EvidenceKind::NeverTried { sequence, board: missing } = &evidence.kind else {
            panic!("{evidence:?}")
        };
        assert_eq!(*missing, rows(&board().after_all(sequence)));
        assert_eq!(lines(&evidence)[0], pointer);
    }
}

#[test]
fn a_crash_has_its_message_and_its_stack() {
    let stderr = "  File \"mine\", line 3\n  File \"mine\", line 2\nIndexError: out of range\n";
    let run =
        Run { ending: Ending::Crash(Crash::ExitCode(1)), stderr: stderr.into(), ..Run::default() };
    let program = Fake::constant("python", "def move(a):\n    a[9]\nmove([])\n", run);
    let evidence = sole_evidence(inspected(&program));
    assert_eq!(evidence.kind, EvidenceKind::Crash { message: "IndexError: out of range".into() });
    assert_eq!(lines(&evidence), [(2, Role::Fails), (3, Role::Calls)]);
}

#[test]
fn a_bad_access_on_any_board_points_at_the_array() {
    const MESSAGE: &str = "index 3 out of bounds for type 'int [3]'";
    let text = "int row[3];\nint main() {\n    row[n - 1] = 0;\n}\n";
    let program = Fake::constant("c", text, Run::default()).with_copy(|request, run| {
        if request.input.starts_with('4') {
            run.stderr = format!("main:3:8: runtime error: {MESSAGE}\n");
        }
    });
    let small = board();
    let large = Board::empty(4).unwrap();
    let checked = |boards: &[&Board]| check_accesses(&program, boards, &|| false).unwrap();
    assert!(checked(&[&small]).evidence.is_empty());

    for inspection in [checked(&[&small, &large, &small]), inspected(&program)] {
        let evidence = sole_evidence(inspection);
        assert_eq!(evidence.kind, EvidenceKind::BadAccess { message: MESSAGE.into() });
        assert_eq!(lines(&evidence), [(3, Role::Fails), (1, Role::Declares)]);
    }
}

#[test]
fn a_program_that_cannot_be_traced_says_why() {
    let search = || Fake::search(Some(Fault::NeverMovesDown));
    let other_answer = search().with_copy(|_, run| run.stdout = "2".into());
    let no_grid = search().with_copy(|_, run| run.trace = ".\n".into());
    let cut_off = search().with_copy(|request, run| {
        if request.input == BOARD {
            run.trace.truncate(run.trace.len() / 2);
            run.stdout.clear();
        }
    });
    for (program, reason) in [
        (Fake { source: None, ..search() }, Untraced::NoSource),
        (Fake::constant("go", "package main", Run::default()), Untraced::Language),
        (Fake { copy: None, ..search() }, Untraced::CopyDiffers),
        (other_answer, Untraced::CopyDiffers),
        (no_grid, Untraced::NoGrid),
        (cut_off, Untraced::TooLong),
    ] {
        let inspection = inspected(&program);
        assert_eq!(inspection.untraced, Some(reason));
        assert!(inspection.evidence.is_empty(), "{inspection:?}");
    }
}
