//! Looking inside programs of many shapes, with real compilers. Every claim is held against an oracle.
#![cfg(unix)]

mod corpus;
mod oracle;
mod pace;
mod playing;

use std::{collections::BTreeSet, io::Write, path::Path};

use judge2048_engine::{Direction, Moves};
use judge2048_host::Error;
use judge2048_trace::{Evidence, EvidenceKind, Role, Rows, Sound};

use crate::{
    corpus::{Corpus, Examined, Fault, Result, look_inside},
    oracle::untrue_claims,
};

/// The tests share one cache, so that each program and each harness is built once.
fn corpus() -> Result<Corpus> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inside");
    Corpus::load(&folder, Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"))
}

/// Whether the test must be skipped for lack of a compiler. CI sets a variable that forbids that.
fn lacks_compiler(corpus: &Corpus, program: &str) -> Result<bool> {
    let error = corpus.build(program, &corpus.source(program, None)?).err();
    let is_missing =
        error.is_some_and(|error| matches!(error.downcast_ref(), Some(Error::Toolchain { .. })));
    assert!(!is_missing || std::env::var_os("JUDGE2048_NO_SKIPS").is_none(), "{program}");
    if is_missing {
        // The test runner hides `eprintln!`, but not this.
        writeln!(std::io::stderr(), "SKIPPED {program}: its compiler is not installed")?;
    }
    Ok(is_missing)
}

/// No claim is untrue, each fault misses exactly its known targets, and no right program is accused.
fn check_all(extension: &str) -> Result<()> {
    let corpus = corpus()?;
    let faults =
        Vec::from_iter(corpus.faults.iter().filter(|fault| fault.program.ends_with(extension)));
    if lacks_compiler(&corpus, &faults[0].program)? {
        return Ok(());
    }
    let mut surprises = Vec::new();
    for fault in &faults {
        let examined = corpus.examine(fault, false)?.ok_or("it passes the cases")?;
        let untrue = untrue_claims(&corpus, fault, &examined)?;
        let mut missed = Vec::from(fault.targets(&examined.inspection.evidence));
        missed.retain(|(_, is_met)| !is_met);
        if !untrue.is_empty() || !missed.iter().map(|(target, _)| target).eq(&fault.misses) {
            surprises.push(format!("{}: {missed:?} {untrue:?}", fault.title()));
        }
    }
    let edited = faults.iter().filter(|fault| !fault.edits.is_empty());
    for name in BTreeSet::from_iter(edited.map(|fault| &fault.program)) {
        let program = corpus.build(name, &corpus.source(name, None)?)?;
        let seen = look_inside(&program, &"2 2 4\n0 4 2\n8 0 2".parse()?, Moves::EASY)?;
        surprises.extend(seen.evidence.iter().map(|evidence| format!("{name}: {evidence:?}")));
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
    Ok(())
}

#[test]
fn python() -> Result<()> {
    check_all(".py")
}

#[test]
fn c() -> Result<()> {
    check_all(".c")
}

#[test]
fn cpp() -> Result<()> {
    check_all(".cpp")
}

#[test]
fn java() -> Result<()> {
    check_all(".java")
}

#[test]
fn javascript() -> Result<()> {
    check_all(".js")
}

fn fault<'a>(corpus: &'a Corpus, program: &str, name: &str) -> Result<&'a Fault> {
    let is_it = |fault: &&Fault| fault.program == program && fault.name == name;
    Ok(corpus.faults.iter().find(is_it).ok_or(name)?)
}

/// What a whole explanation sees, or `None` without the compiler.
fn examined(program: &str, name: &str) -> Result<Option<Examined>> {
    let corpus = corpus()?;
    if lacks_compiler(&corpus, program)? {
        return Ok(None);
    }
    Ok(Some(corpus.examine(fault(&corpus, program, name)?, true)?.ok_or("it passes the cases")?))
}

#[test]
fn the_oracle_refutes_a_false_claim_of_each_kind() -> Result<()> {
    let Some(mut seen) = examined("pasted.py", "up-merges-again")? else { return Ok(()) };
    let true_claim = seen.inspection.evidence.remove(0);
    let EvidenceKind::WrongMove { before, expected, actual, .. } = true_claim.kind.clone() else {
        panic!("{true_claim:?}")
    };
    let wrong_move = |direction, actual: &Rows, is_first_move| EvidenceKind::WrongMove {
        direction,
        before: before.clone(),
        expected: expected.clone(),
        actual: actual.clone(),
        is_first_move,
    };
    let never_held = vec![vec![1024; before.len()]; before.len()];
    let after_left = oracle::rows(&seen.board.after(Direction::Left));
    let kinds = [
        wrong_move(Direction::Down, &actual, true),
        wrong_move(Direction::Up, &before, true),
        wrong_move(Direction::Up, &actual, false),
        EvidenceKind::NoLegalMove {
            before: before.clone(),
            actual: never_held.clone(),
            is_first_move: true,
        },
        EvidenceKind::WrongStart { expected: before.clone(), actual, is_in_any_turn: false },
        EvidenceKind::NeverTried { sequence: vec![Direction::Left], board: after_left.clone() },
        EvidenceKind::TooFar { sequence: vec![Direction::Left; 6], board: after_left },
        EvidenceKind::WrongResult { board: never_held },
        EvidenceKind::InputIgnored { board: None },
        EvidenceKind::ExtraOutput,
        EvidenceKind::Crash { message: String::new() },
    ];
    let mut in_another_move = true_claim.clone();
    in_another_move.pointers[0].line = 30;
    let false_claims = kinds.map(|kind| Evidence { kind, pointers: Vec::new() });
    seen.inspection.evidence = [&false_claims[..], &[in_another_move, true_claim]].concat();
    seen.inspection.sound = Some(Sound::Moves(1));

    let corpus = corpus()?;
    let untrue = untrue_claims(&corpus, fault(&corpus, "pasted.py", "up-merges-again")?, &seen)?;
    assert_eq!(untrue.len(), false_claims.len() + 2, "{untrue:#?}");
    Ok(())
}

#[test]
fn a_search_is_called_right_only_if_it_passes_with_right_moves() -> Result<()> {
    for (name, is_right) in
        [("up-merges-again", true), ("down-swaps-indices-and-four-moves", false)]
    {
        let Some(seen) = examined("pasted.py", name)? else { return Ok(()) };
        assert_eq!(matches!(seen.inspection.sound, Some(Sound::Search(_))), is_right, "{name}");
    }
    Ok(())
}

#[test]
#[cfg(target_os = "linux")]
fn every_program_and_crash_runs_alike_in_a_warm_and_a_new_process() -> Result<()> {
    use judge2048_host::{Batch, Program, Request, Start};

    let corpus = corpus()?;
    for name in BTreeSet::from_iter(corpus.faults.iter().map(|fault| fault.program.as_str())) {
        let can_be_warm = name.ends_with(".py") || name.ends_with(".java");
        if !can_be_warm || name.starts_with("claims") || lacks_compiler(&corpus, name)? {
            continue;
        }
        // A slip in the logic changes only the number, and so asks nothing new of a harness.
        let ends_otherwise = |fault: &&Fault| fault.has("crash") || fault.has("extra-output");
        let faults =
            corpus.faults.iter().filter(|fault| fault.program == name).filter(ends_otherwise);
        for fault in faults.map(Some).chain([None]) {
            let program = corpus.build(name, &corpus.source(name, fault)?)?;
            for board in ["3\n2 2 4\n0 4 2\n8 0 2\n", "2\n2 0\n0 2\n"] {
                let requests = [Request::new(board.into())];
                let batch = Batch::new(&requests, &|| false);
                let warm = program.run(&Batch { start: Start::Warm, ..batch })?.remove(0);
                let new = program.run(&batch)?.remove(0);
                assert!(warm.usage.is_none() || fault.is_some(), "{name}");
                assert_eq!((warm.ending, warm.stdout), (new.ending, new.stdout), "{name}");
            }
        }
    }
    Ok(())
}

/// The first evidence for a program's first fault, or `None` without its compiler.
fn first_evidence(program: &str) -> Result<Option<Evidence>> {
    let corpus = corpus()?;
    let fault = corpus.faults.iter().find(|fault| fault.program == program).ok_or(program)?;
    Ok(examined(program, &fault.name)?.map(|mut seen| seen.inspection.evidence.remove(0)))
}

#[test]
fn a_loop_macro_is_no_function() -> Result<()> {
    let Some(evidence) = first_evidence("macros.cpp")? else { return Ok(()) };
    assert_eq!(evidence.pointers[0].function.as_deref(), Some("up"));
    Ok(())
}

#[test]
fn a_merge_that_is_missed_only_later_is_shown_with_its_condition() -> Result<()> {
    let Some(Evidence { kind, pointers }) = first_evidence("pairs.cpp")? else { return Ok(()) };
    assert!(matches!(kind, EvidenceKind::WrongMove { is_first_move: false, .. }), "{kind:?}");
    let mut lines = pointers.iter().map(|pointer| (pointer.line, pointer.role));
    assert!(lines.any(|line| line == (15, Role::DecidesMerge)), "{pointers:?}");
    Ok(())
}

#[test]
fn the_move_of_a_rotating_program_is_shrunk_to_one_line() -> Result<()> {
    let Some(evidence) = first_evidence("golfed.py")? else { return Ok(()) };
    let EvidenceKind::WrongMove { before, direction, .. } = evidence.kind else {
        panic!("{evidence:?}")
    };
    let is_across = matches!(direction, Direction::Left | Direction::Right);
    let mut lines = BTreeSet::new();
    for (row, cells) in before.iter().enumerate() {
        let tiles = (0..cells.len()).filter(|&column| cells[column] != 0);
        lines.extend(tiles.map(|column| if is_across { row } else { column }));
    }
    assert_eq!(lines.len(), 1, "{before:?}");
    Ok(())
}
